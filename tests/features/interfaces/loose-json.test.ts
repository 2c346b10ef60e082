import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLooseJson, Unreadable } from '../../../integrations/features/interfaces/examples/loose-json.ts';

it('reads any JSON as JSON.parse does', async () => {
  const property = fc.property(fc.json(), (text) => {
    fc.pre(!/\.{3}|…/.test(text));
    expect(readLooseJson(text).map(({ value }) => value)).toEqual([JSON.parse(text)]);
  });
  await fc.assert(property, { seed: 1 });
});

it('reads or refuses any run of tokens', async () => {
  const token = fc.constantFrom('{', '}', '[', ']', ',', ':', '"a"', '1', '...', '// c\n', '/*', '"', 'x');
  const property = fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
    try {
      readLooseJson(tokens.join(' '));
    } catch (error) {
      expect(error).toBeInstanceOf(Unreadable);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

it('reads the members of an object without its braces', async () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }), (object) => {
    const text = JSON.stringify(object);
    fc.pre(!/\.{3}|…/.test(text));
    expect(readLooseJson(text.slice(1, -1)).map(({ value }) => value)).toEqual([JSON.parse(text)]);
  });
  await fc.assert(property, { seed: 1 });
});
