import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serialize } from '../../../integrations/core/render/serialize.ts';
import { addressesOf } from '../../../integrations/core/syntax/link-addresses.ts';
import { mdx } from '../../../integrations/core/syntax/mdx/index.ts';
import { markdownTwinOf } from '../../../integrations/features/agents/markdown-twin.ts';
import { analysisOf, modelOf } from '../../in-memory.ts';
import { rendered } from '../render/rendered.ts';

const FENCE = '```';
const DOCUSAURUS = { 'docusaurus.config.js': 'export default { title: "Port", presets: [["classic", {}]] }' };
const MINTLIFY = { 'docs.json': '{ "name": "Port", "theme": "mint", "navigation": { "pages": ["a"] } }' };

const page = (text, others = {}) => rendered({ 'a.mdx': text, ...others });
const visible = (html) =>
  html
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
const findings = async (files) =>
  (await analysisOf(files)).findings.map(({ file, line, code }) => `${file}:${line} ${code}`);

describe('components', () => {
  test.each([
    ['<Note>Mind the **tide**.</Note>', /alert-note.*Note.*<p>Mind the <strong>tide/s],
    ['<Aside type="danger" title="Rocks">\n  Keep off.\n</Aside>', /alert-caution.*alert-title">Rocks.*Keep off/s],
    ['<Accordion title="Small `print`" defaultOpen>x</Accordion>', /<details[^>]* open.*<summary>Small <code>print/s],
    [
      '<Tabs>\n<TabItem value="a">x</TabItem>\n<TabItem label="B" default>y</TabItem>\n</Tabs>',
      /1">a<\/label>.*checked>B</s,
    ],
    ['<Tabs values={[{ label: "Apple", value: "a" }]}>\n<TabItem value="a">x</TabItem>\n</Tabs>', />Apple<\/label>/],
    ['<Steps>\n  <Step title="Moor">\n    Tie up.\n  </Step>\n</Steps>', /<ol class="sf-steps">.*Moor.*<p>Tie up/s],
    ['<Steps>\n1. Moor\n2. Pay\n</Steps>', /<ol class="sf-steps">\s*<li>Moor/],
    [
      '<LinkCard title="Tides" href="https://example.com" description="Daily" />',
      /sf-card.*example.com">Tides.*Daily/s,
    ],
    [
      ':::tip[Aye]\n<Tabs>\n<Tab title="a">\n:::note\nx\n:::\n</Tab>\n</Tabs>\n:::',
      /alert-tip.*Aye.*sf-tab".*alert-note.*<p>x/s,
    ],
    ['<pre id="p"><code className="json">1<br/>2</code></pre>', /id="p".*language="json".*1<\/span>\n<span[^>]*>2/s],
    ['<img className="hidden dark:block" src="https://example.com/a.png" />', /data-only-in="dark"/],
    ['<Card title={t("a")}>x</Card>', /sf-title"><span class="sf-placeholder"/],
    ['<Box>\n\nexport const a = "ls";\n\n<Code code={a} />\n\n</Box>', /<code>ls<\/code>/],
    ['<Frame caption="A quay">x</Frame>', /<figure.*<figcaption>A quay/s],
    [
      '<ParamField path="a" required>x</ParamField>\n\n<ParamField query="b" type="int" />',
      /^<dl(?!.*<dl).*required.*int/s,
    ],
    ['<div className="x" style={{ a: 1 }} id="q">a <b>b</b></div>', /^<div[^>]* id="q">a <b>b<\/b><\/div>/],
    ['<details>\n<summary>More</summary>\nText.\n</details>', /<details>\s*<summary>More<\/summary>\s*<p>\s*Text/],
    ['<table>\n<tr>\n<td colSpan={2}>a</td>\n</tr>\n</table>', /<td colspan="2">a/],
    ['<Columns2>\n\nInside.\n\n</Columns2>', /^<p>Inside.<\/p>$/],
    ['export const Yes = (props) => <b>{props.word}</b>;\n\nA <Yes word="aye" />.', /A <b>aye<\/b>\./],
    ['## Tides {#water}\n\n## Fees {/* #money */}', /<h2 id="water">Tides.*<h2 id="money">Fees/s],
    ['a<br>b <https://example.com> $x_{\\alpha}$ <!-- c -->', /a<br>b <a href="https:\/\/example.com".*<math/s],
    [
      `${FENCE}js title="a.js" {2}\na\nb\n// highlight-next-line\nc\n${FENCE}`,
      /a\.js.*line">a\n.*accent">b\n.*accent">c</s,
    ],
    [`${FENCE}mdx-code-block\n<Tip>\n${FENCE}\n\nx\n\n${FENCE}mdx-code-block\n</Tip>\n${FENCE}`, /alert-tip.*<p>x/s],
  ])('%j', async (text, expected) => expect(await page(text)).toMatch(expected));

  test("Mintlify's fences have titles with no key, which label a group's tabs", async () => {
    const group = `<CodeGroup>\n${FENCE}bash On macOS\nls\n${FENCE}\n${FENCE}bat\ndir\n${FENCE}\n</CodeGroup>`;
    expect(await page(group, MINTLIFY)).toMatch(/sf-code-tabs.*>On macOS<\/label>.*>bat<\/label>/s);
  });

  test('code is left as it is typed', async () => {
    const html = await page(`\`<!-- a -->\` \`{#b}\`\n\n- ${FENCE}\n  <br> {x}\n  ${FENCE}`);
    expect(visible(html)).toBe('&#x3C;!-- a --> {#b} &lt;br&gt; {x}');
  });
});

describe('scripts', () => {
  test('a literal is shown', async () => {
    const text =
      '---\nport: Leith\n---\nexport const fee = { day: 12 };\n\n{fee.day} {"a" + 1} {`in ${frontMatter.port}`}';
    expect(await page(text)).toBe('<p>12 a1 in Leith</p>');
  });

  test('nothing is run, and nothing that runs reaches the page', async () => {
    const html = await page(
      'export const x = (globalThis.ran = 1);\n\n{(globalThis.ran = 2)} {"<script>"} {x.constructor}\n\n' +
        '<a href="javascript:alert(1)" onClick="alert(1)">a</a>\n\n<Card title="b" href="javascript:alert(1)" />\n\n' +
        '<div dangerouslySetInnerHTML={{ __html: "<script>" }} />\n\n<script>alert(1)</script>',
    );
    expect(globalThis.ran).toBeUndefined();
    expect(html).not.toMatch(/<script|onclick|href="javascript/i);
  });

  test('components and constants that are made of themselves end', async () => {
    const doubling = Array.from({ length: 60 }, (_, n) => `export const v${n + 1} = v${n} + v${n};`).join('\n');
    const html = await page(
      `export const A = () => <b><A /><A /></b>;\nexport const v0 = "x";\n${doubling}\n\n<A /> {v60}`,
    );
    expect(html).toContain('{v60}');
  });

  test('a widget is a placeholder with a link to its line, and one warning for each name', async () => {
    const files = { 'a.mdx': '# A\n\n<Chart />\n\n<Chart />', 'b.mdx': '# B\n\n<Chart />\n\n{now()}' };
    expect(await findings(files)).toEqual(['a.mdx:3 syntax-unshown', 'b.mdx:5 syntax-unshown']);
    const config = { 'folio.config.yaml': 'repository: { url: "https://github.com/port/docs" }' };
    expect(await rendered({ ...files, ...config })).toMatch(/sf-placeholder.*Chart.*a\.mdx[^"]*#L3"/);
  });
});

describe('broken MDX', () => {
  test.each([
    ['<Note>\n\nKept.', 'Kept.'],
    ['Run <name> now. Kept.', 'Run &#x3C;name> now. Kept.'],
    ['A {b c} d. Kept.', 'A {b c} d. Kept.'],
    ['</Tabs>\n\nKept.', 'Kept.'],
    ['import the data first\n\nKept.', 'Kept.'],
  ])('%j is a warning at its line, and the rest is shown', async (text, shown) => {
    const files = { 'a.mdx': `# A\n\n${text}\n\n<Tip>Yes.</Tip>` };
    expect((await analysisOf(files)).findings).toMatchObject([{ code: 'syntax-broken', severity: 'warning', line: 3 }]);
    expect(visible(await rendered(files))).toBe(`${shown} Tip Yes.`);
  });

  test('in a .md file under Docusaurus it is Markdown, and elsewhere such a file is not MDX', async () => {
    const files = { 'docs/a.md': '# A\n\nRun <name> with {flag}.\n\n<Tip>Yes.</Tip>' };
    expect(await findings({ ...files, ...DOCUSAURUS })).toEqual([]);
    expect(visible(await rendered({ ...files, ...DOCUSAURUS }))).toBe('Run &#x3C;name> with {flag}. Tip Yes.');
    expect(await rendered(files)).not.toContain('alert');
  });

  test('any mixture of its syntax gives a tree, with either parser', async () => {
    const pieces =
      '<Note>|</Note>|<Tabs>|</Tabs>|<Tab title="t">|</Tab>|<b>|</b>|<br>|{|}|{/*|*/}|<!--|-->|`|```|\n|\n\n|- |> |# |a| |$|<';
    const texts = fc.array(fc.constantFrom(...pieces.split('|')), { maxLength: 25 }).map((each) => each.join(''));
    await fc.assert(
      fc.asyncProperty(texts, fc.constantFrom('native', 'remark'), async (text, parser) => {
        const tree = await mdx.parse(text, { parser, maxNesting: 100, remarkPlugins: [] });
        expect(serialize(tree)).not.toMatch(/[\ufdd0-\ufdd9]/);
      }),
      { seed: 14, numRuns: 300 },
    );
  });
});

describe('what is inside', () => {
  test('links are checked at their lines, and a comment suppresses a finding', async () => {
    const text = `# A\n\n<Tabs>\n  <Tab title="x">\n    [a](gone.md)\n\n    {/* specfolio-ignore link-integrity: comes later */}\n    [b](later.md)\n  </Tab>\n</Tabs>\n\n<Card title="c" href="./lost.md" />`;
    expect(await findings({ 'a.mdx': text })).toEqual(['a.mdx:5 link-missing-file', 'a.mdx:12 link-missing-file']);
  });

  test('a repair knows where an attribute spells its address', async () => {
    const text = '# A\n\n<Card title="tides.md" href="tides.md">\n  See.\n</Card>';
    const [document] = (await modelOf({ 'a.mdx': text })).documents;
    expect(addressesOf(document, document.links[0])).toMatchObject([{ start: text.lastIndexOf('tides.md') }]);
  });

  test('a statement is found', async () => {
    const model = await modelOf({ 'specs/a.mdx': '# A\n\n<Warning>\n  Ships **MUST** call the tower.\n</Warning>' });
    expect(JSON.stringify(model.documents[0].normative)).toContain('call the tower');
  });

  test('the view of the normative text keeps the label of a tab that holds a statement', async () => {
    const tabs = '<Tabs>\n<Tab title="Sail">Relax.</Tab>\n<Tab title="Steam">Ships MUST call.</Tab>\n</Tabs>';
    expect(await rendered({ 'specs/a.mdx': `# A\n\n${tabs}` })).toMatch(
      /<label data-informative.*Sail.*<label><input[^>]*>Steam/s,
    );
  });

  test('a partial is shown with its attributes, and a finding names its own line', async () => {
    const files = {
      'docs/a.mdx': `import Fee from './_fee.mdx';\n\n# A\n\n<Note>\n  <Fee sum="12" />\n</Note>`,
      'docs/_fee.mdx': `import X from '@theme/X';\n\nPay {props.sum}.\n\n[a](gone.md)`,
      ...DOCUSAURUS,
    };
    expect(visible(await rendered(files))).toBe('Note Pay 12. a');
    expect(await findings(files)).toEqual(['docs/_fee.mdx:5 link-missing-file']);
  });

  test("Mintlify's snippets are included both ways", async () => {
    const text = 'import Fee from "/snippets/fee.mdx";\n\n<Fee sum="3" />\n\n<Snippet file="end.mdx" />';
    const snippets = { 'snippets/fee.mdx': 'Pay {sum}.', 'snippets/end.mdx': 'Done.' };
    expect(visible(await page(text, { ...snippets, ...MINTLIFY }))).toBe('Pay 3. Done.');
  });

  test('the twin is plain Markdown', async () => {
    const text = `---\ntitle: A\n---\nimport X from 'x';\n\n<Tip>Go.</Tip>\n\n<Tabs>\n<Tab title="One">\n${FENCE}sh\n# ls\n${FENCE}\n</Tab>\n</Tabs>\n\n<X />`;
    const model = await modelOf({ 'a.mdx': text });
    expect(await markdownTwinOf(model, model.documents[0])).toBe(
      `---\ntitle: A\n---\n\n# A\n\n> **Tip**\n>\n> Go.\n\n**One**\n\n${FENCE}sh\n# ls\n${FENCE}\n\n(not shown: \`<X>\`)\n`,
    );
  });
});
