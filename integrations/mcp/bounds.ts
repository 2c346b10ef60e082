import { isRecord } from '../core/collections.ts';
import { truncate } from '../core/text.ts';
import { UsageError } from '../core/usage-error.ts';

/** In characters. Together they stay well inside what clients accept from one call. */
const [PAGE_LENGTH, DATA_LENGTH] = [20_000, 30_000];
/** Ever tighter limits on the entries of a list and the length of a text. */
const STEPS = [400, 200, 140, 100, 70, 50, 35, 25, 18, 12, 8, 4, 2].map((items) => ({ items, length: items * 100 }));
const MOST_KEYS = 40;
const MOST_NOTES = 8;

/** One page of a long text, which ends at a line where it can. */
export function pageOf(text: string, offset: number): { page: string; next_offset?: number } {
  if (offset > text.length)
    throw new UsageError(`The offset ${offset} is past the end. The text has ${text.length} characters.`);
  if (text.length - offset <= PAGE_LENGTH) return { page: text.slice(offset) };
  const most = text.slice(offset, offset + PAGE_LENGTH).replace(/[\ud800-\udbff]$/, '');
  const lineEnd = most.lastIndexOf('\n') + 1;
  const page = lineEnd > PAGE_LENGTH / 2 ? most.slice(0, lineEnd) : most;
  return { page, next_offset: offset + page.length };
}

/** The same data, cut until it fits, with a sentence for each cut. It keeps its shape, so its schema still holds. */
export function fitted(data: object): { data: object; cuts: string[] } {
  const fits = (value: unknown): boolean => JSON.stringify(value).length <= DATA_LENGTH;
  if (fits(data)) return { data, cuts: [] };
  for (const step of STEPS) {
    const cuts = new Map<string, string>();
    const smaller = shrink(data, '', step, cuts) as object;
    if (fits(smaller)) return { data: smaller, cuts: [...cuts.values()].slice(0, MOST_NOTES) };
  }
  throw new UsageError('The answer is too large to send, even when cut. Read the file itself.');
}

function shrink(value: unknown, name: string, step: (typeof STEPS)[number], cuts: Map<string, string>): unknown {
  const { items, length } = step;
  const noteCut = (what: string): void => void cuts.set(name, `"${truncate(name, 100)}" ${what}.`);
  if (typeof value === 'string') {
    if (value.length > length) noteCut(`is cut at ${length} characters`);
    return truncate(value, length);
  }
  if (Array.isArray(value)) {
    if (value.length > items) noteCut(`has only the first ${items} of ${value.length} entries`);
    return value.slice(0, items).map((item) => shrink(item, `${name}[]`, step, cuts));
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value);
  if (entries.length > MOST_KEYS) noteCut(`has only the first ${MOST_KEYS} of ${entries.length} keys`);
  return Object.fromEntries(
    entries.slice(0, MOST_KEYS).map(([key, item]) => [key, shrink(item, name ? `${name}.${key}` : key, step, cuts)]),
  );
}
