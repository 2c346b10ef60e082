import * as fc from 'fast-check';
import type { Nodes } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { LimitError } from '../../../integrations/core/syntax/nesting.ts';
import { eachNode, findElements, spanOf } from '../../../integrations/core/syntax/tree.ts';
import { parseRst } from '../../../integrations/features/rst/parse.ts';

const parse = (text) => parseRst(text, { parser: 'native', maxNesting: 50, remarkPlugins: [] }).tree;
const html = (text) => toHtml(parse(text)).replace(/<\/?(p|tbody|thead)>/g, '');

test.each([
  [
    '*a* **b** ``c\\d`` `e` 2*3*4 "*" \\*f*',
    '<em>a</em> <strong>b</strong> <code>c\\d</code> <cite>e</cite> 2*3*4 "*" *f*',
  ],
  ['H\\ :sub:`2`\\ O', 'H<sub>2</sub>O'],
  ['==\nAb\n==\n\nAb\n--\n', '<h1 id="ab">Ab</h1><h2 id="ab-1">Ab</h2>'],
  ['- a\n\n  - b\n- c', '<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>'],
  ['(iv) a\n(v) b', '<ol type="i" start="4"><li>a</li><li>b</li></ol>'],
  ['A. Baker\nbakes.', 'A. Baker\nbakes.'],
  ['loaf\n\tbread', '<dl><dt>loaf</dt><dd>bread</dd></dl>'],
  ['-h, --heat=N  Warm.', '<dl><dt><code>-h, --heat=N</code></dt><dd>Warm.</dd></dl>'],
  ['So::\n\n  *a*\n   b', 'So:<pre><code>*a*\n b\n</code></pre>'],
  ['| a\n| b', '<span>a</span><br><span>b</span>'],
  ['a_ b__\n\n.. _a:\n.. _c: x.md\n__ c_', '<a href="x.md">a</a> <a href="x.md">b</a>'],
  ['(https://example.org/a).', '(<a href="https://example.org/a">https://example.org/a</a>).'],
  ['[#]_\n\n.. [#] b', '<a id="footnote-reference-1" href="#footnote-1">[1]</a><div id="footnote-1">[1] b</div>'],
  ['`a <a_>`_\n\n.. _a: x.md', '<a href="x.md">a</a>'],
  ['|a|\n\n.. |a| replace:: *b*', '<span><em>b</em></span>'],
  ['.. include:: <isonum.txt>\n\n|copy|', '<span>©</span>'],
  [':pep:`8#a`', '<a href="https://peps.python.org/pep-0008/#a">PEP 8</a>'],
  ['.. only:: latex\n\n   a\n\n.. only:: not latex\n\n   b', 'b'],
  [
    '+------+---+\n| 名前 | b |\n+======+===+\n| c        |\n+----------+',
    '<table><tr><th>名前</th><th>b</th></tr><tr><td colspan="2">c</td></tr></table>',
  ],
  ['====  ==\nパン  a\n      b\n====  ==', '<table><tr><td>パン</td><td>a\nb</td></tr></table>'],
  ['.. csv-table::\n\n   "a, ""b""", c', '<table><tr><td>a, "b"</td><td>c</td></tr></table>'],
  [
    '.. list-table::\n   :header-rows: 1\n\n   * - a\n   * - b',
    '<table><tr><th>a</th></tr><tr><td>b</td></tr></table>',
  ],
])('reads %j', (text, expected) => expect(html(text)).toBe(expected));

test('what depends on a tag of the project is left out', () => {
  expect(html('.. only:: internal or latex\n\n   Secret.')).not.toContain('Secret');
});

const PIECES = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\n\n',
    '\n   ',
    '\n\n   ',
    ' ',
    '\t',
    'word',
    'word',
    '名前',
    '😀',
    '\\',
    '*',
    '**',
    '`',
    '``',
  ],
  ...[
    '_',
    '__',
    '|',
    '|a|',
    '::',
    '- ',
    '1. ',
    '#. ',
    '====',
    '==  ==',
    '--',
    '+---+',
    '| a |',
    '.. ',
    '.. _a:',
    '[#]_',
  ],
  ...['.. [#] ', '.. |a| replace:: ', ':ref:', ':a: ', '<', '>', '"', ',', '>>> ', 'a@b.c', ':constructor:`a`'],
  ...'note image figure code csv-table list-table glossary toctree role math unicode deprecated constructor'
    .split(' ')
    .map((name) => `\n\n.. ${name}:: `),
  '\n\n.. raw:: html\n\n   ',
];
const texts = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 50, size: 'max' }).map((all) => all.join(''));

test('any text gives a tree whose positions lie in it', async () => {
  const check = (text) => {
    const outside: Nodes[] = [];
    eachNode<Nodes>(parse(text), (node) => {
      const { start, end } = spanOf(node);
      if (!node.position || !(start >= 0 && start <= end && end <= text.length)) outside.push(node);
    });
    expect(outside).toEqual([]);
  };
  await fc.assert(fc.property(texts(PIECES), check), { seed: 25, numRuns: 2000 });
});

test('a word is placed exactly where it is written', async () => {
  const check = (text) =>
    eachNode<Nodes>(parse(text), (node) => {
      const isProse = node.type === 'text' && node.value.includes('word') && !node.value.endsWith('\n');
      if (isProse) expect(text.slice(spanOf(node).start + node.value.indexOf('word'))).toMatch(/^word/);
    });
  const pieces = [
    '\n',
    '\n\n',
    '\n\t',
    '\n  ',
    ' ',
    'word',
    'word',
    '名😀',
    '\\',
    '*',
    '- ',
    '1. ',
    '| ',
    '\n\n.. note:: ',
  ];
  await fc.assert(fc.property(texts(pieces), check), { seed: 25, numRuns: 1000 });
});

test.each(['*a ', '`a ', 'a-', ':a', '[a', '|a ', '== ==\n'])('a long run of %j is read', (piece) => {
  expect(findElements(parse(piece.repeat(10_000)), () => true).length).toBeGreaterThan(0);
});

test('deep nesting and substitutions that multiply are refused', () => {
  const doubling = Array.from({ length: 15 }, (_, at) => `.. |a${at}| replace:: ${`|a${at + 1}| `.repeat(9)}\n`);
  expect(() => parse(`${'- '.repeat(5000)}a`)).toThrow(LimitError);
  expect(() => parse(`|a0|\n\n${doubling.join('')}`)).toThrow(LimitError);
});
