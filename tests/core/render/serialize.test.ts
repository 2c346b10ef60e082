import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { serialize } from '../../../integrations/core/render/serialize.ts';
import { ALLOWED_TAGS } from '../../../integrations/core/syntax/allowed-html.ts';

const text = fc
  .array(fc.constantFrom(...'<>&"\'`\0 \n?=é😀', 'open', 'download', '&amp;', '</p>'), { maxLength: 3 })
  .map((pieces) => pieces.join(''));
const name = fc.constantFrom(
  ...'className id href open download checked tabIndex dataName ariaLabel srcSet colSpan accept viewBox a"b'.split(' '),
);
const value = fc.oneof(
  text,
  fc.constantFrom(true, false, 0, 7, NaN, null, undefined),
  fc.array(text, { maxLength: 2 }),
);
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    fc.record({ type: fc.constantFrom('text', 'raw', 'comment'), value: text }),
    fc.record({
      type: fc.constant('element'),
      tagName: fc.constantFrom(...ALLOWED_TAGS, 'svg', 'style', 'script', 'br', 'img'),
      properties: fc.dictionary(name, value, { maxKeys: 3 }),
      children: fc.array(tie('node'), { maxLength: 3 }),
    }),
  ),
}));

test('a tree is written as hast-util-to-html writes it', async () => {
  const property = fc.property(fc.array(node, { maxLength: 4 }), (children) => {
    const tree = { type: 'root', children };
    expect(serialize(tree)).toBe(toHtml(tree, { allowDangerousHtml: true }));
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
