import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { schemaChangesIn } from '../../../integrations/features/editions/pages/schemas.ts';
import { stepsOf } from '../../../integrations/features/editions/pages/steps.ts';
import { countAt, diffOf } from '../../../integrations/features/review/diff.ts';
import { diffGithub } from '../../../integrations/features/review/github.ts';
import { diffMarkdown, diffText } from '../../../integrations/features/review/text.ts';
import { modelOf, publishedOf } from '../../in-memory.ts';
import { api, bare, OPERATION_EDITS, PROTO, PROTO_EDITS, TYPE_EDITS } from './schema-edits.ts';

const written = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, value]) => [
      path,
      typeof value === 'string' ? value : JSON.stringify(value, null, 1),
    ]),
  );
const linking = (files) => ({
  'README.md': `# Shop\n\n${Object.keys(files)
    .map((path) => `[It](${path})`)
    .join(' ')}\n`,
  ...written(files),
});
const diff = async (before, after, changed = []) =>
  diffOf(await modelOf(linking(before)), await modelOf(linking(after)), { ref: 'main', commit: 'abc' }, changed);
const changes = async (before, after) => (await diff(before, after)).content;
const verdicts = async (path, before, after) =>
  (await changes({ [path]: before }, { [path]: after })).map(({ change, breaks }) =>
    change === 'breaking' ? breaks.join(' ') : change,
  );
function edited(make, edit) {
  const value = make();
  edit(value);
  return value;
}

describe('each edit is one change, with its verdict', () => {
  test.each(TYPE_EDITS)('%s', async (_, sides, edit) => {
    expect(
      await verdicts(
        't.json',
        bare(),
        edited(bare, ({ $defs }) => edit($defs.Cart)),
      ),
    ).toEqual([sides || 'compatible']);
    for (const [type, side] of Object.entries({ In: 'sender', Out: 'receiver' })) {
      const after = edited(api, ({ components }) => edit(components.schemas[type]));
      expect(await verdicts('api.json', api(), after)).toEqual([sides.includes(side) ? side : 'compatible']);
    }
  });
  test.each(OPERATION_EDITS)('%s', async (_, sides, edit) => {
    expect(
      await verdicts(
        'api.json',
        api(),
        edited(api, ({ paths }) => edit(paths['/carts/{id}'])),
      ),
    ).toEqual([sides || 'compatible']);
  });
  test.each(PROTO_EDITS)('in protobuf, %s', async (_, sides, from, to) => {
    expect(await verdicts('shop.proto', PROTO, PROTO.replace(from, to))).toEqual([sides || 'compatible']);
  });
});

test('a linked schema that gains a required field is breaking, in every format', async () => {
  const after = edited(bare, ({ $defs }) => $defs.Cart.required.push('count'));
  const found = await diff({ 't.json': bare() }, { 't.json': after }, [{ file: 't.json', change: 'edited' }]);
  expect(diffText(found)).toMatch(
    /^Breaks an implementer\n {2}breaking {2}Cart.count {2}t.json:\d+\n +now required\n +breaks a sender\n +reaches Order$/,
  );
  expect(diffMarkdown(found)).toContain('`breaks a sender`');
  expect(diffGithub(found, '', 'breaking')).toMatch(/^::error file=t.json,line=\d+.*1 compared/s);
  expect(countAt(found, 'breaking')).toBe(1);
});

test('REQ-DIFF-003 a shared type is listed once, with all that it reaches and both sides', async () => {
  const shared = () =>
    edited(
      api,
      ({ components }) => (components.schemas.Out = { type: 'array', items: { $ref: '#/components/schemas/In' } }),
    );
  const after = edited(shared, ({ components }) => delete components.schemas.In.properties.count);
  expect(await changes({ 'api.json': shared() }, { 'api.json': after })).toMatchObject([
    { name: 'In.count', breaks: ['sender', 'receiver'], reaches: [{ name: 'PUT /carts/{id}' }, { name: 'Out' }] },
  ]);
});

test('a field that now refers to another type is the one that changed', async () => {
  const make = (to) => ({
    ...bare(),
    properties: { id: { $ref: `#/$defs/${to}` } },
    $defs: { A: { type: 'string' }, B: { type: 'integer' } },
  });
  expect(await changes({ 't.json': make('A') }, { 't.json': make('B') })).toMatchObject([
    { name: 'Order.id (now B)', change: 'breaking' },
  ]);
});

