import type { Nodes, Root } from 'mdast';
import type { Span } from '../../span.ts';
import { messageOf } from '../../usage-error.ts';
import { ALLOWED_TAGS } from '../allowed-html.ts';
import { codeTest } from '../dialects/code-spans.ts';
import { DOLLAR_PAIR } from '../markdown/literals.ts';
import type { Parser } from '../markdown/parsers.ts';
import type { Notice } from '../notices.ts';
import { eachNode, spanOf } from '../tree.ts';
import { straysIn } from './strays.ts';
import { wrapperLinesIn } from './fences.ts';

/** What generators accept beside MDX proper. Each is parsed as an empty expression, and then read from the source. */
const BESIDE_MDX = new RegExp(
  [
    /<!--(?:(?!<!--)[^])*?-->/,
    /\{#[^\s{}]+\}(?=[ \t#]*$)/,
    /<(?:[a-z][a-z\d+.-]+:\/\/|mailto:|[\w.+-]+@)[^\s<>]+>/,
    /<(?:br|hr|wbr|img)(?:\s[^<>{}]*)?(?<!\/)>(?!\s*<\/(?:br|img)>)/,
    // A partial that is included inside a component brings its imports with it.
    /import (?<=^[ \t]+import )[^\n]+ from ['"][^\n'"]+['"];?$/,
    DOLLAR_PAIR,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const TAG = /(?:(?<=^([ \t]*))|)<\/?([A-Za-z][\w.]*)(?:\s[^<>]*)?>/my;
const HIDDEN: Record<string, string> = { '<': '\ufdd8', '{': '\ufdd9' };
const reveal = (text: string): string => text.replaceAll('\ufdd8', '<').replaceAll('\ufdd9', '{');

/** Each fault costs another parse, so this many characters are parsed at most. */
const BUDGET = 3_000_000;
const MOST_FAULTS = 200;
/** Even to fail, Sätteri reads the text once for each fault, so a longer text is scanned first. */
const LONG_TEXT = 100_000;

export interface Parsed {
  /** Absent where the faults are too many. */
  tree?: Root;
  fault?: Notice;
}

/** Parses MDX, setting aside each place at which the parser stops. Positions hold, since no length changes. */
export function parseTolerantly(source: string, parse: Parser, check: (tree: Root) => void): Parsed {
  const unhidden = swapped(source, wrapperLinesIn(source), blank);
  let text = unhidden;
  let masks = besideMdxIn(text);
  let fault: Notice | undefined;
  const early = text.length > LONG_TEXT ? straysIn(text, masks) : [];
  if (early.length > MOST_FAULTS) {
    fault = noticeOf(`${early.length} brackets and braces open no tag or expression`, early[0] ?? 0);
    ({ text, masks } = setAside(early, text, masks));
  }
  for (let left = Math.min(MOST_FAULTS, 5 + BUDGET / text.length); left > 0; left -= 1) {
    const masked = swapped(text, masks, (written) => `{${blank(written.slice(1, -1))}}`);
    let tree: Root;
    try {
      tree = parse(masked);
    } catch (error) {
      const start = culpritOf(error, masked);
      // The first fault brings out all that a scan can find, and the parser names the few that are left.
      const strays = fault ? [] : straysIn(text, masks);
      fault ??= noticeOf(error, Math.max(0, start));
      if (start === -1 && strays.length === 0) break;
      ({ text, masks } = setAside(strays.length > 0 ? strays : [start], text, masks));
      continue;
    }
    check(tree);
    if (masks.length === 0 && text === unhidden) return { tree, fault };
    const expressions = new Set<number>();
    eachNode<Nodes>(tree, (node) => {
      if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') expressions.add(spanOf(node).start);
      if (text === unhidden) return;
      for (const holder of [node, ...('attributes' in node && Array.isArray(node.attributes) ? node.attributes : [])])
        for (const [key, value] of Object.entries(holder))
          if (typeof value === 'string') Object.assign(holder, { [key]: reveal(value) });
    });
    // A mask that fell in an address, an attribute or a script is taken off again.
    if (masks.every(({ start }) => expressions.has(start))) return { tree, fault };
    masks = masks.filter(({ start }) => expressions.has(start));
  }
  return { fault: fault ?? noticeOf('It is too intricate', 0) };
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** `text` with each of the spans, which are in order, swapped for something of the same length. */
function swapped(text: string, spans: readonly Span[], swap: (written: string) => string): string {
  let [result, at] = ['', 0];
  for (const { start, end } of spans)
    [result, at] = [result + text.slice(at, start) + swap(text.slice(start, end)), end];
  return result + text.slice(at);
}

function besideMdxIn(text: string): Span[] {
  const [isCode, pattern, spans] = [codeTest(text), new RegExp(BESIDE_MDX), [] as Span[]];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (isCode(match.index)) pattern.lastIndex = match.index + 1;
    else spans.push({ start: match.index, end: pattern.lastIndex });
  }
  return spans;
}

/** Masks the real tags among these places, which are in order, and hides the `<` or `{` of the others. */
function setAside(starts: number[], text: string, masks: Span[]): { text: string; masks: Span[] } {
  const closed = new Set(Array.from(text.matchAll(/<\/([\w.]+)>/g), ([, name = '']) => name));
  const [masked, covered] = [new Set(masks.map(({ start }) => start)), new Uint8Array(text.length)];
  const [tags, hidden]: [Span[], Span[]] = [[], []];
  for (const start of starts) {
    if (covered[start]) continue;
    const tag = masked.has(start) ? undefined : realTagAt(text, start, closed);
    const span = tag ?? { start, end: start + 1 };
    (tag ? tags : hidden).push(span);
    covered.fill(1, span.start, span.end);
  }
  return {
    text: swapped(text, hidden, (character) => HIDDEN[character] ?? character),
    masks: [...masks.filter(({ start, end }) => !covered[start] && !covered[end - 1]), ...tags].sort(
      (a, b) => a.start - b.start,
    ),
  };
}

/** A tag of HTML or a component, as opposed to a word in angle brackets such as `<name>` or `List<String>`. */
function realTagAt(text: string, start: number, closed: Set<string>): Span | undefined {
  TAG.lastIndex = start;
  const [tag, indent, name = ''] = TAG.exec(text) ?? [];
  if (!tag) return undefined;
  const isPaired = closed.has(name) || tag.includes('=');
  const opensLine = indent !== undefined;
  const isReal = /^[A-Z][a-z]/.test(name) ? isPaired || opensLine : isPaired && ALLOWED_TAGS.includes(name);
  return isReal ? { start, end: start + tag.length } : undefined;
}

/** The offset of the `<` or `{` that the parser could not get past, or -1. */
function culpritOf(error: unknown, text: string): number {
  const message = messageOf(error);
  const offsetOf = (line: unknown, column: unknown): number =>
    text.split('\n', Number(line) - 1).reduce((sum, { length }) => sum + length + 1, 0) + Number(column) - 1;
  // Sätteri opens its message with the place, and remark has it in fields.
  const [, line, column] = /^(\d+):(\d+)/.exec(message) ?? [];
  const place: { line?: unknown; column?: unknown } = line ? { line, column } : Object(error);
  const opening = /` \((\d+):(\d+)/.exec(message);
  const closer = /^[\d: ]*Unexpected closing tag `<\/([^>]*)>/.exec(message)?.[1];
  const stopped = offsetOf(place.line, place.column);
  const isStrayCloser = closer !== undefined && !text.slice(0, stopped).includes(`<${closer}`);
  if (opening && !isStrayCloser) return offsetOf(opening[1], opening[2]);
  if (Number.isNaN(stopped)) return -1;
  if (text.charAt(stopped) === '<' && !/expression/.test(message)) return stopped;
  return text.lastIndexOf(/expression/.test(message) ? '{' : '<', stopped);
}

function noticeOf(error: unknown, start: number): Notice {
  const cause = messageOf(error)
    .replace(/^\d+:\d+: | \((?:[\d:-]+|mdx[\w:-]+|note: .*)\)| with (?:oxc|acorn)/g, '')
    .replace(/\.$/, '');
  return {
    message: `This is not valid MDX, so the page may not be what was meant. ${cause}.`,
    hint: 'Close the tag or the brace. To show a "<" or a "{", put a backslash before it.',
    span: { start, end: start + 1 },
  };
}
