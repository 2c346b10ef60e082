import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { THRESHOLDS } from '../../../integrations/features/review/comparer.ts';
import { countAt, diffOf } from '../../../integrations/features/review/diff.ts';
import { diffMarkdown, diffText } from '../../../integrations/features/review/text.ts';
import { modelOf } from '../../in-memory.ts';

const diff = async (before, after) =>
  diffOf(await modelOf(before), await modelOf(after), { ref: 'main', commit: 'abc' });
const page = (...blocks) => `# Client\n\n${blocks.join('\n\n')}\n`;
const spec = (...blocks) => ({ 'specs/client.md': page(...blocks) });
const effectsOf = (entries) =>
  entries.map(({ change, levelChange, breaking }) => `${levelChange ?? change}${breaking ? '!' : ''}`);
const effects = async (before, after) => effectsOf((await diff(before, after)).statements);

const EDITS = [
  ['Clients MUST retry.', 'Clients MUST NOT retry.', 'reversed!'],
  ['Clients MUST retry.', 'Clients **MUST** not retry.', 'reversed!'],
  ['Clients MUST NOT retry.', 'Clients MAY retry.', 'reversed!'],
  ['Clients SHOULD retry.', 'Clients MUST retry.', 'raised!'],
  ['Clients SHOULD NOT retry.', 'Clients MUST NOT retry.', 'raised!'],
  ['Clients MUST retry.', 'Clients SHALL retry.', 'reworded'],
  ['Clients MUST not retry.', 'Clients MUST NOT retry.', 'reworded'],
  ['Clients MUST retry a failed call twice.', 'Clients SHOULD retry a failed call once.', 'lowered!'],
  ['Clients MUST retry and MAY log.', 'Clients MUST retry and SHOULD log.', 'raised!'],
  ['Clients MUST retry and MAY log.', 'Clients MAY retry and MUST log.', 'raised!'],
  [
    'Clients MUST retry the call and MAY log the fault.',
    'Clients MAY log the fault and MUST retry the call.',
    'reworded!',
  ],
  ['Clients MUST retry a failed call and MAY log.', 'Clients MUST retry a failed call and may log.', 'lowered!'],
  ['Clients MUST retry a failed call.', 'Clients MUST retry a failed call and MUST log.', 'raised!'],
  ['Clients MUST retry a failed call.', 'Clients MUST retry a failed call and MAY log.', 'reworded!'],
  ['Clients MUST say "no".', 'Clients MUST say “no”', 'reworded'],
  ['Clients SHOULD wait 8 days.', 'Clients SHOULD wait 12 days.', 'reworded'],
  ['Clients MUST wait 8 days.', 'Clients MUST wait 12 days.', 'reworded!'],
];

test.each(EDITS)('"%s" to "%s" is %s, with an id or without', async (before, after, effect) => {
  expect(await effects(spec(before), spec(after))).toEqual([effect]);
  const { requirements, statements } = await diff(spec(`**REQ-1**: ${before}`), spec(`**REQ-1**: ${after}`));
  expect([effectsOf(requirements), statements]).toEqual([[effect], []]);
});

test('leads with what breaks an implementer, and names the documents in which it found nothing', async () => {
  const result = await diff(
    { ...spec('Clients MUST retry.', 'Proxies MAY cache.'), 'specs/terms.md': '# Terms\n\nA day is 24 hours.\n' },
    {
      ...spec('Logs MAY rotate daily.', 'Servers MUST sign replies.', 'Clients MUST NOT retry.'),
      'specs/terms.md': '# Terms\n\nA day is 8 hours.\n',
    },
  );
  expect(diffText(result)).toBe(`Breaks an implementer
  reversed  Client  specs/client.md:7
      MUST → MUST NOT
      - Clients MUST retry.
      + Clients MUST NOT retry.
  new MUST  Client  specs/client.md:5
      + Servers MUST sign replies.
  removed   Client  specs/client.md:5
      - Proxies MAY cache.

Statements
  added     Client  specs/client.md:3
      + Logs MAY rotate daily.

Changed documents with no normative change found
  edited    specs/terms.md`);
  expect(THRESHOLDS.map((threshold) => countAt(result, threshold))).toEqual([3, 4, 5]);
  expect(diffMarkdown(result)).toContain('- **edited** `specs/terms.md`');
});

