import type { Adapter } from '../adapter.ts';
import { documentAdapter } from '../document-adapter.ts';
import { isFolioPage } from './place.ts';
import { readPage } from './read-page.ts';

export const folioAdapters: Adapter[] = [
  documentAdapter({
    id: 'folio',
    confidence: (source, context) => (isFolioPage(source, context) ? 0.9 : 0),
    ingest: readPage,
  }),
];
