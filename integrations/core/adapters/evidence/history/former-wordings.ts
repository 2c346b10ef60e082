import { resolve } from 'node:path';
import { type Cache, cached, NO_CACHE } from '../../../cache.ts';
import { groupBy } from '../../../collections.ts';
import { decode } from '../../../discover/decode.ts';
import { type Files, readText } from '../../../discover/files.ts';
import { readBlobs } from '../../../discover/git-objects.ts';
import { memoryFiles } from '../../../discover/memory-files.ts';
import { toProjectPath } from '../../../discover/paths.ts';
import type { Project } from '../../../discover/project.ts';
import { sha256 } from '../../../hash.ts';
import type { Definition } from '../../../model/definition.ts';
import type { Document } from '../../../model/document.ts';
import type { Evidence, FormerWording } from '../../../model/evidence.ts';
import type { Defined } from '../../../model/ids.ts';
import { fullWordingOf } from '../../../model/subjects.ts';
import { ingestDocuments } from '../../ingest.ts';
import { policyOf } from '../../policy.ts';
import type { History } from './history.ts';

/** A file's past, under the name that it has today. */
interface Lineage {
  /** The index of the last commit that changed its content. */
  lastChange: number;
  formerPaths: string[];
}

/**
 * Compares each cited requirement with its wording in the last commit that changed a file that cites it.
 * Comparing trees, not dates, holds across merges, rebases and commits within one second.
 */
export async function formerWordingsOf(
  cited: readonly [Defined, readonly Evidence[]][],
  history: History,
  project: Project,
  cache: Cache,
): Promise<Map<Definition, FormerWording>> {
  const fromTop = (path: string): string => toProjectPath(history.top, resolve(project.dir ?? '.', path));
  const lineages = lineagesOf(history);

  const pending = cited.flatMap(([defined, evidence]) => {
    const code = evidence.filter(({ authority }) => authority === 'implementation_observed');
    const paths = [...new Set(code.map(({ locator }) => locator.path))];
    const last = Math.min(...paths.map((path) => lineages.get(fromTop(path))?.lastChange ?? Infinity));
    const commit = history.commits[last];
    return commit ? [{ ...defined, commit, paths }] : [];
  });

  const groups = [...groupBy(pending, ({ commit, document }) => `${commit.id}:${document.path}`).values()];
  const names = groups.map(([first]) => {
    const path = fromTop(first?.document.path ?? '');
    return [path, ...(lineages.get(path)?.formerPaths ?? [])].map((former) => `${first?.commit.id}:${former}`);
  });
  const blobs = readBlobs(history.top, names.flat());

  const reworded: ((typeof pending)[number] & { wording: string })[] = [];
  for (const [index, group] of groups.entries()) {
    const blob = names[index]?.map((name) => blobs.get(name)).find(Boolean);
    const wordings = blob && group[0] ? await wordingsIn(blob, group[0].document, project, cache) : undefined;
    for (const entry of group) {
      const wording = wordings?.get(entry.definition.id);
      if (wording !== undefined && wording !== fullWordingOf(entry.definition)) reworded.push({ ...entry, wording });
    }
  }

  // Code that is being edited is as new as any wording. `git status` would tell, but runs a repository's filters.
  const nameOf = (path: string): string => `${history.revision}:${fromTop(path)}`;
  const committed = readBlobs(
    history.top,
    reworded.flatMap(({ paths }) => paths.map(nameOf)),
  );
  const isCommitted = (path: string): boolean => {
    const blob = committed.get(nameOf(path));
    return blob !== undefined && decode(blob).text === readText(project.files, path);
  };
  return new Map(
    reworded
      .filter(({ paths }) => paths.every(isCommitted))
      .map(({ definition, commit, wording }) => [
        definition,
        { commit: commit.id, date: commit.date.slice(0, 10), wording },
      ]),
  );
}

function lineagesOf({ commits }: History): Map<string, Lineage> {
  const lineages = new Map<string, Lineage>();
  const today = new Map<string, string>();
  const lineageOf = (then: string): Lineage => {
    const path = today.get(then) ?? then;
    const lineage = lineages.get(path) ?? { lastChange: Infinity, formerPaths: [] };
    lineages.set(path, lineage);
    return lineage;
  };
  for (const [index, { changed, moved_from, moved_to }] of commits.entries()) {
    for (const lineage of changed.map(lineageOf)) lineage.lastChange = Math.min(lineage.lastChange, index);
    for (const [at, to] of moved_to.entries()) {
      const from = moved_from[at] ?? '';
      lineageOf(to).formerPaths.push(from);
      today.set(from, today.get(to) ?? to);
    }
  }
  return lineages;
}

/** Reads an old version of a document in the place of today's, so that the same format claims it. */
async function wordingsIn(
  blob: Uint8Array,
  { path, text }: Document,
  project: Project,
  cache: Cache,
): Promise<Map<string, string> | undefined> {
  const old = memoryFiles({ [path]: blob });
  if (readText(old, path) === text) return undefined;
  const policy = policyOf(project);
  return cached(cache, `wordings:${sha256(JSON.stringify(policy))}:${path}:${old.stat(path)?.stamp}`, async () => {
    const files: Files = {
      ...project.files,
      paths: [path],
      read: (asked) => (asked === path ? old : project.files).read(asked),
      stat: (asked) => (asked === path ? old : project.files).stat(asked),
    };
    const { documents } = await ingestDocuments({ ...project, files }, policy, NO_CACHE);
    return new Map(documents.flatMap(({ definitions }) => definitions.map((then) => [then.id, fullWordingOf(then)])));
  });
}
