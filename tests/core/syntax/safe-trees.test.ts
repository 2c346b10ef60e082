import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { markdown } from '../../../integrations/core/syntax/markdown/index.ts';
import { keptTreeOf, safeTreesOf, treeKeptOf } from '../../../integrations/core/syntax/safe-trees.ts';

const SETTINGS = { parser: 'native', maxNesting: 100, remarkPlugins: [] };
const PIECES = ['# ', '- ', '> ', '\n', '\n\n', '*a*', '`b`', '[c](d "e")', '&amp;', '😀', '\\*', '<div class="term">'];
const MORE = [
  '</div>',
  '<!-- f -->',
  '<script>g</script>',
  '<ol start="3">',
  '| h |\n|:-|\n',
  '```js\ni\n```\n',
  '[ ] ',
];

const withOffsetsOnly = ({ children }) =>
  JSON.parse(JSON.stringify(children, (key, value) => (['line', 'column', 'data'].includes(key) ? undefined : value)));

async function kept(text) {
  const source = { text, syntax: 'markdown', markdown: SETTINGS };
  return { source, tree: structuredClone(keptTreeOf(await markdown.parse(text, SETTINGS), source)) };
}

test('a kept tree is the tree that a second parse gives', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...PIECES, ...MORE), { maxLength: 30, size: 'max' }), async (pieces) => {
      const { source, tree } = await kept(pieces.join(''));
      const [quick, parsed] = [await safeTreesOf(source, tree), await safeTreesOf(source)];
      expect(withOffsetsOnly(quick.take())).toEqual(withOffsetsOnly(parsed.take()));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('each user of a kept tree has its own', async () => {
  const { source, tree } = await kept('<b class="term">a</b> <b class="term">b</b>');
  const trees = await safeTreesOf(source, tree);
  const [first, , second] = trees.take().children[0].children;
  first.properties.className.push('changed');
  expect([second, trees.take().children[0].children[0]].map((b) => b.properties.className)).toEqual([
    ['term'],
    ['term'],
  ]);
});

test('a kept tree serves only the same text, parsed in the same way', async () => {
  const { source, tree } = await kept('a');
  const trees = new Map([['a.md', { text: 'a', tree }]]);
  expect(['a', 'b'].map((text) => treeKeptOf({ path: 'a.md', text }, trees))).toEqual([tree, undefined]);
  const parse = vi.spyOn(markdown, 'parse');
  await safeTreesOf(source, tree);
  expect(parse).toHaveBeenCalledTimes(0);
  await safeTreesOf({ ...source, markdown: { ...SETTINGS, parser: 'remark' } }, tree);
  expect(parse).toHaveBeenCalledTimes(1);
  parse.mockRestore();
});
