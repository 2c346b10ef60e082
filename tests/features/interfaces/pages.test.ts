import { expect, test } from 'vitest';
import { NO_CACHE } from '../../../integrations/core/cache.ts';
import { policyOf } from '../../../integrations/core/formats/policy.ts';
import { bodyOf } from '../../../integrations/core/render/body.ts';
import { markdownTwinOf } from '../../../integrations/features/agents/markdown-twin.ts';
import { searchedOn } from '../../../integrations/features/interfaces/pages/search.ts';
import { bodyIn, hrefsIn, rendered } from '../../core/render/rendered.ts';
import { modelOf } from '../../in-memory.ts';
import { SHOP_FILES } from './shop.ts';

const schemaOf = ($defs) => JSON.stringify({ $schema: 'https://json-schema.org/draft/2020-12/schema', $defs }, null, 1);
const idsIn = (html) => Array.from(html.matchAll(/ id="([^"]*)"/g), (match) => match[1]);
const textOf = (html) => html.replace(/<wbr>|<\/?(code|span|a)\b[^>]*>/g, '').replace(/(<[^>]*>|\s)+/g, ' ');
const pageOf = async ($defs) => rendered({ 's.json': schemaOf($defs), 'a.md': '[s](s.json)' });

function bodyAt(model, path, part?) {
  const settings = {
    markdown: policyOf(model.project).markdown,
    rehypePlugins: [],
    sourceLines: false,
    cache: NO_CACHE,
  };
  return bodyOf(model, model.byPath.get(path), settings, (text) => text, { part });
}

test('a page shows operations and types with all that is said of them, and each field has an address', async () => {
  const html = await bodyIn(await modelOf(SHOP_FILES), 'api/shop.json');
  for (const said of [
    'limit query integer Default 20 ≥ 1',
    'id required read-only string',
    'lines Line[] maxItems 100',
    'payment Payment | null',
    'address.city required string Example &quot;Oslo&quot;',
    'Fields that match ^x- string',
    'Any other field number',
    'No other fields',
    'Exactly one of these kind: &quot;card&quot; object By card.',
    'Used by GET /carts/{id}',
    'Mentioned in Shop › Carts',
  ])
    expect(textOf(html)).toContain(said);
  const ids = idsIn(html);
  expect(ids).toEqual(expect.arrayContaining(['Cart.address.city', 'Payment.card.lastDigits', 'getCart.query.limit']));
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => id.endsWith('.reason'))).toHaveLength(1);
});