test('gives an all-clear only when no document differs', async () => {
  expect(diffText(await diff(spec('A.'), spec('A.')))).toBe('No document has changed since main.');
  const code = (indent) => spec(`\`\`\`yaml\na:\n${indent}b: 1\n\`\`\``);
  expect((await diff(code(''), code('  '))).documents).toMatchObject([{ change: 'edited' }]);
});

test('a changed lead changes each item of its list', async () => {
  const list = (word) => spec(`Clients ${word}:`, '- retry a call\n- log a fault');
  expect(await effects(list('SHOULD'), list('MUST'))).toEqual(['raised!', 'raised!']);
});

test.each([
  [(a, b) => spec('## Reads', `It ${a} block.`, '## Writes', `It ${b} block.`)],
  [(a, b) => spec(`The name of a user. It ${a} be set.`, `The age of a user. It ${b} be set.`)],
  [(a, b) => spec(`| Field | Use |\n| - | - |\n| name | ${a} |\n| age | ${b} |`)],
])('like sentences that swap their levels are not taken for moves (%#)', async (files) => {
  expect(await effects(files('MUST', 'MAY'), files('MAY', 'MUST'))).toEqual(['lowered!', 'raised!']);
});

test('follows a statement to another file, edited or not', async () => {
  const [kept, edited] = [
    'Clients MUST retry.',
    (word, end) => `Servers ${word} sign every reply with the key of the ${end}.`,
  ];
  const { statements, documents, content } = await diff(spec(kept, edited('SHOULD', 'tenant')), {
    ...spec('See the others.'),
    'specs/retry.md': `# Retry\n\n## Client\n\n${kept}\n`,
    'specs/server.md': `# Server\n\n${edited('MUST', 'account')}\n`,
  });
  expect(statements).toMatchObject([
    { change: 'moved', file: 'specs/retry.md', formerFile: 'specs/client.md' },
    { levelChange: 'raised', file: 'specs/server.md', formerFile: 'specs/client.md' },
  ]);
  expect([...content, ...documents].map(({ file }) => file)).toEqual(['specs/client.md']);
});

test('a long lead does not pair one item with another', async () => {
  const list = (item) =>
    spec('A client that has lost its connection to the server MUST do the following:', `- ${item}`);
  expect(await effects(list('log a fault'), list('erase its keys'))).toEqual(['added!', 'removed!']);
});

test('a statement that moves from a proposal into a spec is new', async () => {
  const proposal = (text) => ({ 'adr/0001-retry.md': `---\nstatus: proposed\n---\n# Retry\n\n${text}\n` });
  const [before, after] = [
    { ...spec('A.'), ...proposal('Clients MUST retry.') },
    { ...spec('Clients MUST retry.'), ...proposal('A.') },
  ];
  expect((await diff(before, after)).statements[0]).toMatchObject({
    change: 'added',
    breaking: true,
    file: 'specs/client.md',
  });
});

test('giving a statement an id breaks nobody, unless its level changes too', async () => {
  const breaks = async (word) =>
    countAt(await diff(spec(`Clients ${word} retry.`), spec('**REQ-1**: Clients MUST retry.')), 'breaking');
  expect([await breaks('MUST'), (await breaks('MAY')) > 0]).toEqual([0, true]);
});

test('compares two versions of thousands of statements in different folders', async () => {
  const filesOf = (version, sentence) => {
    const text = (file) => page(...Array.from({ length: 100 }, (_, line) => sentence(`f${file}x${line}`)));
    const files = Array.from({ length: 30 }, (_, file) => [`specs/${version}/part-${file}/index.md`, text(file)]);
    return Object.fromEntries(files);
  };
  const first = filesOf('v1', (field) => `A client SHOULD send the field ${field} in each call.`);
  const edited = filesOf('v2', (field) => `A client MUST send the field ${field} in every call.`);
  const { statements } = await diff(first, edited);
  expect(effectsOf(statements)).toEqual(Array(3000).fill('raised!'));
  const fieldOf = (text) => /f\d+x\d+/.exec(text)?.[0];
  expect(statements.filter(({ before, after }) => fieldOf(before) !== fieldOf(after))).toEqual([]);
});

