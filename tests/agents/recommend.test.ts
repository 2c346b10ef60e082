import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { skillRanker } from '../../integrations/features/agents/lookup/recommend.ts';
import { indexTermsOf, queryTermsOf } from '../../integrations/features/agents/lookup/terms.ts';
import { modelOf } from '../in-memory.ts';

const skill = (name, description, more = '') => ({
  [`${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n${more}---\n`,
});
const files = {
  ...skill('caching', 'Speeds up reads with caches.'),
  ...skill('errors', '錯誤處理的最佳實踐'),
  ...skill('trains', '新幹線の予約を管理する'),
  ...skill('authoring', 'Создание навыков'),
  ...skill(
    'schemas',
    'Designs tables.',
    'triggers:\n  keywords:\n    zh: [資料庫]\n    en: [normalization]\n  context_penalty: [css]\n',
  ),
};

test.each([
  ['I want the results cached', ['caching']],
  ['幫我改善API錯誤處理', ['errors']],
  ['新幹線に乗りたい', ['trains']],
  ['設計資料庫', ['schemas']],
  ['normalize it', ['schemas']],
  ['описание навыка', ['authoring']],
  ['ＣＡＣＨＥ', ['caching']],
  ['how do I bake the bread', []],
  ['write some css', []],
  ['constructor __proto__', []],
])('ranks skills for "%s"', async (goal, names) => {
  expect(skillRanker()(await modelOf(files), goal).map(({ name }) => name)).toEqual(names);
});

test('recommends nothing for a goal that shares only a stray word with the skills', async () => {
  const many = Array.from({ length: 30 }, (_, at) => skill(`tool-${at}`, `Helps to write ${at ? 'code' : 'SQL'}.`));
  const [model, rank] = [await modelOf(Object.assign({}, ...many)), skillRanker()];
  expect(rank(model, 'write a sonnet for my grandmother')).toEqual([]);
  expect(rank(model, 'write SQL for my grandmother')[0].name).toBe('tool-0');
});

test('ranks after an edit as a new ranker would', async () => {
  const rank = skillRanker();
  rank(await modelOf(files), 'caches');
  const edited = await modelOf({ ...skill('caching', 'Evicts entries.'), ...skill('cdn', 'Caches pages.') });
  expect(rank(edited, 'caches pages tables')).toEqual(skillRanker()(edited, 'caches pages tables'));
  expect(rank(edited, 'tables')).toEqual([]);
});

test('any text is indexed under every term that it is looked up by', async () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    expect(indexTermsOf(text)).toEqual(expect.arrayContaining(queryTermsOf(text)));
  });
  await fc.assert(property, { seed: 6 });
});