test('a description breaks nothing, and a change under "not" is not judged', async () => {
  expect(await verdicts('t.json', bare(), { ...bare(), description: 'An order.' })).toEqual(['wording']);
  expect(
    await verdicts(
      't.json',
      bare(),
      edited(bare, ({ properties }) => delete properties.note.not.const),
    ),
  ).toEqual(['not judged']);
});

test('a field that is named "title" is no wording, in a callback too', async () => {
  const make = (type) =>
    edited(api, ({ paths }) => {
      const content = { 'application/json': { schema: { properties: { title: { type } } } } };
      paths['/carts/{id}'].put.callbacks = { paid: { '{$url}': { post: { requestBody: { content } } } } };
    });
  expect(await verdicts('api.json', make('string'), make('integer'))).toEqual(['not judged']);
});

test('a read-only field is in no request', async () => {
  const after = edited(api, ({ components: { schemas } }) => {
    schemas.In.properties.at = { readOnly: true };
    schemas.In.required.push('at');
  });
  expect(await verdicts('api.json', api(), after)).toEqual(['compatible']);
});

test('a schema that can no longer be read is not judged', async () => {
  const found = await diff({ 't.json': bare() }, { 't.json': '{ "$schema": ' }, [{ file: 't.json', change: 'edited' }]);
  expect(found.content).toMatchObject([{ change: 'not judged', weight: 'breaking' }]);
  expect(found.files).toMatchObject([{ compared: false }]);
});

describe('no change in meaning', () => {
  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed).reverse()
      : value && typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .map(([key, each]) => [key, reversed(each)])
              .reverse(),
          )
        : value;
  const { $defs, $schema, ...root } = bare();
  const withCart = (cart) => ({ $schema, ...root, properties: { ...root.properties, cart } });
  const inlined = edited(api, ({ paths, components }) => {
    paths['/carts/{id}'].put.parameters[1] = components.parameters.Trace;
    paths['/carts/{id}'].put.requestBody.content['application/json'].schema = components.schemas.In;
  });
  test.each([
    ['definitions', { 't.json': bare() }, { 't.json': JSON.stringify(bare()).replaceAll('$defs', 'definitions') }],
    ['YAML', { 'api.json': api() }, { 'api.yaml': stringify(api()) }],
    ['order', { 'api.json': api(), 't.json': bare() }, { 'api.json': reversed(api()), 't.json': reversed(bare()) }],
    ['an inlined type', { 't.json': bare() }, { 't.json': withCart($defs.Cart) }],
    ['inlined parts of an operation', { 'api.json': api() }, { 'api.json': inlined }],
    [
      'a type in its own file',
      { 't.json': bare() },
      { 't.json': withCart({ $ref: 'Cart.json' }), 'Cart.json': { $schema, ...$defs.Cart } },
    ],
    [
      'a type in another file',
      { 't.json': bare() },
      { 't.json': withCart({ $ref: 'u.json#/$defs/Cart' }), 'u.json': { $schema, $defs } },
    ],
  ])('%s', async (_, one, other) => {
    expect(await changes(one, other)).toEqual([]);
    expect(await changes(other, one)).toEqual([]);
  });
});

const asyncApi = () => ({
  asyncapi: '3.0.0',
  info: { title: 'Carts', version: '1' },
  channels: { carts: { address: 'carts', messages: { paid: { $ref: '#/components/messages/Paid' } } } },
  operations: { onPaid: { action: 'receive', channel: { $ref: '#/channels/carts' } } },
  components: {
    messages: { Paid: { contentType: 'application/json', headers: { type: 'object' }, payload: { type: 'string' } } },
  },
});
const openRpc = () => ({
  openrpc: '1.3.2',
  info: { title: 'Carts', version: '1' },
  methods: [
    {
      name: 'pay',
      params: [
        { name: 'id', required: true, schema: { type: 'string' } },
        { name: 'sum', schema: { type: 'number' } },
      ],
      result: { name: 'paid', schema: { type: 'boolean' } },
      errors: [{ code: 4, message: 'Too late' }],
    },
  ],
});

