import { documentAdapter, isMarkdown } from './document-adapter.ts';
import { readMarkdown, resultOf } from './markdown/read-markdown.ts';

/** Any Markdown that no other format claims. */
export const page = documentAdapter({
  id: 'page',
  confidence: ({ path }) => (isMarkdown(path) ? 0.1 : 0),
  ingest: async (source, context) => resultOf(await readMarkdown(source, context, 'page')),
});
