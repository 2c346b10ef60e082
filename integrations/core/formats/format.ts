import type { Root } from 'hast';
import type { Limits } from '../config/schema.ts';
import type { Project } from '../discover/project.ts';
import type { LeftOut } from '../discover/select.ts';
import type { Document } from '../model/document.ts';
import type { Fault } from '../model/finding.ts';
import type { ProjectPath } from '../places.ts';
import type { FrontMatter } from '../syntax/front-matter.ts';
import type { Included } from '../syntax/includes/include.ts';
import type { Outline } from '../syntax/outline.ts';
import type { TreeSource } from '../syntax/safe-trees.ts';
import type { ParseSettings } from '../syntax/syntax.ts';

/** What only a look at many files tells of one. A format declares its own fields here. */
export interface Surveyed {}

/** One input file. */
export interface DocumentSource {
  /** Relative to the project, with `/`. */
  path: ProjectPath;
  /** Decoded, with `\n` line endings. */
  text: string;
  surveyed?: Surveyed;
}

/** A file of any syntax, once it is parsed. Formats know a document by its outline and metadata, and never by its spelling. */
export interface ParsedSource extends DocumentSource, Pick<Document, 'syntax' | 'dialect' | 'included'> {
  tree: Root;
  outline: Outline;
  frontMatter: FrontMatter;
  /** The names of the includes that failed. */
  missing: ReadonlySet<string>;
  faults: readonly Fault[];
}

/** The settings that may change a result. They are part of its cache key. A feature declares its own here. */
export interface ReadingPolicy {
  limits: Limits;
  markdown: ParseSettings;
  /** The name of the project folder, for a file at its top. */
  projectName: string;
  /** Set when that folder is a checkout, whose name is the choice of whoever cloned it and so says nothing. */
  isCheckout?: boolean;
}

/** What one feature adds to it. */
export type PolicyPart = Partial<Omit<ReadingPolicy, 'markdown'>> & { markdown?: Pick<ParseSettings, 'expansions'> };

/** A reader's only way to other files. What it asks for is recorded, and a cached result holds until an answer changes. */
export interface ReadingContext<Policy = ReadingPolicy> {
  policy: Policy;
  read(path: ProjectPath): string | undefined;
  exists(path: ProjectPath): boolean;
  /** A file whose text is to become part of a page. */
  include?(path: ProjectPath): Included;
  /** The other paths that symlinks give a file. */
  aliasesOf?(path: ProjectPath): readonly ProjectPath[];
  /** The names in a folder. Prefer `exists`: a result that lists a folder is stale once any file joins it. */
  list(folder: ProjectPath): readonly string[];
  /** Sees each tree before any format does. */
  onParse?(tree: Root, source: TreeSource): void;
}

/** A survey's way to the files. */
export interface SurveyContext extends ReadingContext {
  /** What a parsed file shows, as plain data that is cached. `key` names all else that this depends on. */
  look<Result>(
    path: ProjectPath,
    key: string,
    at: (file: ParsedSource, context: ReadingContext) => Result,
  ): Promise<Result | undefined>;
}

/** What a format makes of one file. */
export interface Reading {
  document?: Document;
  faults?: Fault[];
  leftOut?: LeftOut;
}

interface Convention<Source> {
  id: string;
  /** What it knows its files by: the end of a sentence, after "because". */
  sign: string;
  /** From 0, not this format, to 1. The most confident format reads the file. */
  confidence(source: Source, context: ReadingContext): number;
  read(source: Source, context: ReadingContext): Reading | Promise<Reading>;
}

/** One convention for documents, such as decision records. It is offered every file of prose, parsed. */
export interface ProseFormat extends Convention<ParsedSource> {
  mayHold?: undefined;
  find?: undefined;
  /** Looks once at all the files to be read. A file's cached result holds while what is said of it stays the same. */
  survey?: {
    run(paths: readonly ProjectPath[], context: SurveyContext, project: Project): Promise<Map<ProjectPath, Surveyed>>;
    /** The files that it is likely to speak of. Threads read the others first, since they have to read those again. */
    concerns(paths: readonly ProjectPath[]): ProjectPath[];
  };
}

/** A convention for other files, such as data, which it claims by their content and parses itself. */
export interface FileFormat extends Convention<DocumentSource> {
  /** Whether a file of this name is to be offered. */
  mayHold(path: ProjectPath): boolean;
  /** Narrows those to the ones worth reading, where their names say too little. These may be as large as `limits.data_bytes`. */
  find?(project: Project): Promise<Map<ProjectPath, Surveyed>>;
  survey?: undefined;
}

export type Format = ProseFormat | FileFormat;
