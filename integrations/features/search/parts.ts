import { extname } from 'node:path';
import { type Cache, cached, keep, NO_CACHE } from '../../core/cache.ts';
import { sha256 } from '../../core/hash.ts';
import { startThread, threadsFor } from '../../core/threads.ts';
import { close, type IndexedPage, indexOf } from './indexer.ts';
import { type Index, joinIndexes } from './joining/join.ts';
import { shardOf } from './keys.ts';

/** In characters of HTML. Pagefind needs about fifty bytes of memory for each. */
const PART_SIZE = { least: 800_000, most: 2_400_000 };
/** Past the least size, one page in this many ends a part. */
const PAGES_PER_END = 40;
/** With fewer, Pagefind is done before the pages are. */
const PARTS_PER_INDEXER = 6;
const MOST_INDEXERS = 3;

/** Pagefind's index of the pages, made a part at a time so that it needs little memory, and an edit redoes one part. */
export async function indexInParts(
  pages: Iterable<IndexedPage>,
  language: string,
  cache: Cache,
  size = PART_SIZE,
): Promise<Index> {
  const parts = Array.from(partsOf(pages, size), (pages) => ({
    pages,
    key: `search:${language}:${sha256(pages.map(({ url, content }) => sha256(url) + sha256(content)).join(''))}`,
  }));
  for (const { key } of parts) keep(cache, key);
  const wholeKey = `search:${sha256(parts.map(({ key }) => key).join())}`;
  return cached(parts.length > 1 ? cache : NO_CACHE, wholeKey, async () => {
    const indexes = parts.map(({ key }) => cache.get<Index>(key));
    const due = [...parts.entries()].filter(([at]) => !indexes[at]);
    const [indexers, untaken] = [indexersFor(due.length), due.values()];
    const work = async (indexer: Indexer): Promise<void> => {
      for (const [at, { pages, key }] of untaken) {
        indexes[at] = await indexer.indexOf({ pages: pages.splice(0), language });
        cache.set(key, indexes[at]);
      }
    };
    try {
      // Two parts for each, so that Pagefind has work while this thread is busy with pages.
      await Promise.all([...indexers, ...indexers].map(work));
    } finally {
      await Promise.all(indexers.map((indexer) => indexer.close()));
    }
    const [first = new Map<string, Uint8Array>(), ...others] = indexes.filter((index) => index !== undefined);
    return joinIndexes([first, ...others]);
  });
}

interface Indexer {
  indexOf: typeof indexOf;
  close(): Promise<void>;
}

/** A Pagefind process uses one core, and its library drives one process from each thread. */
function indexersFor(parts: number): Indexer[] {
  const wanted = Math.min(MOST_INDEXERS, parts / PARTS_PER_INDEXER);
  const count = wanted < 2 ? 1 : threadsFor(wanted - 1) + 1;
  if (count === 1) return [{ indexOf, close }];
  const filename = new URL(`indexer${extname(import.meta.url)}`, import.meta.url).href;
  return Array.from({ length: count }, () => {
    const thread = startThread();
    return {
      indexOf: (part) => thread.run(part, { filename, name: 'indexOf' }),
      close: () => thread.run(undefined, { filename, name: 'close' }).finally(() => thread.destroy()),
    };
  });
}

/** A part ends at a page that its URL picks, so that a longer or a new page seldom moves the ends after it. */
function* partsOf(pages: Iterable<IndexedPage>, { least, most }: typeof PART_SIZE): Generator<IndexedPage[]> {
  let [part, size]: [IndexedPage[], number] = [[], 0];
  for (const page of pages) {
    part.push(page);
    size += page.content.length;
    if (size < (shardOf(page.url, PAGES_PER_END) === 0 ? least : most)) continue;
    yield part;
    [part, size] = [[], 0];
  }
  if (part.length > 0) yield part;
}
