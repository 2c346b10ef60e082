import { type Cache, NO_CACHE } from '../../core/cache.ts';
import { GENERATED } from '../../core/model/routes.ts';
import type { Route } from '../../core/places.ts';
import { jsonFile, type SiteFile } from '../../core/site/output.ts';
import type { Site } from '../../core/site/site.ts';
import { escapeHtml } from '../../core/text.ts';
import type { IndexedPage } from './indexer.ts';
import { hasUnspaced, spaceOut } from './keys.ts';
import { nameFiles } from './names.ts';
import { indexInParts } from './parts.ts';
import { recordsOf, type SearchRecord } from './site-records.ts';

export const INDEX_FOLDER = 'pagefind/';
/** For a site that has an index of its own. */
export const SPARE_INDEX_FOLDER = `${GENERATED}pagefind/`;
/** Tells a guest's pages where the index is, which is known only after they are written. */
export const INDEX_POINTER = `${GENERATED}search.json`;

let lastIndex: Promise<unknown> = Promise.resolve();

/** Pagefind's files. Its service is one for the process, and works while pages are rendered, so indexes take turns. */
export function buildSearchIndex(site: Site, cache: Cache = NO_CACHE): Promise<SiteFile[]> {
  const index = lastIndex.then(() => indexOf(site, cache));
  lastIndex = index.catch(() => undefined);
  return index;
}

export function placeIndex({ isGuest }: Site, index: SiteFile[], folder: Route): SiteFile[] {
  const files = index.map((file) => ({ ...file, path: folder + file.path }));
  return isGuest ? [...files, jsonFile(INDEX_POINTER, () => ({ version: 1, folder }))] : files;
}

async function indexOf(site: Site, cache: Cache): Promise<SiteFile[]> {
  // One index, so that any page finds any text. `spaceOut` splits Chinese and Japanese, which leaves English its stemming.
  const { lang = 'en' } = site.analysis.model.project.config;
  const language = /^(ja|zh)\b/i.test(lang) ? 'en' : lang;
  const records = [...recordsOf(site)];
  const index = await indexInParts(pagesOf(records, language), language, cache);
  return [
    ...Array.from(index, ([path, content]) => ({ path, content: () => content })),
    ...nameFiles(records, language),
  ];
}

function* pagesOf(records: SearchRecord[], language: string): Generator<IndexedPage> {
  for (const record of records) if (record.html) yield { url: record.url, content: pageOf(record, language) };
}

function pageOf({ title, filters, html }: SearchRecord, language: string): string {
  const facts = Object.entries(filters).flatMap(([name, values]) =>
    values.map((value) => `<meta data-pagefind-filter="${name}[content]" content="${escapeHtml(value)}">`),
  );
  const text = `<h1>${escapeHtml(title)}</h1>${html?.() ?? ''}`;
  const body = hasUnspaced(text) ? text.replace(/(?<=>)[^<]+/g, spaceOut) : text;
  return `<html lang="${language}"><head>${facts.join('')}</head><body>${body}</body></html>`;
}
