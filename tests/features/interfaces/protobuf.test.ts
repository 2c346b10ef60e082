import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { interfacesOf } from '../../../integrations/features/interfaces/index.ts';
import { readProto } from '../../../integrations/features/interfaces/protobuf/read.ts';
import { registryOf } from '../../../integrations/features/interfaces/validate/registry.ts';
import { validate } from '../../../integrations/features/interfaces/validate/validate.ts';
import { rendered } from '../../core/render/rendered.ts';
import { analysisOf, modelOf } from '../../in-memory.ts';

const read = (text) => readProto({ path: 'a.proto', text }, { read: () => undefined });
const dataOf = (text) => JSON.parse(JSON.stringify(read(text).data));
const proto3 = (text) => `syntax = "proto3";\npackage shop.v1;\n${text}`;
const findings = async (files) =>
  (await analysisOf(files)).findings.map(
    ({ gate, code, severity, file, line }) => `${file}:${line} ${gate} ${code} ${severity}`,
  );

const SHOP = proto3(`import "google/api/annotations.proto";
import "google/protobuf/timestamp.proto";
import "shop/money.proto";

// What a buyer has chosen.
// (-- api-linter: core::0123=disabled --)
message Cart {
  reserved 9, 12 to 14;
  reserved "coupon";
  // Its id.
  string cart_id = 1 [(google.api.field_behavior) = IMMUTABLE, (google.api.field_behavior) = REQUIRED];
  sint64 weight = 2 [json_name = "grams", deprecated = true]; // In grams.
  map<int32, Line> lines = 3;
  oneof payer { string user = 4; string guest_mail = 5; }
  optional State state = 6;
  repeated google.protobuf.Timestamp seen = 7 [(google.api.field_behavior) = OUTPUT_ONLY];
  message Line { Money price = 1; }
}
enum State {
  STATE_UNSPECIFIED = 0;
  // Paid for.
  PAID = 4;
}
service Shop {
  // Follows a cart.
  rpc Watch(Cart) returns (stream .shop.v1.Cart.Line) {
    option (google.api.http) = { get: "/carts/{cart_id}" additional_bindings { post: "/watch" body: "*" } };
  }
}`);
const FILES = { 'api/shop/shop.proto': SHOP, 'api/shop/money.proto': proto3('message Money { fixed64 cents = 1; }') };
const file = 'api/shop/shop.proto';

