import { gunzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { Tinypool } from 'tinypool';
import { afterEach, expect, test, vi } from 'vitest';
import { memoryCache, NO_CACHE } from '../../../integrations/core/cache.ts';
import { CborReader } from '../../../integrations/features/search/joining/cbor.ts';
import { indexInParts } from '../../../integrations/features/search/parts.ts';

const WHOLE = { least: Infinity, most: Infinity };
const SMALL = { least: 20_000, most: 60_000 };

const word = fc.oneof(
  fc.stringMatching(/^[a-f]{1,3}$/),
  fc.constantFrom('love', 'löve', 'lové', 'naïve', 'C#', 'C++', 'жук', '語', '𠮷', 'ｚ', 'snake_case', '1000'),
);
const pages = (
  await fc.sample(fc.tuple(word, fc.array(word, { minLength: 150, maxLength: 300 }), fc.nat(300)), {
    seed: 7,
    numRuns: 330,
  })
).map(([title, words, kind], index) => ({
  url: `/page-${index}/`,
  content: `<html lang="en"><head><meta data-pagefind-filter="${kind ? 'kind' : 'rare'}[content]" content="k${kind % 3}é"></head>
      <body><h1>${title}</h1><p data-pagefind-weight="5">${words[0]}</p><p>${words.join(' ')}</p></body></html>`,
}));

/** All that a browser can read from an index, with each file's content in place of its name. */
function contentOf(index) {
  const unpack = (path) => gunzipSync(index.get(path)).subarray('pagefind_dcd'.length);
  const entry = JSON.parse(Buffer.from(index.get('pagefind-entry.json')).toString());
  const { hash, ...language } = entry.languages.en;
  const [version, records, chunks, filters, ...rest] = new CborReader(unpack(`pagefind.${hash}.pf_meta`)).item();
  return {
    entry: { ...entry, languages: language },
    engine: [...index.keys()].filter((path) => !path.includes('.pf_')).sort(),
    meta: [version, ...rest],
    records: records.map(([name, ...facts]) => [unpack(`fragment/${name}.pf_fragment`).toString(), ...facts]),
    chunks: chunks.map(([from, to, name]) => [from, to, unpack(`index/${name}.pf_index`).toString('hex')]),
    filters: filters.map(([filter, name]) => [filter, unpack(`filter/${name}.pf_filter`).toString('hex')]),
  };
}

test('parts that are joined hold what Pagefind writes for all the pages at once', async () => {
  const whole = contentOf(await indexInParts(pages, 'en', NO_CACHE, WHOLE));
  expect(whole.chunks.length).toBeGreaterThan(2);
  expect(contentOf(await indexInParts(pages, 'en', NO_CACHE, SMALL))).toEqual(whole);
});

test('REQ-SITE-004 an edit indexes one part again, and gives the files of a clean run', async () => {
  const [held, made] = [memoryCache(), []];
  const cache = { get: held.get, set: (key, value) => (made.push(key), held.set(key, value)) };
  await indexInParts(pages, 'en', cache, SMALL);
  expect(made.splice(0).length).toBeGreaterThan(4);
  const edited = pages.with(100, { ...pages[100], content: pages[100].content.replace('<h1>', '<h1>New ') });
  const hexOf = (index) => [...index].map(([path, bytes]) => [path, Buffer.from(bytes).toString('hex')]).sort();
  const again = hexOf(await indexInParts(edited, 'en', cache, SMALL));
  // That part, and the joined index.
  expect(made).toHaveLength(2);
  expect(again).toEqual(hexOf(await indexInParts(edited, 'en', NO_CACHE, SMALL)));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('REQ-SITE-003 several Pagefind processes write the files that one does', async () => {
  const filesWith = async (threads) => {
    vi.stubEnv('SPECFOLIO_THREADS', threads);
    const index = await indexInParts(pages, 'en', NO_CACHE, { least: 8000, most: 16_000 });
    return [...index].map(([path, bytes]) => [path, Buffer.from(bytes).toString('hex')]).sort();
  };
  const run = vi.spyOn(Tinypool.prototype, 'run');
  const alone = await filesWith('1');
  expect(run).not.toHaveBeenCalled();
  expect(await filesWith('2')).toEqual(alone);
  expect(new Set(run.mock.contexts).size).toBe(2);
}, 60_000);
