import { distance } from 'fastest-levenshtein';
import { firstWhere, sortBy } from './collections.ts';

/** The inside of a character class for scripts that are written without spaces. */
export const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー';

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character) : text;
}

/** One ASCII character as a URL spells it. `encodeURIComponent` would leave brackets and quotes as they are. */
export function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  const lastSpace = cut.lastIndexOf(' ');
  return (lastSpace > length * 0.7 ? cut.slice(0, lastSpace) : cut).replace(/[.,;:]?$/, '…');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const numbersIn = (text: string): string =>
  text
    .match(/\d+/g)
    ?.map((digits) => digits.replace(/^0+/, ''))
    .join() ?? 'none';

/** The candidates close enough to be what was meant, best first. Another number names another thing. */
export function nearest(wanted: string, candidates: Iterable<string>, most = 1): string[] {
  const lower = wanted.toLowerCase();
  const numbers = numbersIn(wanted);
  const tolerance = Math.min(wanted.length - 1, Math.max(2, Math.floor(wanted.length / 3)));
  return [...candidates]
    .filter((candidate) => Math.abs(candidate.length - wanted.length) <= tolerance)
    .map((candidate) => ({ candidate, cost: distance(lower, candidate.toLowerCase()) }))
    .filter(({ cost }) => cost <= tolerance)
    .filter(({ candidate }) => numbers === 'none' || ['none', numbers].includes(numbersIn(candidate)))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

const NEIGHBOURS = 12;

/**
 * For many searches among many candidates: gives the few worth comparing with a text. A slip leaves a name's start or
 * its end as it was, so those are its neighbours in the order of either.
 */
export function shortlister(candidates: readonly string[]): (wanted: string) => readonly string[] {
  if (candidates.length <= 4 * NEIGHBOURS) return () => candidates;
  const forwards = (text: string): string => `${numbersIn(text)} ${text.toLowerCase()}`;
  const backwards = (text: string): string => [...text.toLowerCase()].reverse().join('');
  const orders = [forwards, backwards].map((keyOf) => ({ keyOf, sorted: sortBy(candidates, keyOf) }));
  return (wanted) =>
    orders.flatMap(({ keyOf, sorted }) => {
      const key = keyOf(wanted);
      const at = firstWhere(sorted, (one) => keyOf(one) >= key);
      return sorted.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS);
    });
}

/** A sentence to open a hint with, or nothing when no candidate is near. */
export function didYouMean(wanted: string, candidates: Iterable<string>): string {
  const [best] = nearest(wanted, candidates);
  return best === undefined ? '' : `Did you mean "${best}"? `;
}

export function decodeHref(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A line of text as Markdown that shows as typed. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<~$]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)|(?<= )#(?=#*$)/g, '\\$&');
}

/** A name as one segment of a URL. */
export function slugOf(name: string): string {
  const slug = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return [...slug.replace(/^[-_]+|-+$/g, '')].slice(0, 70).join('');
}

/** As `matchAll`, which copies its pattern at each call. For a global pattern and many short texts. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text)); pattern.lastIndex += match[0] ? 0 : 1) matches.push(match);
  return matches;
}