test('parameters that may be sent by position keep their order', async () => {
  expect(
    await verdicts(
      'rpc.json',
      openRpc(),
      edited(openRpc, ({ methods }) => methods[0].params.reverse()),
    ),
  ).toEqual(['not judged']);
});

test.each([api, bare, asyncApi, openRpc])(
  'no edit to any value passes in silence (%#)',
  async (make) => {
    let seed = 23;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const pathsIn = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const silent = [];
    for (const path of pathsIn(make())) {
      const after = make();
      const [holder, key] = [path.slice(0, -1).reduce((at, step) => at[step], after), path.at(-1)];
      const old = holder[key];
      const other =
        typeof old === 'object'
          ? Array.isArray(old)
            ? [...old, 'more']
            : { ...old, more: 1 }
          : typeof old === 'boolean'
            ? !old
            : old + 1;
      for (const value of [other, pick([undefined, undefined, null, 77, 'other', ['other'], { other: 1 }])]) {
        holder[key] = value;
        if ((await changes({ 's.json': make() }, { 's.json': after })).length === 0)
          silent.push(`${path.join('/')} = ${JSON.stringify(value)}`);
      }
    }
    expect(silent).toEqual([]);
  },
  60_000,
);

test('a change counts where a schema is withheld, and none of its words are shown', async () => {
  const files = {
    't.json': { ...bare(), properties: { key: { $ref: 'hidden.json' } } },
    'hidden.json': { $schema: bare().$schema, properties: { alpha: { const: 'alpha' } } },
  };
  const after = { ...files, 't.json': { ...bare(), properties: { key: {} } } };
  const found = await diffOf(
    await modelOf(linking(files)),
    await modelOf({ ...linking(after), 'folio.config.yaml': 'exclude: [hidden.json]\n' }),
    { ref: 'main', commit: 'abc' },
  );
  expect(found.content).toMatchObject([
    { file: 'hidden.json', weight: 'breaking', isWithheld: true },
    { file: 't.json', weight: 'breaking', isWithheld: true },
  ]);
  expect(JSON.stringify(found)).not.toMatch(/alpha/i);
});

test('the version pages pair published schemas that lie apart from the prose', async () => {
  const page = (version) =>
    `# Shop\n\nA cart MUST have an id. See [one](../../schema/${version}/x.json) and [two](../../schema/v2/y.json).\n`;
  const { model } = await publishedOf(
    written({
      'spec/v1/index.md': page('v1'),
      'spec/v2/index.md': page('v2'),
      'schema/v1/x.json': bare(),
      'schema/v2/x.json': edited(bare, ({ $defs }) => $defs.Cart.required.push('count')),
      'folio.config.yaml': 'exclude: [schema/v1/y.json]\n',
      'schema/v1/y.json': bare(),
      'schema/v2/y.json': { ...bare(), required: ['next'] },
    }),
  );
  expect(await schemaChangesIn(model, stepsOf(model)[0])).toMatchObject([
    { name: 'Cart.count', file: 'schema/v2/x.json', breaks: ['sender'], reaches: [{ name: 'Order' }] },
  ]);
});

test('what a change reaches has its file where the name alone does not tell it apart', async () => {
  const holder = { properties: { id: { $ref: 'id.json' } } };
  const files = (maxLength) => ({
    'id.json': { $id: 'id.json', type: 'string', maxLength },
    'a.json': { $defs: { Cart: { type: 'object', ...holder }, Order: { type: 'object', ...holder } } },
    'b.json': { $defs: { Cart: { type: 'object', ...holder } } },
  });
  expect(diffText(await diff(files(9), files(8)))).toContain('reaches Cart (a.json), Cart (b.json), Order');
});

test.each(['then', 'else'])('a change under "%s" is judged as it would be outside', async (branch) => {
  const make = (required) => ({ ...bare(), if: { required: ['gift'] }, [branch]: { required } });
  expect(await verdicts('t.json', make(['to']), make(['to', 'from']))).toEqual(['sender']);
  expect(await verdicts('t.json', make(['to', 'from']), make(['to']))).toEqual(['receiver']);
});
