import { describe, expect, test } from 'vitest';
import { inventoryOf } from '../../../integrations/features/agents/inventory.ts';
import { termFacts } from '../../../integrations/features/agents/lookup/term-facts.ts';
import { vocabulary } from '../../../integrations/features/glossary/gates/vocabulary.ts';
import { glossaryOf } from '../../../integrations/features/glossary/glossary-entries.ts';
import { termsOf, termUsesIn } from '../../../integrations/features/glossary/index.ts';
import { jsonLdGraphOf } from '../../../integrations/features/relations/json-ld.ts';
import { countAt, diffOf } from '../../../integrations/features/review/diff.ts';
import { diffText } from '../../../integrations/features/review/text.ts';
import { modelOf, publishedOf, runGate } from '../../in-memory.ts';

const MOOR = 'A place to moor.';
const spec = (meaning, ...rest) =>
  ['# Port', '## Terminology', `- **Berth:** ${meaning}`, '## Rules', ...rest].join('\n\n');
const usesIn = (model, path) =>
  termUsesIn(model, model.byPath.get(path)).map(({ term, text }) => `${text} ${term.file}`);

test.each([
  ['Ships come. A <dfn>berth</dfn> is a place. It is wet.', [['berth', 'A berth is a place.']]],
  [`<dl><dt><dfn>Berth</dfn></dt><dd>${MOOR}</dd></dl>`, [['Berth', MOOR]]],
  [`## 2. Terms and Definitions\n\n### 2.1 Berth\n\n${MOOR}\n\n## Use\n\n### Quay\n\nA wall.`, [['Berth', MOOR]]],
  [`## Terminology\n\n### Concepts\n\nSee below.\n\n- **Berth:** ${MOOR}\n- **Note:** Be quick.`, [['Berth', MOOR]]],
  [`## Glossary\n\n**Berth** — ${MOOR}\n\n**Never** moor at night.`, [['Berth', MOOR]]],
  [`## Glossary\n\n**Berth**\n\n${MOOR}`, [['Berth', MOOR]]],
  [`## Definitions\n\n- Berth: ${MOOR}`, [['Berth', MOOR]]],
  [`## Definitions\n\n<dl><dt>Berth</dt><dd>${MOOR}</dd></dl>`, [['Berth', MOOR]]],
  [`## Glossary\n\n| Term | Acronym | Meaning |\n|-|-|-|\n| Berth | BE | ${MOOR} |`, [['Berth', MOOR]]],
  [`## Definitions\n\n| Name | Type | Description |\n|-|-|-|\n| berth | string | ${MOOR} |`, []],
  [`## Glossary\n\n| Term | Type | Meaning |\n|-|-|-|\n| Berth | noun | ${MOOR} |`, [['Berth', MOOR]]],
  ['## Definitions\n\n### Tides\n\nTide tables are printed yearly.\n\n### Case\n\nAs names vary, take care.', []],
  ['## Terminology\n\n### Key words\n\nThe key words are those of RFC 2119.', []],
  [`## Terms and Conditions\n\n- **Fees:** None at all.\n\n## Service Definition\n\n- **Berth:** ${MOOR}`, []],
  ['## Terminology\n\n- *Depth* is zero on land.\n- *Depth* is measured otherwise.', []],
  ['`<dfn>berth</dfn>` is markup.', []],
])('reads %j', async (text, expected) => {
  const model = await modelOf({ 'port.md': `# Port\n\n${text}\n` });
  expect(termsOf(model).map(({ name, definition }) => [name, definition])).toEqual(expected);
});

test('a term holds in its own spec, and a glossary in its folder', async () => {
  const model = await modelOf({
    'docs/glossary.md': '# Glossary\n\n- **Berth:** A bed.\n- **Quay Wall (QW):** A wall by a berth.',
    'docs/port.md': spec(MOOR, 'A berth, a QW and a berth.'),
    'docs/train.md': '# Train\n\nTwo berths.',
    'other/inn.md': '# Inn\n\nA berth.',
  });
  expect(model.documents.map(({ path }) => usesIn(model, path))).toEqual([
    [],
    ['berth docs/port.md', 'QW docs/glossary.md'],
    ['berths docs/glossary.md'],
    [],
  ]);
  expect(termFacts(model, 'berth', model.byPath.get('docs/port.md'))).toMatchObject({ definition: MOOR, line: 5 });
  expect(termFacts(model, 'QW')).toMatchObject({ term: 'Quay Wall', used_in: [{ path: 'docs/port.md' }] });
});

test('a word that the spec capitalises is the term only so', async () => {
  const model = await modelOf({ 'port.md': spec(MOOR, 'Give it a wide berth. Take a Berth.') });
  expect(usesIn(model, 'port.md')).toEqual(['Berth port.md']);
});

