import { memoize, once } from '../collections.ts';
import { decode } from '../decode.ts';
import { type Files, readDecoded } from '../discover/files.ts';
import { whyWithheld } from '../discover/privacy.ts';
import type { Project } from '../discover/project.ts';
import { sha256 } from '../hash.ts';
import type { Fault } from '../model/finding.ts';
import type { ProjectPath } from '../places.ts';
import { FILE_START, type Span } from '../span.ts';
import { isProse } from '../syntax/index.ts';
import { LimitError } from '../syntax/nesting.ts';
import type { KeptTree } from '../syntax/safe-trees.ts';
import type { Dialect } from '../syntax/syntax.ts';
import { messageOf } from '../usage-error.ts';
import { readAsClaimed } from './classify.ts';
import type { Format, ParsedSource, Reading, ReadingContext, ReadingPolicy, Surveyed } from './format.ts';
import { readIncludable } from './includable.ts';
import { packDocument, type PackedDocument, unpackDocument } from './packed-prose.ts';
import { type Dependency, recordingContext, stillHold } from './recording-context.ts';
import { undecodable } from './undecodable.ts';

/** One file to read, with what is known of it beforehand. Plain data, so that another thread can take it. */
export interface Task {
  path: ProjectPath;
  surveyed: Surveyed;
  dialect?: Dialect;
  /** Whether a format found it among the files of data. */
  isData?: boolean;
}

const limitOn = ({ isData }: Task) => (isData ? 'data_bytes' : 'file_bytes');

export interface Reader {
  project: Project;
  formats: readonly Format[];
  policy: ReadingPolicy;
  /** The files that a survey has parsed, each until it is read. */
  surveyed?: Map<ProjectPath, ParsedSource>;
  /** Set where pages will be made. */
  keepsTrees?: boolean;
}

/** What reading a file gave, in the form that is cached. */
export interface Outcome {
  result: Omit<Reading, 'document'> & { document?: PackedDocument };
  /** What the result follows from. Absent where another try could end otherwise. */
  basis?: { stamp?: string; digest: string; surveyed: string; dependencies: Dependency[] };
  /** Of the document's text. It is not cached. */
  tree?: KeptTree;
}

/** The same reading for the same outcome, so that what is memoized of a document lasts as long as its entry. */
export const readingOf = memoize(({ result: { document, ...rest } }: Outcome): Reading =>
  document ? { ...rest, document: unpackDocument(document) } : rest,
);

/** A reader may ask for a file beside its own, whose text then reaches a page. */
export const readableFilesOf = memoize((project: Project): Files => {
  const { files } = project;
  const isWithheld = (path: ProjectPath): boolean => whyWithheld({ project }, path, 'text') !== undefined;
  return {
    ...files,
    read: (path) => (isWithheld(path) ? undefined : files.read(path)),
    stat: (path) => (isWithheld(path) ? undefined : files.stat(path)),
  };
});

/** Whether a file, and all that its reader asked about others, are as they were. A fresh checkout changes only stamps. */
export function isCurrent({ basis }: Outcome, task: Task, { project, policy }: Reader): boolean {
  const { path } = task;
  const stat = project.files.stat(path);
  if (!basis || !stat || stat.size > policy.limits[limitOn(task)]) return false;
  if (stat.stamp !== basis.stamp) {
    const bytes = project.files.read(path);
    if (!bytes || sha256(bytes) !== basis.digest) return false;
  }
  return stillHold(basis.dependencies, readableFilesOf(project), policy, (file) => readIncludable(project, file));
}

const loadSafeTrees = once(() => import('../syntax/safe-trees.ts'));

export async function readFile(task: Task, reader: Reader): Promise<Outcome> {
  const { path, surveyed, dialect } = task;
  const { project, formats } = reader;
  const policy = dialect ? { ...reader.policy, markdown: { ...reader.policy.markdown, dialect } } : reader.policy;
  const { size = 0, stamp } = project.files.stat(path) ?? {};
  const most = policy.limits[limitOn(task)];
  if (size > most) return { result: tooLarge(task, size, most) };
  const bytes = project.files.read(path);
  if (!bytes) {
    const hint = 'Check its permissions, or exclude it.';
    return { result: refused(path, 'file-unreadable', 'The file cannot be read.', hint) };
  }
  const decoded = decode(bytes, project.files.encoding);
  const { text } = decoded;
  const source = { path, text, surveyed };
  const include = (file: ProjectPath) => readIncludable(project, file);
  const { context, dependencies } = recordingContext(readableFilesOf(project), policy, include);

  const known = reader.surveyed?.get(path);
  reader.surveyed?.delete(path);
  const damaged = new Map<ProjectPath, Fault>();
  const read = (file: ProjectPath): string | undefined => {
    const beside = context.read(file);
    const again = beside?.includes('\ufffd') ? readDecoded(project.files, file) : undefined;
    if (!again?.isDamaged) return beside;
    // A page has its own error.
    if (!isProse(file)) damaged.set(file, undecodable(file, again));
    return undefined;
  };
  const trees = new Map<string, KeptTree>();
  const { keptTreeOf } = reader.keepsTrees ? await loadSafeTrees() : {};
  const onParse: ReadingContext['onParse'] = keptTreeOf && ((tree, of) => trees.set(of.text, keptTreeOf(tree, of)));
  let reading: Reading;
  try {
    reading =
      isProse(path) && text.includes('\0')
        ? refused(path, 'file-binary', 'The file holds binary data, not text.', 'Save it as UTF-8, or exclude it.')
        : await readAsClaimed(formats, source, { ...context, read, onParse }, known);
  } catch (error) {
    if (error instanceof LimitError) return { result: pastLimit(path, error) };
    const message = `The file could not be read: ${messageOf(error)}.`;
    const hint = 'Exclude the file for now, and report this as a bug of specfolio.';
    return { result: refused(path, 'adapter-failed', message, hint) };
  }
  const { document, ...rest } = reading;
  // Only once it is read is it known whether the file is a document at all.
  if (decoded.isDamaged && document) return { result: { faults: [undecodable(path, decoded)] } };
  if (damaged.size > 0) rest.faults = [...(rest.faults ?? []), ...damaged.values()];
  return {
    result: document ? { ...rest, document: packDocument(document) } : rest,
    basis: { stamp, digest: sha256(bytes), surveyed: JSON.stringify(surveyed), dependencies },
    tree: document && trees.get(document.text),
  };
}

type Refusal = Omit<Reading, 'document'>;

function tooLarge(task: Task, size: number, most: number): Refusal {
  const { path, isData } = task;
  // An HTML file this large is a report or a bundle, not a page.
  if (!isProse(path) && !isData) return { leftOut: { path, reason: 'larger than limits.file_bytes' } };
  const message = `The file has ${size} bytes, more than ${most}.`;
  const { faults } = pastLimit(path, new LimitError(message, limitOn(task), FILE_START));
  return { faults: faults?.map((fault) => ({ ...fault, measure: { value: size, worse: 'higher' } })) };
}

function refused(file: string, code: string, message: string, hint: string, span: Span = FILE_START): Refusal {
  return { faults: [{ code, file, span, message, hint }] };
}

function pastLimit(file: string, { message, limit, span }: LimitError): Refusal {
  return refused(
    file,
    'limit-exceeded',
    message,
    `Split or exclude the file, or raise "limits.${limit}" in the config.`,
    span,
  );
}
