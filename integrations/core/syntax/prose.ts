import type { Span } from '../span.ts';
import { matchesIn } from '../text.ts';

/** What a stretch of text sits inside, as bits. */
export const Within = {
  code: 1,
  link: 2,
  heading: 4,
  quotation: 8,
  aside: 16,
  insertion: 32,
  deletion: 64,
  table: 128,
  term: 256,
  machineLayer: 512,
  /** A folio page's title block. */
  header: 1024,
} as const;

/** A paragraph, heading, list item or cell. Code blocks are not prose. */
export interface ProseBlock extends Span {
  tag: string;
  text: string;
  /** Four numbers per text node, packed to keep large projects small: offset in `text`, source start, source end, `Within` bits. */
  runs: number[];
}

export interface ProseMatch {
  match: RegExpExecArray;
  block: ProseBlock;
  span: Span;
  within: number;
  /** Whether the source at `span` is the matched text itself, so that an edit may replace it. */
  exact: boolean;
}

export interface Run extends Span {
  offset: number;
  text: string;
  within: number;
}

export function runsOf({ runs, text }: ProseBlock): Run[] {
  const unpacked: Run[] = [];
  for (let at = 0; at < runs.length; at += 4) {
    const offset = runs[at] ?? 0;
    unpacked.push({
      offset,
      start: runs[at + 1] ?? 0,
      end: runs[at + 2] ?? 0,
      within: runs[at + 3] ?? 0,
      text: text.slice(offset, runs[at + 4]),
    });
  }
  return unpacked;
}

/** The block's text with the skipped runs blanked out, so that offsets hold and no phrase spans a gap. */
export function visibleText(block: ProseBlock, skip: number): string {
  if (!block.runs.some((value, index) => index % 4 === 3 && value & skip)) return block.text;
  return runsOf(block)
    .map((run) => (run.within & skip ? '\ufffc'.repeat(run.text.length) : run.text))
    .join('');
}

/** Every match of a global pattern in a document's prose, outside the contexts in `skip`, with its place in the source. */
export function* searchProse(
  document: { text: string; prose: readonly ProseBlock[] },
  pattern: RegExp,
  skip: number = Within.code,
): Generator<ProseMatch> {
  for (const block of document.prose) {
    if (block.text.search(pattern) === -1) continue;
    const [first, ...later] = runsOf(block);
    if (!first) continue;
    let [run, next, locate] = [first, 0, locator(document.text, first)];
    for (const match of matchesIn(visibleText(block, skip), pattern)) {
      for (let ahead = later[next]; ahead && ahead.offset <= match.index; ahead = later[++next]) {
        [run, locate] = [ahead, locator(document.text, ahead)];
      }
      yield { match, block, within: run.within, ...locate(match) };
    }
  }
}

/** Places a run's matches, which must come in order. Escapes and entities lengthen the source, so it counts occurrences. */
function locator(source: string, run: Run): (match: RegExpExecArray) => Pick<ProseMatch, 'span' | 'exact'> {
  const written = source.slice(run.start, run.end);
  let counted: Map<string, [inText: number, inSource: number]> | undefined;
  const count = (needle: string, index: number): number => {
    counted ??= new Map();
    let [seen, found] = counted.get(needle) ?? [run.text.indexOf(needle), written.indexOf(needle)];
    while (seen < index && found !== -1)
      [seen, found] = [run.text.indexOf(needle, seen + 1), written.indexOf(needle, found + 1)];
    counted.set(needle, [seen, found]);
    return found;
  };
  const isVerbatim = written === run.text;
  return (match) => {
    const index = match.index - run.offset;
    const [needle = ''] = run.text.slice(index, index + match[0].length).split('\n');
    const found = isVerbatim || !needle ? index : count(needle, index);
    if (found === -1) return { span: { start: run.start, end: run.end }, exact: false };
    const start = run.start + found;
    return { span: { start, end: start + needle.length }, exact: needle === match[0] };
  };
}
