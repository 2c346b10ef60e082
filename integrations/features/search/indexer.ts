import type { Index } from './joining/join.ts';

export interface IndexedPage {
  url: string;
  content: string;
}

/** Pagefind's files for some pages. Each thread that calls it has a Pagefind process of its own, until `close`. */
export async function indexOf({ pages, language }: { pages: IndexedPage[]; language: string }): Promise<Index> {
  const { createIndex } = await import('pagefind');
  const { index, errors } = await createIndex({ forceLanguage: language, includeCharacters: '#+' });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  const added = await Promise.all(pages.map((page) => index.addHTMLFile(page)));
  const written = await index.getFiles();
  await index.deleteIndex();
  const failures = [...added, written].flatMap((result) => result.errors);
  if (failures.length) throw new Error(`Pagefind failed: ${failures.join(' ')}`);
  // The site has a search dialog of its own.
  const needed = written.files.filter(({ path }) => !/-ui\.|highlight/.test(path));
  return new Map(needed.map(({ path, content }) => [path, content]));
}

export async function close(): Promise<void> {
  await (await import('pagefind')).close();
}