const LEVELS = ['MUST', 'MUST NOT', '**SHOULD**', '**SHOULD NOT**', 'MAY'];
const clause = fc.tuple(
  fc.constantFrom(...LEVELS),
  fc.constantFrom('retry', 'log `a b`', 'wait, e.g. a day', 'use [the key](#client)'),
);
const paragraphs = fc.array(
  fc.record({
    quoted: fc.boolean(),
    sentences: fc.array(fc.array(clause, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 5 },
);
const written = (blocks, breaks = [false]) => {
  let space = 0;
  return spec(
    ...blocks.map(({ quoted, sentences }) =>
      sentences
        .map((clauses) => `A client ${clauses.map((words) => words.join(' ')).join(' and ')}.`)
        .join(' ')
        .replaceAll(' ', () => (breaks[space++ % breaks.length] ? '\n' : ' '))
        .replace(/^/gm, quoted ? '> ' : ''),
    ),
  );
};

test('re-wrapping gives no change', async () => {
  const property = fc.asyncProperty(paragraphs, fc.array(fc.boolean(), { minLength: 1 }), async (blocks, breaks) => {
    expect(countAt(await diff(written(blocks), written(blocks, breaks)), 'any')).toBe(0);
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
  expect(await effects(spec('クライアントは再試行する(MUST)。'), spec('クライアントは\n再試行する(MUST)。'))).toEqual(
    [],
  );
});

test('any one changed key word is found, however the text is wrapped', async () => {
  const property = fc.asyncProperty(
    paragraphs,
    fc.nat(),
    fc.array(fc.boolean(), { minLength: 1 }),
    async (blocks, pick, breaks) => {
      const edited = structuredClone(blocks);
      const clauses = edited.flatMap(({ sentences }) => sentences.flat());
      const target = clauses[pick % clauses.length];
      target[0] = LEVELS[(LEVELS.indexOf(target[0]) + 1 + (pick % 4)) % LEVELS.length];
      const { statements } = await diff(written(blocks), written(edited, breaks));
      expect(statements.flatMap(({ keyWords }) => keyWords.map(({ after }) => after))).toContain(
        target[0].replaceAll('*', ''),
      );
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test('a heading of another name is a change, and another number is none', async () => {
  const rule = 'The value MUST be whole.';
  const before = spec('## 1 Length', rule, '## 2 Offset');
  const moved = await diff(before, spec('## 1 Length', '## 2 Offset', rule));
  expect(effectsOf(moved.statements)).toEqual(['moved!']);
  expect(diffText(moved)).toContain('headings: Client › 1 Length → Client › 2 Offset');
  expect(await effects(before, spec('## 1 Size', rule, '## 2 Offset'))).toEqual(['moved!']);
  expect(await effects(before, spec('## 1 Offset', '## 2 Length', rule))).toEqual([]);
});

test('deleting an alternative changes its statement', async () => {
  const choice = ['A request MUST have one of these:', 'a) a length', 'b) a promise'];
  expect(await effects(spec(...choice), spec(...choice.slice(0, 2)))).toEqual(['reworded!']);
});

test('a rule in lower case is shown when it changes, in a section that has no other rule', async () => {
  const edited = (from, to) => diff(spec('## Box', from), spec('## Box', to));
  const found = await edited('The box must be closed.', 'The box may be closed.');
  expect(found.content).toMatchObject([
    { topic: 'Changed prose that reads like a rule', weight: 'any', line: 5, after: 'The box may be closed.' },
  ]);
  expect((await edited('It must be shut. It is red.', 'It must be shut. It is blue.')).content).toEqual([]);
});

test('a long rule that only moved is printed whole', async () => {
  const rule = `Clients MUST send ${'one more field, '.repeat(30)}and the last.`;
  expect(diffText(await diff(spec('## Reading', rule), spec('## Writing', rule)))).toContain(rule);
});

test('a rule whose row changed is printed with its own words as unchanged', async () => {
  const table = (type) => spec(`| Field | Type | Rule |\n|---|---|---|\n| id | ${type} | It MUST be unique. |`);
  const printed = diffText(await diff(table('string'), table('number')));
  expect(printed).toMatch(/^ +id: It MUST be unique\.$/m);
  expect(printed).not.toMatch(/^ +\+ id: /m);
});
