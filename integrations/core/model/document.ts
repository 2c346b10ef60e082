import type { Definition, Delta, Task } from './definition.ts';
import type { FolioMarkup } from './folio-markup.ts';
import type { ProseBlock } from './prose.ts';
import type { Relation } from './relation.ts';
import type { Skill } from './skill.ts';
import type { Span } from './span.ts';
import type { Status } from './status.ts';

export const DOCUMENT_KINDS = ['skill', 'adr', 'spec', 'change', 'research', 'page'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export interface Heading {
  depth: number;
  id: string;
  text: string;
  span: Span;
}

export interface Link {
  /** As the parser gives it: relative to the source file, possibly percent-encoded. */
  href: string;
  role: 'link' | 'image' | 'xref';
  span: Span;
}

export interface Diagram {
  language: 'mermaid' | 'dot';
  source: string;
  /** Starts at the first line of `source`. */
  span: Span;
}

export interface Comment {
  text: string;
  span: Span;
}

/** What the tree of any document holds, whatever its format. */
export interface Outline {
  headings: Heading[];
  /** Every id that a fragment can name. */
  anchors: string[];
  links: Link[];
  diagrams: Diagram[];
  /** The code blocks that are not diagrams, fences included. */
  codeBlocks: Span[];
  comments: Comment[];
  prose: ProseBlock[];
}

/** Plain data, so that it can be cached. Spans point into `text`, unless they name another file. */
export interface Document extends Outline {
  /** The source file, relative to the project, with `/`. */
  path: string;
  kind: DocumentKind;
  /** The type that the document gives itself, where it names one. */
  declaredType?: string;
  syntax: 'markdown' | 'html';
  text: string;
  /** Set when an adapter wrote `text` itself, so that spans do not point into the file at `path`. */
  generated?: boolean;
  title: string;
  /** The opening heading, which the page shows as its title and not again in its body. */
  titleHeading?: Heading;
  summary: string;
  /** Whether the author wrote the summary apart from the body, so that a page may show both. */
  hasOwnSummary: boolean;
  lang?: string;
  status?: Status;
  /** A calendar day, `YYYY-MM-DD`. */
  date?: string;
  version?: string;
  stakeholders: string[];
  tags: string[];
  frontMatter: Record<string, unknown>;
  /** Its place among its siblings in the navigation, lowest first. */
  order?: number;
  /** The folder within which its ids are unique and its mentions resolve first; `''` is the project. */
  scope: string;
  /** The ids that it defines, its own among them if it is a decision. */
  definitions: Definition[];
  relations: Relation[];
  deltas: Delta[];
  tasks: Task[];
  skill?: Skill;
  markup?: FolioMarkup;
}
