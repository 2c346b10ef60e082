import type { ProjectPath } from '../places.ts';
import type { Span } from '../span.ts';
import type { Unshown } from '../syntax/notices.ts';
import type { Heading, Outline } from '../syntax/outline.ts';
import type { Dialect } from '../syntax/syntax.ts';
import type { Origin } from '../syntax/traced-text.ts';
import type { Definition, Delta, Task } from './definition.ts';
import type { Edition } from './edition.ts';
import type { Field } from './field.ts';
import type { DocumentKind } from './kinds.ts';
import type { Relation } from './relation.ts';
import type { Statement } from './statement.ts';
import type { Status } from './status.ts';

/** A page that shows a stretch of a document. The first page shows all before the first of these. */
export interface Part {
  /** The last segment of its route. */
  name: string;
  /** The heading that opens it, which is its title. */
  heading: Heading;
  /** Where the next starts. */
  end: number;
  anchors: string[];
}

/** The numbered series that a record belongs to. */
export interface Series {
  /** What opens its ids: `ADR`, `KEP`. */
  prefix: string;
  /** Whether its records propose changes, as RFCs do, rather than record decisions. */
  isProposal: boolean;
  /** What stands between the prefix and the number of an id. */
  separator: string;
  /** The number of digits to which an id is padded with zeros. */
  width: number;
  /** The name that the config gives its log. */
  name?: string;
}

/**
 * Plain data, so that it can be cached. Spans point into `text`, unless they name another file.
 * A feature adds a field of its own by declaring it on this interface.
 */
export interface Document extends Outline {
  /** The source file, relative to the project, with `/`. */
  path: ProjectPath;
  kind: DocumentKind;
  /** The id of the format that read it. */
  format?: string;
  /** The type that the document gives itself, where it names one. */
  declaredType?: string;
  /** The name of the syntax that `text` is in. */
  syntax: string;
  /** Set where another generator's config covers the file. Whoever parses `text` again passes it on. */
  dialect?: Dialect;
  /** Its placeholders: what only the project's own generator can produce. */
  unshown?: Unshown[];
  /** Set where it has any placeholder, one for a failed include among them. What those stand for may hold anchors. */
  hasGaps?: boolean;
  text: string;
  /** Set where `text` holds what the file includes: where each part is from, and those files' texts. See `writtenPlace`. */
  included?: { origins: Origin[]; texts: Record<ProjectPath, string> };
  /** Set when an adapter wrote `text` itself, so that spans do not point into the file at `path`. */
  generated?: boolean;
  title: string;
  /** The opening heading, which the page shows as its title and not again in its body. */
  titleHeading?: Heading;
  /** The name on the logo that opens it in place of such a heading. */
  logoName?: string;
  /** Further ids of headings. One with no `id` is known by its start. */
  headingAliases?: { id: string; start: number; ids: string[] }[];
  summary: string;
  /** Whether the author wrote the summary apart from the body, so that a page may show both. */
  hasOwnSummary: boolean;
  lang?: string;
  /** Set on a page that has other versions or languages. */
  edition?: Edition;
  status?: Status;
  /** A calendar day, `YYYY-MM-DD`, or `YYYY-MM` where the author names no day. */
  date?: string;
  version?: string;
  /** Set on a record, whose kind is `adr`. A folio page has none, and is a decision. */
  series?: Series;
  authors?: string[];
  stakeholders: string[];
  tags: string[];
  frontMatter: Record<string, unknown>;
  /** The author's own metadata, from front matter, metas, bullets, labelled lines or a table. One of each `fieldKey`. */
  fields: Field[];
  /** Its place among its siblings in the navigation, lowest first. */
  order?: number;
  /** The folder within which its ids are unique and its mentions resolve first; `''` is the project. */
  scope: ProjectPath;
  /** The ids that it defines, its own among them if it is a decision. */
  definitions: Definition[];
  /** Its normative sentences, in source order. */
  statements?: Statement[];
  /** An offset in each heading or paragraph that opens informative text. */
  informative?: number[];
  relations: Relation[];
  deltas: Delta[];
  tasks: Task[];
  /** Its pages after the first, where it is too long for one. It stays one document, with positions in its one file. */
  parts?: Part[];
  /** Parts of the text that a panel shows in their stead. */
  shownInPanels?: Span[];
}
