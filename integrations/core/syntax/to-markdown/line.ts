import type { Element, RootContent } from 'hast';
import { INLINE } from '../outline.ts';
import { attribute, childElements, isElement } from '../tree.ts';

type Emphasis = 'strong' | 'em' | 'del';

const EMPHASES = new Map<string, Emphasis>([
  ...['b', 'strong'].map((tag) => [tag, 'strong'] as const),
  ...['em', 'i', 'mark', 'u'].map((tag) => [tag, 'em'] as const),
  ...['del', 's', 'strike'].map((tag) => [tag, 'del'] as const),
]);
const CODE = new Set(['code', 'kbd', 'samp', 'tt', 'var', 'pre']);
const SPACES = /[\t\n\v\f\r ]{2,}|[\t\n\v\f\r]/g;
const MARKUP = /[\\`*[<~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|:(?=\/\/)|(?<=www)\./giu;
const MAY_BE_MARKUP = /[\\`*[<~_&]|:\/|www/i;

export const isInline = ({ tagName }: Element): boolean =>
  INLINE.has(tagName) || tagName === 'video' || tagName === 'source';

/** A part of a line. Text is not escaped yet, and an emphasis has no delimiters, since both depend on their neighbours. */
interface Piece {
  is: 'text' | 'code' | 'markup' | Emphasis;
  value: string;
}

/** The elements that a piece stands in. */
type Around = readonly (Emphasis | 'a')[];

/** Content as inline Markdown, with only the white space that a browser shows. A line break is a bare `\n`. */
export function lineOf(nodes: readonly RootContent[]): string {
  return written(piecesOf(nodes, []), []).replace(/^[ \n]+|(?<![ \n])[ \n]+$/g, '');
}

function piecesOf(nodes: readonly RootContent[], around: Around, pieces: Piece[] = []): Piece[] {
  const add = (is: Piece['is'], value: string): void => {
    const last = pieces.at(-1);
    if (last?.is === is && (is === 'text' || is === 'code')) last.value += value;
    else if (value) pieces.push({ is, value });
  };
  const endLine = (): void => {
    if (!/\n *$/.test(pieces.at(-1)?.value.slice(-2) ?? '')) add('text', '\n');
  };
  /** The space at the ends of an element goes outside its delimiters. */
  const addAround = (node: Element, name: Around[number], piece: (inner: string) => Piece): void => {
    const within = [...around, name];
    const whole = written(piecesOf(node.children, within), within);
    const inner = whole.trim();
    const start = inner ? whole.indexOf(inner) : whole.length;
    add('text', whole.slice(0, start));
    if (inner) pieces.push(piece(inner));
    add('text', whole.slice(start + inner.length));
  };

  for (const node of nodes) {
    if (node.type === 'text') add('text', node.value.replace(SPACES, ' '));
    if (node.type !== 'element') continue;
    const { tagName } = node;
    const emphasis = EMPHASES.get(tagName);
    const isBlock = !isInline(node);
    if (isBlock) endLine();
    if (tagName === 'br') add('text', '\n');
    else if (CODE.has(tagName)) add('code', codeTextOf(node).replace(SPACES, ' '));
    else if (tagName === 'img') add('markup', `![${label(attribute(node, 'alt'))}]${target(node, 'src')}`);
    else if (tagName === 'video' && !around.includes('a')) add('markup', videoOf(node));
    else if (tagName === 'a' && attribute(node, 'href') !== undefined && !around.includes('a'))
      addAround(node, 'a', (inner) => ({ is: 'markup', value: linkOf(node, inner) }));
    else if (emphasis && !around.includes(emphasis)) addAround(node, emphasis, (value) => ({ is: emphasis, value }));
    else {
      if (tagName === 'q') add('text', '"');
      piecesOf(node.children, around, pieces);
      if (tagName === 'q') add('text', '"');
    }
    if (isBlock) endLine();
  }
  return pieces;
}

function written(pieces: readonly Piece[], around: Around): string {
  let [line, last] = ['', ''];
  for (const [index, { is, value }] of pieces.entries()) {
    const next = pieces[index + 1];
    let text = value;
    if (is === 'text') {
      text = escaped(value.replace(/ {2,}/g, ' ').replace(/ ?\n ?/g, '\n'), around.includes('a'));
      if (next?.is === 'markup' && text.endsWith('!')) text = `${text.slice(0, -1)}\\!`;
    } else if (is === 'code') text = codeSpan(value, around);
    else if (is !== 'markup') text = emphasised(is, value, around, last, next?.is === 'text' ? next.value : '');
    line += text;
    last = text;
  }
  return line;
}

function escaped(text: string, isInBrackets: boolean): string {
  const safe = MAY_BE_MARKUP.test(text) ? text.replace(MARKUP, '\\$&') : text;
  return isInBrackets ? safe.replaceAll(']', '\\]') : safe;
}

const label = (text = ''): string => escaped(text.replace(SPACES, ' '), true);

// They test one code unit, since parsers disagree on what lies beyond the first plane.
const [WORD, LETTER] = [/[^\s\p{P}\p{S}]/u, /[\p{L}\p{N}]/u];

/** Where Markdown would not take the delimiters for what they are, it is written as HTML. */
function emphasised(kind: Emphasis, inner: string, around: Around, before: string, after: string): string {
  // An inner one has another character, so that no two runs of delimiters meet.
  const mark = kind === 'del' ? '~' : around.includes('em') || around.includes('strong') ? '_' : '*';
  const holds = (outside: string, inside: string): boolean =>
    !WORD.test(outside) || (mark !== '_' && LETTER.test(inside));
  if (!holds(before.slice(-1), inner.charAt(0)) || !holds(after.charAt(0), inner.slice(-1)) || before.endsWith(mark))
    return `<${kind}>${inner}</${kind}>`;
  const delimiter = kind === 'em' ? mark : mark + mark;
  return delimiter + inner + delimiter;
}

/** Backticks that the code does not hold. */
export function fenceFor(code: string, least: number): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function codeSpan(code: string, around: Around): string {
  // The first would end a cell of a table, and the second would make a definition of a link.
  if (code.includes('\\|') || (around.includes('a') && code.includes(']:')))
    return `<code>${escaped(code, true)}</code>`;
  const isPadded = /^`|`$/.test(code) || (code.startsWith(' ') && code.endsWith(' ') && code.trim() !== '');
  const fence = fenceFor(code, 1);
  return isPadded ? `${fence} ${code} ${fence}` : fence + code + fence;
}

export function codeTextOf(node: RootContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  return node.tagName === 'br' ? '\n' : node.children.map(codeTextOf).join('');
}

function linkOf(anchor: Element, inner: string): string {
  const href = attribute(anchor, 'href') ?? '';
  const isBare = /^[a-z][a-z+.-]+:[^\s<>]+$/i.test(href) && !anchor.properties.title && inner === label(href);
  return isBare ? `<${href}>` : `[${inner}]${target(anchor, 'href')}`;
}

function videoOf(video: Element): string {
  const source = [video, ...childElements(video, 'source')].find(({ properties }) => properties.src);
  const words = label(codeTextOf(video)).trim();
  return isElement(source) ? `[${words || label(attribute(source, 'src'))}]${target(source, 'src')}` : words;
}

function target(element: Element, name: string): string {
  const quoted = (text: string, delimiters: RegExp): string =>
    text
      .replace(SPACES, ' ')
      .replace(/\\|&(?=#?\w+;)/g, '\\$&')
      .replace(delimiters, '\\$&');
  const [address, title] = [quoted(attribute(element, name) ?? '', /[<>()]/g), attribute(element, 'title')];
  return `(${/^$|[^!-\uffff]/.test(address) ? `<${address}>` : address}${title ? ` "${quoted(title, /"/g)}"` : ''})`;
}
