import type { Cache } from '../cache.ts';
import type { Project } from '../discover/project.ts';
import { PARTIALS } from '../discover/ruling.ts';
import { type LeftOut, selectDocuments, UNREAD_FORMAT } from '../discover/select.ts';
import { sha256 } from '../hash.ts';
import type { Document } from '../model/document.ts';
import type { Fault } from '../model/finding.ts';
import { version } from '../package-info.ts';
import type { ProjectPath } from '../places.ts';
import { isProse, isUnreadMarkup } from '../syntax/index.ts';
import type { KeptTrees } from '../syntax/safe-trees.ts';
import type { Dialect } from '../syntax/syntax.ts';
import { UsageError } from '../usage-error.ts';
import { chaptersAmong } from './chapters.ts';
import type { Format, ParsedSource, Reading, ReadingPolicy, SurveyContext, Surveyed } from './format.ts';
import { parseSource } from './parse-source.ts';
import { isCurrent, type Outcome, readableFilesOf, type Reader, readingOf, type Task } from './read-file.ts';
import { recordingContext, rememberer } from './recording-context.ts';
import { shareReading } from './share-reading.ts';
import type { Threads } from './threads.ts';

export interface Ingested {
  documents: Document[];
  faults: Fault[];
  leftOut: LeftOut[];
}

/** What a feature knows of a file before it is read. */
export interface FileReader {
  /** The dialect that a file is written in, if it is not plain. */
  dialectOf?(project: Project, path: ProjectPath): Dialect | undefined;
}

/** Work that can go on while the files that are not in the cache are read. */
export interface Meanwhile {
  startThreads?(unread: readonly ProjectPath[]): Threads | undefined;
  onRead?(document: Document): void;
  /** Takes the tree of each document that is parsed. */
  trees?: KeptTrees;
}

/** Offers each selected file to the formats. A file that cannot be read becomes a fault, and never hides the rest (REQ-READ-004, REQ-GATE-002). */
export async function ingestDocuments(
  project: Project,
  formats: readonly Format[],
  policy: ReadingPolicy,
  cache: Cache,
  readers: readonly FileReader[] = [],
  { startThreads, onRead, trees }: Meanwhile = {},
): Promise<Ingested> {
  const found = new Map<ProjectPath, Surveyed>();
  for (const { find } of formats) for (const [path, facts] of (await find?.(project)) ?? []) found.set(path, facts);
  const isCandidate = (path: string): boolean =>
    isProse(path) || found.has(path) || formats.some(({ mayHold, find }) => !find && mayHold?.(path));
  const { paths, leftOut } = selectDocuments(project, project.files.paths.filter(isCandidate));
  if (paths.length > policy.limits.documents) {
    throw new UsageError(
      `The project has ${paths.length} documents, and the limit is ${policy.limits.documents}. Narrow "include", or raise "limits.documents" in the config.`,
    );
  }
  const ingested: Ingested = { documents: [], faults: [], leftOut: leftOut.filter(({ path }) => isProse(path)) };
  const unread = selectDocuments(project, project.files.paths.filter(isUnreadMarkup)).paths;
  ingested.leftOut.push(...unread.map((path) => ({ path, reason: UNREAD_FORMAT })));
  const settings = sha256(JSON.stringify([version, policy, project.files.encoding]));
  const parsed = new Map<ProjectPath, ParsedSource>();
  const reader: Reader = { project, formats, policy, surveyed: parsed, keepsTrees: trees !== undefined };
  const keyOf = ({ path, dialect }: Task): string => `adapter:${settings}:${path}:${JSON.stringify(dialect)}`;
  const tasks = paths.map((path): Task => {
    const dialect = readers.map(({ dialectOf }) => dialectOf?.(project, path)).find(Boolean);
    return { path, surveyed: { ...found.get(path) }, dialect, isData: found.has(path) };
  });
  const held = new Map<Task, { reading: Reading; surveyed?: string }>();
  for (const task of tasks) {
    const outcome = cache.get<Outcome>(keyOf(task));
    if (outcome && isCurrent(outcome, task, reader))
      held.set(task, { reading: readingOf(outcome), surveyed: outcome.basis?.surveyed });
  }

  const unheld = tasks.filter((task) => !held.has(task));
  const threads = startThreads?.(unheld.map(({ path }) => path));
  try {
    const { offer, withdraw, readAll } = shareReading(reader, threads);
    if (threads) {
      const concerned = new Set(formats.flatMap(({ survey }) => survey?.concerns(paths) ?? []));
      offer(unheld.filter(({ path }) => !concerned.has(path)));
      offer(unheld.filter(({ path }) => concerned.has(path)));
    }
    const byPath = new Map(tasks.map((task) => [task.path, task]));
    const remember = rememberer(readableFilesOf(project), policy, cache, settings);
    const { context } = recordingContext(readableFilesOf(project), policy);
    const look: SurveyContext['look'] = (path, key, at) =>
      remember(`${key}:${path}`, async (own) => {
        const [text, task] = [own.read(path), byPath.get(path)];
        if (task) withdraw(task);
        // What keeps a file from being parsed is reported when it is read.
        const file =
          parsed.get(path) ??
          (text === undefined ? undefined : await parseSource({ path, text }, own).catch(() => undefined));
        if (file) parsed.set(path, file);
        return file && at(file, own);
      });
    for (const { survey } of formats) {
      const surveyed = await survey?.run(paths, { ...context, look }, project);
      for (const task of surveyed ? tasks : []) Object.assign(task.surveyed, surveyed?.get(task.path));
    }
    const due = tasks.filter((task) => held.get(task)?.surveyed !== JSON.stringify(task.surveyed));
    for await (const [task, { tree, ...outcome }] of readAll(due)) {
      if (outcome.basis) cache.set(keyOf(task), outcome);
      const reading = readingOf(outcome);
      held.set(task, { reading });
      if (!reading.document) continue;
      onRead?.(reading.document);
      if (tree) trees?.set(reading.document.path, { text: reading.document.text, tree });
    }
  } finally {
    await threads?.end();
  }
  for (const task of tasks) {
    const { document, faults = [], leftOut } = held.get(task)?.reading ?? {};
    if (document) ingested.documents.push(document);
    if (leftOut) ingested.leftOut.push(leftOut);
    ingested.faults.push(...faults);
  }
  return withoutParts(ingested);
}

// A README that a page includes is still a page, so the name has to say that the file is a part.
const NAMED_AS_PART = /(^|\/)(_(?!index\.)|(include|snippet|partial|part|fragment)s?\/)/;

/** Leaves out the files that only exist to be included. */
function withoutParts({ documents, faults, leftOut }: Ingested): Ingested {
  const included = documents.flatMap((document) =>
    Object.keys(document.included?.texts ?? {}).filter((path) => path !== document.path),
  );
  const parts = new Set([...included.filter((path) => NAMED_AS_PART.test(path)), ...chaptersAmong(documents)]);
  const hidden = documents.filter(({ path }) => parts.has(path)).map(({ path }) => ({ path, reason: PARTIALS }));
  return {
    documents: documents.filter(({ path }) => !parts.has(path)),
    faults: faults.filter(({ file }) => !parts.has(file)),
    leftOut: [...leftOut, ...hidden],
  };
}
