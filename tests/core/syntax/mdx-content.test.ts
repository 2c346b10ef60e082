import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { serialize } from '../../../integrations/core/render/serialize.ts';
import { nativeParser } from '../../../integrations/core/syntax/markdown/parsers.ts';
import { lenientMdx, mdx } from '../../../integrations/core/syntax/mdx/index.ts';
import { parseTolerantly } from '../../../integrations/core/syntax/mdx/tolerant.ts';
import { unshownIn } from '../../../integrations/core/syntax/notices.ts';
import { sanitize } from '../../../integrations/core/syntax/sanitize.ts';
import { analysisOf } from '../../in-memory.ts';
import { rendered } from '../render/rendered.ts';

const SETTINGS = { parser: 'native', maxNesting: 100, remarkPlugins: [] };
const page = (text) => rendered({ 'a.mdx': `# A\n\n${text}\n\n## B` });
const findings = async (text) => (await analysisOf({ 'a.mdx': `# A\n\n${text}` })).findings;

describe('attributes', () => {
  test.each([
    ['<ResponseField name="a" type={<a href="#b">B</a>} />', /sf-field-type"><a href="#b">B<\/a>/],
    ['<ResponseField name="a" type={<><a href="#b">B</a>[] | null</>} />', /">B<\/a>\[\] \| null</],
    ['<ResponseField name="a" pre={["old"]} post={[<a href="#b">B</a>, "x"]} />', /old<.*href="#b">B<.*note">x</],
    ['<ParamField body="a" default={["x", { y: 1 }]} />', /= \["x",\{"y":1\}\]/],
    ['<Card title="T" href="#b" cta="Go on" img="https://example.com/a.png" />', /a\.png.*Go on/s],
    ['<Tooltip headline="H" tip="T" href="#b">term</Tooltip>', /<a href="#b"><abbr title="H\nT">term/],
    ['<Update label="May" tags={["Fix"]} rss={{ title: "Feed" }}>x</Update>', /May.*sf-badge">Fix/s],
    ['<Frame hint="Look">x</Frame>', /Look.*<figure/s],
    ['<Card {...{ title: "Spread" }}>x</Card>', /sf-title">Spread/],
    ['<Steps>\n<Step title="T" id="own">x</Step>\n</Steps>', /sf-step".*id="own"/s],
    ['<Visibility for="agents">x</Visibility>', /<details.*<summary>agents/s],
  ])('%s is shown', async (text, expected) => {
    const html = await page(text);
    expect(html).toMatch(expected);
    expect(html).not.toContain('sf-placeholder');
  });

  test('a link in an attribute is checked', async () => {
    expect(await findings('<ResponseField name="a" type={<a href="#gone">B</a>} />')).toMatchObject([
      { gate: 'link-integrity', line: 3 },
    ]);
  });

  test.each([
    ['<Note since="2.1">x</Note>', '<Note since>'],
    ['<Endpoint deprecated>x</Endpoint>', '<Endpoint deprecated>'],
    ['<Card {...shared}>x</Card>', '<Card {...}>'],
    ['<a href={url()}>x</a>', '<a href>'],
    ['<div dangerouslySetInnerHTML={{ __html: "x" }} />', '<div dangerouslySetInnerHTML>'],
    ['<svg viewBox="0 0 800 600"><path d="M0 0" /></svg>', '<svg>'],
    ['<button>Pay</button>', '<button>'],
  ])('%s gets a placeholder and a warning', async (text, name) => {
    expect(await page(text)).toContain('sf-placeholder');
    expect(await findings(text)).toMatchObject([{ severity: 'warning', message: expect.stringContaining(name) }]);
  });

  test('presentation passes without a word', async () => {
    const card = '<Card title="a" icon={<svg />} iconType="solid" horizontal className="b" onClick={go}>x</Card>';
    expect(await findings(`<Columns cols={2}>${card}</Columns> <svg width="16"><path d="M0 0" /></svg>`)).toEqual([]);
  });

  test('a page with thousands of linked types shows them all', async () => {
    const fields = '<ResponseField name="a" type={<><a href="#b">B</a>[]</>} />\n'.repeat(3000);
    expect(unshownIn(await mdx.parse(fields, SETTINGS))).toEqual([]);
  });
});

test('whatever a tag carries is in the page, or a placeholder names it', async () => {
  const values = [
    (mark) => `"${mark}"`,
    (mark) => `{<b>${mark}</b>}`,
    (mark) => `{<ul><li>${mark}</li></ul>}`,
    (mark) => `{["${mark}"]}`,
    (mark) => `{{ text: "${mark}" }}`,
    (mark) => `{${mark}()}`,
  ];
  const bodies = [(mark) => mark, (mark) => `- ${mark}`, (mark) => `~~~\n${mark}\n~~~`, undefined];
  const carriers =
    'title label description caption text type default pre post tags tip cta hint code href alt items since';
  const tagOf = (names, attributes) =>
    fc.record({
      name: fc.constantFrom(...names),
      attributes: fc.dictionary(fc.constantFrom(...attributes.split(' ')), fc.constantFrom(...values), { maxKeys: 5 }),
      body: fc.constantFrom(...bodies),
    });
  const components = `Note Callout Aside Admonition Accordion Tabs CodeGroup RequestExample Tab TabItem Steps Step Card
    LinkCard CardGroup Frame ParamField ResponseField Code CodeBlock Mermaid Image ThemedImage Badge Tooltip Link LinkButton
    Icon Tree Tree.Folder Tree.File Update Visibility Fragment Unknown`.split(/\s+/);
  const tags = fc.oneof(
    { weight: 4, arbitrary: tagOf(components, `${carriers} children`) },
    {
      weight: 1,
      arbitrary: tagOf('div a li pre video input iframe button svg my-tag'.split(' '), 'children label value'),
    },
  );
  const parents = fc.constantFrom('', 'Tabs', 'Steps', 'CodeGroup', 'Badge', 'Tree', 'Unknown');

  await fc.assert(
    fc.asyncProperty(tags, parents, async ({ name, attributes, body }, parent) => {
      const written = Object.entries(attributes).map(([key, value]) => ` ${key}=${value(`mark${key}x`)}`);
      const text = `<${parent}>\n\n<${name}${written.join('')}>\n\n${body?.('markbodyx') ?? ''}\n\n</${name}>\n\n</${parent}>`;
      const tree = sanitize(await mdx.parse(text, SETTINGS), mdx);
      const [html, unshown] = [serialize(tree), unshownIn(tree).map((each) => each.name)];
      if (unshown.includes(`<${name}>`) || unshown.includes(`<${name} src>`)) return;
      const lost = [...Object.keys(attributes), ...(body ? ['body'] : [])].filter(
        (key) => !html.includes(`mark${key}x`) && !unshown.includes(`<${name} ${key}>`),
      );
      expect(lost, text).toEqual([]);
    }),
    { seed: 20, numRuns: 2000 },
  );
});

describe('a page with many faults', () => {
  const lines = (line, count) => Array.from({ length: count }, (_, n) => line.replace('N', String(n))).join('\n');

  test.each(['A List<ItemN> here.', 'A Map<K, VN> here.\n', '- 1<N and {a N}', '<OpenN>\n', 'a </ShutN>'])(
    'of the kind %j is parsed twice, however many they are',
    async (line) => {
      const parse = await nativeParser('mdx');
      let parses = 0;
      const counting = (text) => ((parses += 1), parse(text));
      expect(parseTolerantly(lines(line, 1000), counting, () => {}).tree).toBeDefined();
      expect(parses).toBe(2);
    },
  );

  test('is parsed once if it is long, and is still at fault', async () => {
    const parse = vi.fn(await nativeParser('mdx'));
    const { fault } = parseTolerantly(lines('A List<ItemN> here.', 10_000), parse, () => {});
    expect(parse).toHaveBeenCalledOnce();
    expect(fault.span.start).toBe('A List'.length);
  });

  test('keeps its components, scripts, links and comments', async () => {
    const script = 'export const f = (a) => {\n\n  return a <2;\n};\nexport const fee = 12;';
    const text = `${script}\n\n${lines('A List<ItemN> here.', 201)}\n\n{/* aside */}\n\n<Tip title="a<b">{fee} {"}"} [x](<a b.md>)</Tip>`;
    const html = serialize(sanitize(await lenientMdx.parse(text, SETTINGS), mdx));
    expect(html).toMatch(/List&#x3C;Item200> here.*sf-callout-tip.*a&#x3C;b.*12 \} <a href="a%20b.md"/s);
    expect(html).not.toMatch(/aside|export/);
  });
});

describe('a file that is imported as text', () => {
  test.each([
    ["import a from './a.py?raw';", `<Code code={a} lang="python" meta='title="Moor"' />`],
    ["import a from '!!raw-loader!./a.py';", '<CodeBlock language="python" title="Moor">{a}</CodeBlock>'],
  ])('by %s is shown as code, unless it is withheld', async (script, use) => {
    const files = { 'a.mdx': `${script}\n\n<Note>\n  ${use}\n</Note>`, 'a.py': '---\n```\n{tide}\n' };
    const html = await rendered(files);
    expect(html).toMatch(/alert-note.*Moor.*language="python"/s);
    expect(html.replace(/<[^>]*>/g, '')).toContain('---\n```\n{tide}');
    expect(await rendered({ ...files, 'folio.config.yaml': 'exclude: [a.py]' })).not.toContain('tide');
  });
});
