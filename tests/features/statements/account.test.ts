import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { formatReport } from '../../../integrations/core/report/formats.ts';
import { reportOf } from '../../../integrations/core/report/report.ts';
import { explain } from '../../../integrations/features/explain/explain.ts';
import { explanationText } from '../../../integrations/features/explain/text.ts';
import { formats, publishedModel } from '../../../integrations/features/index.ts';
import { catalogueParts, requirementCatalogue } from '../../../integrations/features/requirements/pages/catalogue.ts';
import { keyWordAccountOf } from '../../../integrations/features/statements/index.ts';
import { bodyIn } from '../../core/render/rendered.ts';
import { analysisOf, modelOf, publishedOf } from '../../in-memory.ts';

const RULE = 'A gate MUST close.';
const ADOPTS = 'The key words "MUST" and "MAY" are to be interpreted as described in RFC 2119.';
const textsIn = ({ documents }) => documents.flatMap(({ statements = [] }) => statements.map(({ text }) => text));
const textsOf = async (files) => textsIn(await modelOf(files));

function fatesIn(model) {
  const { read, setAside } = keyWordAccountOf(model);
  return { ...(read && { read }), ...Object.fromEntries(setAside.map(({ reason, count }) => [reason, count])) };
}

test.each([
  'A gate MUST NOT open at night.',
  'An empty value MUST be interpreted as null (see RFC 2119).',
  'Readers MUST accept the U.S. Letter size.',
])('%j is one statement on a plain page', async (text) => {
  const model = await modelOf({ 'standards/gate.md': text });
  expect([textsIn(model), model.documents[0]!.kind]).toEqual([[text], 'page']);
});

test('initials may end a sentence too', async () => {
  const sentences = ['Mail MUST stay in the U.S.', 'Readers MAY ask.'];
  expect(await textsOf({ 'a.md': sentences.join(' ') })).toEqual(sentences);
});

test.each([
  ['IN NO EVENT SHALL THE AUTHORS BE HELD TO ACCOUNT.', { licence: 1 }],
  ['A WARRANTY record MUST have a date.', { read: 1 }],
  [
    `## A\n\nThis section is non-normative.\n\n${RULE}\n\n### B\n\n${RULE}\n\n## C\n\n${RULE}`,
    { 'informative text': 2, read: 1 },
  ],
  [`## A (Informative)\n\n${RULE}\n\n### B (normative)\n\n${RULE}`, { 'informative text': 1, read: 1 }],
  [`# A\n\nThis document is not normative.\n\n## B\n\n${RULE}`, { 'informative text': 1 }],
  [`# A\n\nThis section is non-normative.\n\n${RULE}\n\n## B\n\n${RULE}`, { 'informative text': 1, read: 1 }],
  [`## A\n\nThe examples in this section are non-normative.\n\n${RULE}`, { read: 1 }],
  [`## A\n\nThis section is informative, except for one rule.\n\n${RULE}`, { read: 1 }],
  [`## Informative errors\n\n${RULE}`, { read: 1 }],
  [`The rule is this:\n\n> ${RULE}\n\n> [!NOTE]\n> ${RULE}`, { read: 2 }],
  [`RFC 9110 says:\n\n> ${RULE}\n\nSo:\n\n> ${RULE}`, { quotation: 1, read: 1 }],
  ['A gate MUST show "A ticket is REQUIRED here".', { read: 1, quotation: 1 }],
  ['A 5" gate MUST fit a 6" gap.', { read: 1 }],
  ['A gate `MUST` close and `MUST NOT` jam. A bell is `OPTIONAL`.', { read: 3 }],
  ['A word such as `MUST` is loud. The mode is `OPTIONAL`.', { code: 2 }],
  ['Polls open on MAY 4. A key is NOT REQUIRED.', { 'ordinary word': 2 }],
  ['---\ntype: spec\n---\n## REQ-1: A gate SHALL close\n\nIt is red.', { read: 1 }],
])('the key words of text %# are accounted for', async (text, fates) => {
  expect(fatesIn(await modelOf({ 'gate.md': text }))).toEqual(fates);
});

