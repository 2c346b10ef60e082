import type { Analysis } from '../core/analyze.ts';
import type { Document } from '../core/model/document.ts';

/** Names a component in `site/views/`, which gets the data as its `data` prop. */
export interface View {
  view: string;
  /** Called when the page is rendered. May return a promise. */
  data(): unknown;
}

/** A page that no single document stands behind. The layout shows `title` as its H1. */
export interface GeneratedPage extends View {
  /** Starts with `GENERATED` and ends with `/`. */
  route: string;
  /** English interface text is translated; anything else is shown as it is. */
  title: string;
  description?: string;
  /** Its place in the site's main menu, lowest first. */
  menu?: number;
  /** The route of the generated page above it, for the breadcrumbs. */
  parent?: string;
  /** Whether it needs the whole width, as a matrix does. */
  wide?: boolean;
  /** HTML to put in the search index for it. Headings with ids become results of their own. */
  searchHtml?(): string;
}

/** A part that an output adds to a document's page. */
export interface Panel extends View {
  /** Between the title and the body, or after the body. */
  slot: 'before' | 'after';
  /** Entries for the page's contents. The view renders these ids, which start with `sf-`. */
  headings?: { id: string; text: string }[];
  /** Escaped HTML to index with the page. */
  searchHtml?(): string;
}

export interface SiteFile {
  /** Below the site's root, not encoded. */
  path: string;
  /** Called when the file is written or served. */
  content(): string | Uint8Array | Promise<string | Uint8Array>;
}

/** One thing that the site publishes. The build writes it and the preview serves it, so the two cannot differ. */
export interface Output {
  name: string;
  /** Runs after every edit in the preview, so it leaves the work to `data`. */
  pages?(analysis: Analysis): GeneratedPage[];
  files?(analysis: Analysis): Iterable<SiteFile>;
  panels?(document: Document, analysis: Analysis): Panel[];
  /** The page's node in the graph, for its head. */
  jsonLd?(document: Document, analysis: Analysis): object | undefined;
}

export function jsonFile(path: string, value: () => unknown): SiteFile {
  return { path, content: async () => `${JSON.stringify(await value())}\n` };
}
