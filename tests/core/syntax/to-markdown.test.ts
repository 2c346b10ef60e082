import * as fc from 'fast-check';
import { h } from 'hastscript';
import rehypeRaw from 'rehype-raw';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { html } from '../../../integrations/core/syntax/html/index.ts';
import { sanitize } from '../../../integrations/core/syntax/sanitize.ts';
import { markdownOfTree } from '../../../integrations/core/syntax/to-markdown/index.ts';

const PIECES = [...'!"#$%&\'()*+,-./:;<=>?[\\]^_`{|}~ \n', 'a', 'b c', '12', '1.', '&lt;', 'é', '字', '😀'];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const within = (tags, content) => fc.tuple(fc.constantFrom(...tags), content).map(([tag, inner]) => h(tag, inner));

const { block } = fc.letrec((tie) => ({
  inline: fc.oneof(
    { maxDepth: 3 },
    text,
    within(['code'], text),
    within(['strong', 'em', 'del', 'span'], some(tie('inline'))),
    fc.constant('br').map((tag) => h(tag)),
  ),
  line: some(
    fc.oneof(
      tie('inline'),
      fc
        .tuple(text, some(tie('inline')))
        .map(([href, inner]) => h('a', { href: `x${href.replace(/\s/g, '')}` }, inner)),
    ),
  ),
  block: fc.oneof(
    { maxDepth: 2 },
    within(['p', 'h2'], tie('line')),
    within(['pre'], within(['code'], text)),
    within(['blockquote'], some(tie('block'))),
    within(['ul', 'ol'], some(within(['li'], fc.oneof(tie('line'), some(tie('block')))))),
    within(['table'], some(within(['tr'], some(within(['td'], tie('line')))))),
  ),
}));

const SHOWN = ['strong', 'em', 'del', 'code', 'a', 'h2', 'pre', 'blockquote', 'ul', 'ol', 'td'];

/** Each character but white space, with the elements that it is in and the address that it leads to. */
function meaningOf(node, around = [], characters = []) {
  if (node.type === 'text')
    for (const one of node.value.replace(/\s/g, '')) characters.push(`${one} ${[...new Set(around)].sort()}`);
  const { tagName, properties } = node;
  const own = !SHOWN.includes(tagName)
    ? []
    : tagName === 'a'
      ? `a ${decodeURIComponent(escapeLone(properties.href))}`
      : tagName;
  for (const child of node.children ?? []) meaningOf(child, around.concat(own), characters);
  return characters;
}

const escapeLone = (href) => href.replace(/%(?![2-7][\dA-F]|[89A-F][\dA-F])/g, '%25');

test('remark reads the Markdown of a tree as the same words in the same elements', async () => {
  const remark = unified()
    .use(remarkParse)
    .use(remarkGfm)
    .use(remarkRehype, { allowDangerousHtml: true })
    .use(rehypeRaw);
  await fc.assert(
    fc.property(some(block), (children) => {
      const tree = { type: 'root', children };
      const expected = meaningOf(tree);
      const markdown = markdownOfTree(tree, '', () => undefined);
      expect(meaningOf(remark.runSync(remark.parse(markdown))), markdown).toEqual(expected);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ['<p>\n  one <span> two </span>\n three </p>', 'one two three'],
  ['<p>one <br> two</p>', 'one\\\ntwo'],
  ['<p><b>one</b> <i>two</i> <code>a\n  b</code></p>', '**one** *two* `a b`'],
  ['<p><b>one <i>two</i> </b>a<b>(b)</b>c</p>', '**one _two_** a<strong>(b)</strong>c'],
  ['<p>one <img src="a.png" alt="A"> two</p>', 'one ![A](a.png) two'],
  ['<p><a href="https://a.example">https://a.example</a></p>', '<https://a.example>'],
  ['<div> one <div> two </div> three </div>', 'one\n\ntwo\n\nthree'],
  ['<a href="a"><h2>one</h2><p>two</p></a>', '## [one](a)\n\n[two](a)'],
  ['<pre><code class="language-c">a  <span>b</span>\n  c</code></pre>', '```c\na  b\n  c\n```'],
  ['<ul><li><input type="checkbox" checked> a<ul><li>b</ul></ul><ul><li>c</ul>', '- [x] a\n  - b\n\n+ c'],
  ['<ol start="9"><li><p>a<p>b<li>c</ol>', '9. a\n\n   b\n\n10. c'],
  ['<dl><dt>a<dd>b<dt>c<dd>d</dl>', '- a\n\n  b\n\n- c\n\n  d'],
  [
    '<table><caption>T</caption><tr><th align="right">a<th>b<tr><td colspan="2"><p>c|<p>d</table>',
    'T\n\n| a | b |\n| -: | - |\n| c\\|<br>d | |',
  ],
])('%j is written as Markdown', async (page, markdown) => {
  const tree = await html.parse(page, { parser: 'native', maxNesting: 100, remarkPlugins: [] });
  expect(markdownOfTree(sanitize(tree, html), 'Title', () => undefined)).toBe(`# Title\n\n${markdown}\n`);
});