test.each([
  ['LICENSE.md', 'licence'],
  ['CONTRIBUTING.md', 'housekeeping'],
  ['specs/CHANGELOG.md', 'housekeeping'],
  ['review.prompt.md', 'skill or agent instructions'],
  ['templates/gate.md', 'template'],
  ['site/blog/gates.md', 'blog'],
  ['openspec/changes/gates/proposal.md', 'proposed change'],
  ['specs/governance.md', 'read'],
  ['research/gates.md', 'read'],
])('a rule in %s goes to %j', async (path, fate) => {
  expect(fatesIn(await modelOf({ [path]: RULE }))).toEqual({ [fate]: 1 });
});

test('a key word in backticks is marked on the page', async () => {
  const html = await bodyIn(await modelOf({ 'a.md': 'A gate `MUST` close.' }), 'a.md');
  expect(html).toMatch(/class="statement"[^>]*>A gate .*data-level="must".* close\./);
});

test('specs.paths narrows the statements, overrules a name, and brings no finding', async () => {
  const { model, findings } = await analysisOf({
    'folio.config.yaml': 'specs: { paths: [standards, docs/changes.md] }',
    'standards/gate.md': `# Gate\n\nHistorically, gates stuck. ${RULE}`,
    'docs/changes.md': '# URI\n\nA path MAY vary.',
    'specs/old.md': '# Old\n\nA gate MUST jam.',
  });
  expect([findings, textsIn(model)]).toEqual([[], ['A path MAY vary.', RULE]]);
  expect(fatesIn(model)).toEqual({ read: 2, 'outside specs.paths': 1 });
});

const LOWER = 'A gate must not jam. The required parts came in May. A bell is optional.';

test.each([
  `${ADOPTS} For ease of reading they do not appear in upper case here.`,
  'The key words of RFC 2119 bind in lower case too.',
  'The key words "must" and "may" are normative, regardless of case.',
])('lower case binds in the folder of a page that says %j', async (text) => {
  const files = { 'a/terms.md': text, 'a/gate.md': LOWER, 'a/own.md': `${ADOPTS}\n\n${LOWER}`, 'b.md': LOWER };
  const { documents } = await modelOf(files);
  expect(documents.flatMap(({ path, statements = [] }) => statements.map(({ level }) => `${path} ${level}`))).toEqual([
    'a/gate.md must-not',
    'a/gate.md may',
  ]);
});

test('lower case does not bind where the spec denies it', async () => {
  const denial = `${ADOPTS} They also appear in lower case, with their ordinary meaning.`;
  expect(await textsOf({ 'a.md': `${denial}\n\n${LOWER}` })).toEqual([]);
});

test('lower case binds where the config says so, and makes no page a spec', async () => {
  const { model, findings } = await analysisOf({
    'folio.config.yaml': 'specs: { key_words: any-case }',
    'requirements.md': `${LOWER}\n\nA gate should:\n\n- hum\n- shine`,
    'b.md': 'A gate MUST not jam.',
  });
  expect([findings, model.documents.map(({ kind }) => kind)]).toEqual([[], ['page', 'page']]);
  expect(textsIn(model).slice(1)).toEqual(['A gate must not jam.', 'A bell is optional.', 'hum', 'shine']);
  expect(fatesIn(model)).toEqual({ read: 4, 'ordinary word': 2 });
});

test('validate and explain give the account, and a site gives that of its public files', async () => {
  const files = { 'mkdocs.yml': 'site_name: A', 'docs/index.md': `${RULE} <!-- MAY -->`, 'notes/plan.md': RULE };
  const analysis = await analysisOf(files);
  const [{ model }, setAside] = [analysis, [{ reason: 'comment', count: 1 }]];
  expect(JSON.parse(formatReport(reportOf(analysis), 'json')).keyWords).toEqual({ found: 3, read: 2, setAside });
  expect(formatReport(reportOf(analysis), 'text')).toContain('Key words: 3 found, 2 read. Set aside: comment 1.');

  const published = await publishedModel(model);
  const plan = explain({ model, published, copies: new Map(), formats }, 'notes/plan.md');
  expect([plan.visibility, explanationText(plan)]).toEqual(['withheld', expect.stringContaining('1 found, 1 read.')]);
  const shown = { found: 2, read: 1, setAside };
  expect(requirementCatalogue(published, catalogueParts(published)[0]!).keyWords).toEqual(shown);
  expect(reportOf(await publishedOf(files)).keyWords).toEqual(shown);
});