test('each version has its own definition, and the glossary leads with the current one', async () => {
  const files = {
    'folio.config.yaml': "versions:\n  - { name: '2', path: v2 }\n  - { name: '1', path: v1 }",
    'v1/port.md': spec('A bed.', 'A ship MUST have a berth.'),
    'v2/port.md': spec(MOOR, 'A ship MUST have a berth.'),
  };
  const model = await modelOf(files);
  expect(usesIn(model, 'v1/port.md')).toEqual(['berth v1/port.md']);
  expect(glossaryOf(model)).toMatchObject([{ definition: MOOR, versions: [{ name: '1' }] }]);
  expect(await runGate(vocabulary, files)).toEqual([]);
});

test('warns of a second definition only where it differs', async () => {
  const twice = (again) => ({ 'port.md': spec(MOOR, '## Glossary', `**berth**: ${again}`), 'inn.md': spec('A bed.') });
  expect(await runGate(vocabulary, twice('A shelf.'))).toEqual([
    'port.md:11 "berth" has another definition at port.md:5.',
  ]);
  expect(await runGate(vocabulary, twice('a place to moor'))).toEqual([]);
});

test('the data of a site has the terms of public pages alone', async () => {
  const { model } = await publishedOf({
    'docs.json': JSON.stringify({ name: 'Port', theme: 'mint', navigation: { pages: ['port', 'terminology'] } }),
    'port.md': spec(MOOR, 'A berth, a cove and a reef.'),
    'glossary.md': '---\ndraft: true\n---\n# Glossary\n\n- **Cove:** A secret bay.',
    'terminology.md': '---\nhidden: true\n---\n# Terminology\n\n- **Reef:** A secret rock.',
  });
  expect(inventoryOf(model).objectGraph.nodes).toMatchObject([
    {
      id: 'Berth',
      class: 'term',
      ssot: 'port.md#term-berth',
      url: expect.stringMatching(/#term-berth$/),
      usedIn: ['port.md'],
    },
  ]);
  expect(JSON.stringify(jsonLdGraphOf(model))).toContain(MOOR);
  expect(usesIn(model, 'port.md')).toEqual(['berth port.md']);
});

describe('diff', () => {
  const diff = async (filesWith, before, after) =>
    diffOf(await modelOf(filesWith(before)), await modelOf(filesWith(after)), { ref: 'main', commit: 'abc' });
  const rules = Array.from({ length: 50 }, (_, at) => `Ship ${at} MUST leave its berth.`);
  const port = (meaning) => ({
    'specs/port.md': spec(meaning, ...rules, '**REQ-1**: A tug MAY use berths.', 'A tug MUST hoot.'),
  });

  test('tells of a changed definition once, and changes each rule that uses it', async () => {
    const result = await diff(port, MOOR, 'A place to anchor.');
    expect([result.statements.length, result.requirements.length, countAt(result, 'breaking')]).toEqual([50, 1, 50]);
    const text = diffText(result);
    expect(text).toContain('changes the meaning of 51 rules, 50 of them breaking');
    expect(text.split('A place to anchor.')).toHaveLength(2);
  });

  test('follows a term through the definitions of others, which may form a loop', async () => {
    const chain = (meaning) => ({
      'specs/glossary.md': `# Glossary\n\n- **Berth:** ${meaning}\n- **Quay:** A berth in a dock.\n- **Dock:** A row of quays.`,
      'specs/port.md': '# Port\n\nA ship MUST leave its dock.\n\nA tug MUST hoot.',
    });
    expect((await diff(chain, MOOR, 'A place to anchor.')).statements).toMatchObject([
      { line: 3, breaking: true, parts: [{ part: 'definition', term: { name: 'Berth' } }] },
    ]);
  });

  test('takes no notice of wrapping', async () => {
    expect(countAt(await diff(port, MOOR, 'A place\n  to *moor*'), 'normative')).toBe(0);
  });

  test('quotes no definition of a withheld page', async () => {
    const glossary = '# Glossary\n\n- **Berth:** A secret cove.';
    const rule = 'A ship MUST leave its berth.';
    const result = await diff(
      (files) => files,
      { 'specs/port.md': `# Port\n\n## Rules\n\n${rule}`, 'specs/glossary.md': glossary },
      { 'specs/port.md': spec(MOOR, rule), 'specs/glossary.md': `---\ndraft: true\n---\n${glossary}` },
    );
    expect(result.statements).toMatchObject([{ breaking: true, parts: [{ part: 'definition' }] }]);
    expect(JSON.stringify(result)).not.toContain('secret');
  });
});

test('the files of one spec share the terms on which they do not differ', async () => {
  const rule = 'A ship MUST have a berth by a quay.';
  const files = {
    'port/a.md': spec(`${MOOR}\n- **Quay:** A wall.`, rule),
    'port/b.md': spec('A bed.', rule),
    'port/c.md': `# Ships\n\n${rule}`,
    'rail/d.md': `# Trains\n\n${rule}`,
  };
  const model = await modelOf(files);
  expect(Object.keys(files).map((path) => usesIn(model, path))).toEqual([
    ['berth port/a.md', 'quay port/a.md'],
    ['berth port/b.md', 'quay port/a.md'],
    ['quay port/a.md'],
    [],
  ]);
  expect(await runGate(vocabulary, files)).toEqual([]);
});