test('a description is untrusted, and so is a name', async () => {
  const attack = '<img src=x onerror=alert(1)>';
  const description = `**Bold** <script>alert(1)</script> [go](javascript:alert(1)) ${attack}`;
  const html = await pageOf({
    [attack]: { description, properties: { [`"${attack}`]: { enum: [attack], pattern: attack } } },
  });
  expect(html).toContain('<strong>Bold</strong>');
  expect(html.replace(/="[^"]*"/g, '')).not.toMatch(/<script|<img/);
  expect(html).not.toContain('href="javascript');
});

test('output grows with the schema, though each type uses the next twice and the last the first', async () => {
  const sizeOf = async (count) => {
    const next = (at) => ({ $ref: `#/$defs/T${(at + 1) % count}` });
    const types = Array.from({ length: count }, (_, at) => [`T${at}`, { properties: { a: next(at), b: next(at) } }]);
    return (await pageOf(Object.fromEntries(types))).length;
  };
  expect(await sizeOf(60)).toBeLessThan(11 * (await sizeOf(6)));
});

test('a link titled "fields" is a table only when it is alone, and its key follows the schema', async () => {
  const link = '[A](s.json#/$defs/A "fields")';
  const modelWith = (name) =>
    modelOf({
      'a.md': `${link}\n\nSee ${link}.`,
      's.json': schemaOf({ A: { properties: { [name]: { type: 'string' } } } }),
    });
  const [before, after] = [bodyAt(await modelWith('old'), 'a.md'), bodyAt(await modelWith('new'), 'a.md')];
  const html = await after.html();
  expect(html.match(/<table/g)).toHaveLength(1);
  expect(hrefsIn(html).map((href) => href.replace(/.*#/, ''))).toEqual(['A', 'A.new', 'A']);
  expect(idsIn(html)).toEqual([]);
  expect(after.key()).toMatch(/^body:/);
  expect(after.key()).not.toBe(before.key());
});

test('with no fragment it shows all that the file defines, and a pointer to a field leads to its row', async () => {
  const text =
    '[All](api/shop.json "fields")\n\n[City](api/shop.json#/components/schemas/Cart/properties/address/properties/city)';
  const html = await rendered({ ...SHOP_FILES, 'README.md': text });
  expect(html.match(/<table/g)).toHaveLength(4);
  expect(hrefsIn(html).at(-1)).toMatch(/#Cart\.address\.city$/);
});

test('a code span links to the one type of that name in its page’s version', async () => {
  const page = (version) =>
    `# Spec\n\n\`Cart\`, \`Twice\` and \`cart\`. [s](../../schema/${version}/s.json) [t](../../t.json)`;
  const schema = schemaOf({ Cart: { type: 'object', description: 'A basket.' }, Twice: { type: 'string' } });
  const html = await rendered({
    'spec/v1/index.md': page('v1'),
    'spec/v2/index.md': `${page('v2')} More.`,
    'schema/v1/s.json': schema,
    'schema/v2/s.json': `${schema}\n`,
    't.json': schemaOf({ Twice: { type: 'number' } }),
    'folio.config.yaml': 'versions: [{ name: v2, path: spec/v2 }, { name: v1, path: spec/v1 }]',
  });
  expect(hrefsIn(html).filter((href) => href.includes('#'))).toEqual([expect.stringMatching(/schema\/v1\/.*#Cart$/)]);
  expect(html).toContain('data-preview="A basket."');
});

test('a large file has several pages, and each type is on the one that links and search lead to', async () => {
  const names = Array.from({ length: 120 }, (_, at) => `T${String(at).padStart(3, '0')}`);
  const types = names.map((name) => [name, { properties: { id: { type: 'string' } } }]);
  const model = await modelOf({ 'a.md': '[s](s.json) `T119`', 's.json': schemaOf(Object.fromEntries(types)) });
  const document = model.byPath.get('s.json')!;
  const parts = document.parts!;
  const shown = await Promise.all(parts.map(async (part) => idsIn(await bodyAt(model, 's.json', part).html())));
  expect(shown.map((ids) => ids.filter((id) => !id.includes('.')))).toEqual(
    [0, 40, 80].map((at) => names.slice(at, at + 40)),
  );
  expect(hrefsIn(await bodyIn(model, 'a.md')).at(-1)).toBe(
    model.routes.href(model.routes.routeOfPart(parts[2]!), 'T119'),
  );
  expect(
    searchedOn(model, document, parts[2])
      .searchTerms()
      .map(({ name }) => name),
  ).toEqual(names.slice(80));
});

const SAID = 'It **MUST** be set.';
const sayingTwice = { properties: { a: { description: `A name.\n\n${SAID}` }, b: { description: SAID } } };
const many = Array.from({ length: 90 }, (_, at) => [`T${at}`, sayingTwice]);

test.each([
  ['s.json', schemaOf({ A: sayingTwice }), 2],
  ['many.json', schemaOf(Object.fromEntries(many)), 180],
  [
    's.proto',
    `syntax = "proto3";\nmessage A {\n  // ${SAID}\n  string a = 1;\n  // It MAY be\n  // empty.\n  string b = 2;\n}\n`,
    2,
  ],
])(
  'each statement of %s has its anchor in its description, on the page that links lead to',
  async (path, text, count) => {
    const model = await modelOf({ [path]: text, 'a.md': `[s](${path})` });
    const { statements = [], parts = [undefined] } = model.byPath.get(path)!;
    const urls: string[] = [];
    for (const part of parts) {
      const route = part ? model.routes.routeOfPart(part) : model.routes.routeOf(path)!;
      const html = await bodyAt(model, path, part).html();
      for (const [, id] of html.matchAll(/<span class="statement" id="([^"]*)"/g))
        urls.push(model.routes.href(route, id));
    }
    expect(statements).toHaveLength(count);
    expect(urls.sort()).toEqual(statements.map(({ anchor }) => model.routes.urlOf(path, anchor)).sort());
  },
);

test('an option that only narrows its holder is not of any type, and a map has no other fields', async () => {
  const box = { type: 'array', items: { type: 'number' }, oneOf: [{ maxItems: 4 }, { minItems: 6 }] };
  const labels = { type: 'object', additionalProperties: { type: 'string' } };
  const text = textOf(await pageOf({ Area: { properties: { box, labels, note: {} } } }));
  for (const said of ['Option 1 maxItems 4', 'Each field string', 'note any']) expect(text).toContain(said);
});

test('a protobuf field shows its declared name and its number, and a twin shows a pattern as it is', async () => {
  const model = await modelOf({
    'a.md': '[p](p.proto) [s](s.json)',
    'p.proto': 'syntax = "proto3";\nmessage Cart {\n  uint64 cart_id = 7;\n}\n',
    's.json': schemaOf({ Code: { type: 'string', pattern: '^\\d[a-z]$' } }),
  });
  const twinOf = (path) => markdownTwinOf(model, model.byPath.get(path));
  expect(textOf(await bodyIn(model, 'p.proto'))).toMatch(/cartId.*cart_id = 7/);
  expect(await twinOf('p.proto')).toContain('**cartId** (`uint64 cart_id = 7`;');
  expect(await twinOf('s.json')).toContain('pattern `^\\d[a-z]$`');
});

test.each([{ not: {} }, { not: true }])('a field of %j is shown as one of false is', async (refusing) => {
  const shown = async (box) => textOf(await pageOf({ Item: { type: 'object', properties: { box } } }));
  expect(await shown(refusing)).toContain('box never');
  expect(await shown(refusing)).toBe(await shown(false));
});