describe('a protobuf file', () => {
  test('is the schema of its JSON mapping, with what the wire knows', () => {
    const { Cart, State } = dataOf(SHOP).$defs;
    expect(Object.keys(Cart.properties)).toEqual(['cartId', 'grams', 'lines', 'user', 'guestMail', 'state', 'seen']);
    expect(Cart).toMatchObject({
      description: 'What a buyer has chosen.',
      required: ['cartId'],
      'x-proto': {
        fullName: 'shop.v1.Cart',
        reservedNumbers: [
          [9, 9],
          [12, 14],
        ],
        reservedNames: ['coupon'],
      },
      properties: {
        cartId: { description: 'Its id.', 'x-proto': { name: 'cart_id', label: 'implicit', wireType: 'len' } },
        grams: {
          type: ['string', 'integer'],
          deprecated: true,
          description: 'In grams.',
          'x-proto': { type: 'sint64' },
        },
        lines: { additionalProperties: { $ref: '#/$defs/Cart.Line' }, 'x-proto': { label: 'map', keyType: 'int32' } },
        state: { 'x-proto': { number: 6, label: 'optional', wireType: 'varint' } },
        seen: { items: { format: 'date-time' }, readOnly: true },
      },
    });
    expect(Cart['x-proto'].oneofs).toEqual({ payer: ['user', 'guestMail'] });
    expect(State['x-proto'].values[1]).toEqual({ name: 'PAID', number: 4, description: 'Paid for.' });
  });

  test('has types, operations and references across files, each at its place', async () => {
    const interfaces = interfacesOf(await modelOf(FILES));
    expect(interfaces.typesIn(file).map(({ name }) => name)).toEqual(['Cart', 'Cart.Line', 'State']);
    const [watch] = interfaces.operationsIn(file);
    expect(watch).toMatchObject({ name: 'Shop.Watch', route: 'GET /carts/{cart_id}, POST /watch' });
    expect(watch!.slots.map(({ isStream }) => isStream)).toEqual([false, true]);
    const usersOf = (path, name) => interfaces.usersOf(interfaces.find(path, name) as never).map((user) => user.name);
    expect(usersOf('api/shop/money.proto', 'Money')).toEqual(['Cart.Line']);
    expect(usersOf(file, 'Cart')).toEqual(['Shop.Watch']);
    const written = (pointer) => {
      const { start, end } = interfaces.spanOf({ file, pointer }, 'key');
      return SHOP.slice(start, end);
    };
    expect(['/$defs/Cart/properties/guestMail/type', '/$defs/State/enum/1', watch!.pointer].map(written)).toEqual([
      'guest_mail',
      'PAID',
      'Watch',
    ]);
    expect(await findings(FILES)).toEqual([]);
  });

  test('proto2 has required fields, defaults and groups, and editions have features', () => {
    const old = dataOf(
      'message A { required int32 n = 1 [default = 3]; repeated group Row = 2 { optional bool on = 3; } }',
    );
    expect(old.$defs.A).toMatchObject({
      required: ['n'],
      properties: { n: { default: 3 }, row: { 'x-proto': { wireType: 'group' } } },
    });
    const { properties } = dataOf(`edition = "2023"; option features.field_presence = IMPLICIT;
      message A { int32 a = 1; int32 b = 2 [features.field_presence = EXPLICIT]; int32 c = 3 [features.field_presence = LEGACY_REQUIRED]; }`)
      .$defs.A;
    expect(Object.keys(properties).map((name) => properties[name]['x-proto'].label)).toEqual([
      'implicit',
      'optional',
      'required',
    ]);
  });

  test.each([
    ['message A {\n  string a = ;\n}', 'a.proto:4 interface proto-invalid error'],
    ['message A {\n  string a = 1;\n  string b = 1;\n}', 'a.proto:5 interface proto-invalid error'],
    ['message A {\n  reserved 2;\n  string b = 2;\n}', 'a.proto:5 interface proto-invalid error'],
    ['message A {\n  string a = 1;\n  Gone b = 2;\n}', 'a.proto:5 interface proto-type-unknown error'],
    ['import "far/b.proto";\nmessage A { far.B b = 1; }', 'a.proto:3 interface proto-import-unread warning'],
  ])('a fault is found at its line: %j', async (text, finding) => {
    expect(await findings({ 'a.proto': proto3(text) })).toEqual([finding]);
  });

  test.each([
    [{ cartId: 'c', grams: '12', state: 'PAID', user: 'u' }, []],
    [{ cart_id: 'c', weight: 12, state: 4, user: null, guest_mail: 'g' }, []],
    [{ cartId: 'c', user: 'u', guest_mail: 'g' }, ['excluded']],
    [{ cart_id: 3 }, ['type']],
    [{ cartId: 'c', grams: 'heavy', state: 'LOST' }, ['constraint', 'value']],
    [{ cartId: 'c', lines: { first: {} } }, ['constraint']],
  ])('the JSON %j has the faults %j', (value, kinds) => {
    const data = dataOf(SHOP);
    const registry = registryOf([{ path: 'a.proto', dialect: '2020-12', data }]);
    expect(validate(registry, data.$defs.Cart, value).map(({ kind }) => kind)).toEqual(kinds);
  });

  test('a link to a service shows what each method takes and gives', async () => {
    const files = { 'a.md': `[Shop](${file}#Shop "fields")`, ...FILES };
    expect((await rendered(files)).replace(/<[^>]*>/g, '')).toMatch(/Shop\.Watch.*Cart → stream Cart\.Line/s);
    expect(await findings(files)).toEqual([]);
  });

  test('only a public import passes its types on', async () => {
    const files = (word) => ({
      'a.proto': proto3('import "b.proto";\nmessage A { C c = 1; }'),
      'b.proto': proto3(`import ${word} "c.proto";`),
      'c.proto': proto3('message C {}'),
    });
    expect(await findings(files('public'))).toEqual([]);
    expect(await findings(files(''))).toEqual(['a.proto:4 interface proto-type-unknown error']);
  });

  test('no spacing or comment moves a position', async () => {
    const words = `message A { option (o) = { b: "} b = 1;" } ; string a = 1 [ (o) = 'b' ] ; A b = 2 ; }`.match(
      /"[^"]*"|\S+/g,
    )!;
    const gaps = fc.array(fc.constantFrom(' ', '\n\t', ' /* b = 2; } */ ', ' // message b {\n'), {
      minLength: words.length,
      maxLength: words.length,
    });
    await fc.assert(
      fc.property(gaps, (between) => {
        const pieces = ['syntax = "proto3";', ...words.map((word, index) => between[index] + word)];
        const end = pieces.slice(0, words.lastIndexOf('b') + 2).join('').length;
        expect(read(pieces.join('')).spans['/$defs/A/properties/b']?.key).toEqual({ start: end - 1, end });
      }),
      { seed: 7, numRuns: 50 },
    );
  });
});
