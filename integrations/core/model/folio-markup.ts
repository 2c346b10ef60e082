import type { Span } from './span.ts';

/** What only a folio HTML page has. */
export interface FolioMarkup {
  metas: Record<string, string>;
  jsonLd?: { text: string; span: Span };
}
