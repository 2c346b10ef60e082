import { groupBy, memoize, once } from '../../core/collections.ts';
import type { Document } from '../../core/model/document.ts';
import { type ProseMatch, searchProse } from '../../core/syntax/prose.ts';
import { CJK, collapseSpace, escapeRegExp, matchesIn } from '../../core/text.ts';

// Korean is spaced, but its particles join the word before them.
const LETTER = `[[\\p{L}\\p{M}\\p{N}_]--[${CJK}\\p{sc=Hangul}]]`;
const TWO_LETTERS = new RegExp(`^(?:${LETTER}{2}|\\p{sc=Hangul}{2})$`, 'v');
const TWO_UNSPACED = new RegExp(`^[${CJK}]{2}$`, 'u');
const ADDRESS = /:\/\/|\w@\w|\w\.[a-z]{2,5}\b|\/[^/]+\//;
const REACH = 24;

const wordIn = (text: string): string => collapseSpace(text).normalize();

/** The form under which a phrase is looked up, whatever its case and line breaks. */
export function wordKey(text: string): string {
  return wordIn(text).toLowerCase();
}

/** `IT` is not "it": a word in capitals matches only itself. */
export function agreesInCase(word: string, found: string): boolean {
  return word !== word.toUpperCase() || word.length < 2 || wordIn(found) === wordIn(word);
}

// Keyed by pattern too, so that a document is searched again only when it or the words change.
const searches = memoize<Document, Map<string, ProseMatch[]>>(() => new Map());

/** A pattern with every letter of Unicode is slow to compile, so it is used only where one without would end a match inside a word. */
function patternsOf(phrases: readonly string[], suffix: string) {
  const spellings = [...new Set(phrases.flatMap((phrase) => [phrase.normalize('NFC'), phrase.normalize('NFD')]))];
  const anyOf = (some: string[]): string =>
    some
      .sort((a, b) => b.length - a.length)
      .map((phrase) => escapeRegExp(phrase).replaceAll(' ', '\\s+'))
      .join('|');
  // With the phrases grouped by their first letter, most places in a text are ruled out in one step.
  const byInitial = groupBy(spellings, (phrase) => /^\w?/.exec(phrase)?.[0].toLowerCase() ?? '');
  const words = [...byInitial].flatMap(([initial, some]) =>
    initial ? `${initial}(?:${anyOf(some.map((phrase) => phrase.slice(1)))})` : [],
  );
  const alternatives = [words.length > 0 ? `(?<!\\w)(?:${words.join('|')})` : '', anyOf(byInitial.get('') ?? [])];
  const source = `(${alternatives.filter(Boolean).join('|')})${suffix}`;
  const endingAt = (letter: string) => once(() => new RegExp(`${source}(?:(?<!${letter})|(?!${letter}))`, 'giv'));
  const [narrow, wide] = [endingAt('\\w'), endingAt(LETTER)];
  const search = <Found>(find: (pattern: RegExp) => Found[], matchOf: (found: Found) => RegExpExecArray): Found[] => {
    const found = find(narrow());
    return found.map(matchOf).some(endsInWord) ? find(wide()) : found;
  };
  return { source, search };
}

function endsInWord({ 0: found, index, input }: RegExpExecArray): boolean {
  const [next = ''] = input.slice(index + found.length, index + found.length + 2);
  return next !== ' ' && TWO_LETTERS.test(`${[...found].at(-1)}${next}`);
}

/** Finds phrases in plain text, as `wordSearch` does in prose. It gives them without `suffix`. */
export function phraseSearch(phrases: readonly string[], suffix: string): (text: string) => string[] {
  const patterns = once(() => patternsOf(phrases, suffix));
  return (text) =>
    phrases.length === 0
      ? []
      : patterns()
          .search(
            (pattern) => matchesIn(text, pattern),
            (match) => match,
          )
          .flatMap((match) => (standsAlone(match, text) && match[1]) || []);
}

/** Finds phrases as whole words, in any case, longest first. The first group of a match is the phrase without `suffix`. */
export function wordSearch(phrases: readonly string[], skip: number, suffix = '') {
  const { source, search } = patternsOf(phrases, suffix);
  const key = `${skip} ${source}`;
  return (document: Document): ProseMatch[] => {
    if (phrases.length === 0) return [];
    const held = searches(document);
    const matches =
      held.get(key) ??
      search(
        (pattern) => [...searchProse(document, pattern, skip)],
        ({ match }) => match,
      ).filter(({ match, block }) => standsAlone(match, block.text));
    held.set(key, matches);
    return matches;
  };
}

function standsAlone(match: RegExpExecArray, text: string): boolean {
  const [start, end] = [match.index, match.index + match[0].length];
  if (start > 0 && TWO_LETTERS.test(text.slice(start - 1, start + 1))) return false;
  return !isInAddress(text, start, end) && isWordEdge(text, start) && isWordEdge(text, end);
}

/** Whether a word is part of a URL, a path or a file name. */
function isInAddress(text: string, start: number, end: number): boolean {
  const [before = ''] = /[!-~]*$/.exec(text.slice(Math.max(0, start - 4 * REACH), start)) ?? [];
  const [after = ''] = /^[!-~]*/.exec(text.slice(end, end + REACH)) ?? [];
  return Boolean(before || after) && ADDRESS.test(`${before}x${after}`);
}

let segmenter: Intl.Segmenter | undefined;

// Where no space divides words, a dictionary does: 京都 is no word of 東京都.
function isWordEdge(text: string, at: number): boolean {
  if (at === 0 || !TWO_UNSPACED.test(text.slice(at - 1, at + 1))) return true;
  const from = Math.max(0, at - REACH);
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  return segmenter.segment(text.slice(from, at + REACH)).containing(at - from)?.index === at - from;
}