test('10,000 statements in one paragraph are read through a small window', async () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  const sentences = Array.from({ length: 10_000 }, (_, n) => `Gate ${n} MUST close.`);
  expect(await textsOf({ 'a.md': sentences.join(' ').replaceAll('MUST', '**MUST**') })).toEqual(sentences);
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(5000);
  segment.mockRestore();
});

/** Each holds one key word, whose fate is known. */
const PLACES: [string, (word: string) => string][] = [
  ['read', (word) => `A gate &amp; a \\* bell ${word} close.`],
  ['read', (word) => `> Gates are red.\n> A gate _${word}_ close.`],
  ['read', (word) => `A gate **${word}**:\n\n- close\n- lock`],
  ['read', (word) => `| Part | Rule |\n|-|-|\n| gate | It ${word} close |`],
  ['read', (word) => `1. One\n   - [ ] A gate [${word}](#a) close`],
  ['code', (word) => `\`\`\`\n${word}\n\`\`\``],
  ['code', (word) => `Call \`gate ${word} x\` first.`],
  ['comment', (word) => `Red <!-- ${word} --> gates.`],
  ['heading', (word) => `## Gates ${word} close`],
  ['quotation', (word) => `It said “a gate ${word} close”.`],
  ['deleted text', (word) => `Gates are red. <del>A gate ${word} close.</del>`],
  ['markup', (word) => `[Gates](https://example.com/${word.split(' ').join('-')})`],
  ['informative text', (word) => `## Notes (informative)\n\nA gate ${word} close.\n\n## Rules`],
];

test('REQ-READ-006 the account agrees with a count of what was written', async () => {
  const word = fc.constantFrom('MUST', 'MUST NOT', 'SHALL', 'SHOULD NOT', 'NOT RECOMMENDED', 'MAY', 'OPTIONAL');
  const page = fc.array(fc.tuple(fc.constantFrom(...PLACES), word), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(page, page, async (spec, changelog) => {
      const textOf = (parts) =>
        ['---\nnote: MAY\n---', ...parts.map(([[, write], each]) => write(each))].join('\n\nKEY_REQUIRED, MAYBE.\n\n');
      const model = await modelOf({ 'gate.md': textOf(spec), 'CHANGELOG.md': textOf(changelog) });
      const expected = { 'front matter': 1, housekeeping: changelog.length + 1 };
      for (const [[fate]] of spec) expected[fate] = (expected[fate] ?? 0) + 1;
      expect(fatesIn(model)).toEqual(expected);
      expect(keyWordAccountOf(model).found).toBe(spec.length + changelog.length + 2);
    }),
    { seed: 8174, numRuns: 100 },
  );
});

test('a name that ends in "template" sets a page aside only if its title has a blank', async () => {
  const { model } = await analysisOf({
    'uri-template.md': '# URI Template\n\nA path MAY vary.',
    'rule-template.md': '# [Name of the rule]\n\nIt MUST do this.',
  });
  expect(model.documents.filter(({ statements }) => statements?.length).map(({ path }) => path)).toEqual([
    'uri-template.md',
  ]);
});

test('the key words of a folio page are read where a requirement holds them', async () => {
  const page = `<meta name="folio-doc-type" content="spec"><h1>Gates</h1>
    <p class="ears" id="req-gate-001">A gate <span class="ears-shall">SHALL</span> <del>MAY</del> close.</p>
    <p title="MUST">A lock SHOULD hold, says <code>MAY</code>.</p>`;
  expect(fatesIn(await modelOf({ 'gates.html': page }))).toEqual({
    read: 1,
    'deleted text': 1,
    'outside a requirement': 1,
    code: 1,
    markup: 1,
  });
});
