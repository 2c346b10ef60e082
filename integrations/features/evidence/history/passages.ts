import { groupBy, once } from '../../../core/collections.ts';

interface Line {
  text: string;
  indent: number;
  /** A `remark` is a comment, or a decorator or tag: whatever speaks of the code below it. */
  kind: 'blank' | 'remark' | 'docstring' | 'code';
}

const REMARK = /^(?:\/[/*]|[#*@;%]|--|<!--|\[[A-Z].*\]$)/;
const ENCLOSED = /^[ \t]*(?:\/\*[^]*?(?:\*\/|(?![^]))|r?("""|''')[^]*?(?:\1|(?![^])))/gm;
const IMPORTS = /^(?:import|from|use|using|package|require)\b/;
/** Goes on with the statement above it, though it is not indented. */
const CONTINUES = /^(?:[{})\]]|<\/|(?:end|fi|done|esac|else|elif|except|finally|rescue)\b)/;

/**
 * Gives the code that some citing lines speak for, without white space. It is found by indentation, so it is the same
 * in any language and needs no parser for each earlier version. An empty line stands for the whole file.
 */
export function passageFinder(text: string): (citing: readonly string[]) => string {
  const parsed = once(() => {
    const lines = linesOf(text);
    return { lines, places: groupBy(lines.keys(), (at) => lines[at]?.text) };
  });
  return (citing) => {
    const { lines, places } = parsed();
    const passages = citing.includes('')
      ? [lines]
      : [...new Set(citing)]
          .flatMap((line) => places.get(line) ?? [])
          .map((at) => lines.slice(...passageAt(lines, at)));
    return passages
      .map((passage) => passage.map((line) => line.text.replace(/\s+/g, '')).join(''))
      .sort()
      .join('\n');
  };
}

function linesOf(text: string): Line[] {
  const enclosed = [...text.matchAll(ENCLOSED)];
  let next = 0;
  return Array.from(text.matchAll(/[^\n]*\n?/g), ({ 0: whole, index }): Line => {
    const endOf = (match?: RegExpExecArray): number => (match ? match.index + match[0].length : Infinity);
    while (endOf(enclosed[next]) <= index) next++;
    const around = (enclosed[next]?.index ?? Infinity) <= index ? enclosed[next] : undefined;
    // All lines of a block comment stand where it opens.
    const [trimmed, indent] = [whole.trim(), (around?.[0] ?? whole).search(/\S/)];
    if (around) return { text: trimmed, indent, kind: around[1] ? 'docstring' : 'remark' };
    return { text: trimmed, indent, kind: !trimmed ? 'blank' : REMARK.test(trimmed) ? 'remark' : 'code' };
  });
}

function passageAt(lines: readonly Line[], at: number): [number, number] {
  const { kind, indent } = lines[at] as Line;
  if (kind === 'code') return [remarksAbove(lines, at), endOfStatement(lines, at)];
  const whole: [number, number] = [0, lines.length];
  const around = (): [number, number] => {
    const head = lines.findLastIndex((line, index) => index < at && line.kind === 'code' && line.indent < indent);
    return head === -1 ? whole : [head, endOfStatement(lines, head)];
  };
  if (kind === 'docstring') return around();

  const first = lines.findIndex((line, index) => index > at && line.kind === 'code');
  const below = lines[first];
  if (!below || below.indent < indent) return around();
  const opensFile = !lines.slice(0, at).some((line) => line.kind === 'code');
  const standsApart = lines.slice(at, first).some((line) => line.kind === 'blank');
  if (opensFile && (standsApart || IMPORTS.test(below.text))) return whole;

  let end = endOfStatement(lines, first);
  // A comment above a plain line speaks for its paragraph.
  if (end === first + 1)
    while (lines[end]?.kind === 'code' && lines[end]?.indent === below.indent) end = endOfStatement(lines, end);
  return [remarksAbove(lines, at), end];
}

function remarksAbove(lines: readonly Line[], at: number): number {
  let start = at;
  while (lines[start - 1]?.kind === 'remark') start--;
  return start;
}

function endOfStatement(lines: readonly Line[], head: number): number {
  const { indent } = lines[head] as Line;
  let end = head + 1;
  for (let at = end, line; (line = lines[at]); at++) {
    if (line.indent > indent || (line.indent === indent && CONTINUES.test(line.text))) end = at + 1;
    else if (line.kind === 'code') break;
  }
  return end;
}
