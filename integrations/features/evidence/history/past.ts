import { resolve } from 'node:path';
import { cached, NO_CACHE } from '../../../core/cache.ts';
import { decode } from '../../../core/decode.ts';
import { type Files, readText } from '../../../core/discover/files.ts';
import { readBlobs } from '../../../core/discover/git-objects.ts';
import { memoryFiles } from '../../../core/discover/memory-files.ts';
import { toProjectPath } from '../../../core/discover/paths.ts';
import type { Observing } from '../../../core/feature.ts';
import { ingestDocuments } from '../../../core/formats/ingest.ts';
import { policyOf } from '../../../core/formats/policy.ts';
import { sha256 } from '../../../core/hash.ts';
import type { Definition } from '../../../core/model/definition.ts';
import type { Document } from '../../../core/model/document.ts';
import { fullWordingOf } from '../../requirements/index.ts';
import type { History } from './history.ts';

/** A file of today, at a commit. */
type Then = readonly [path: string, commit: string | undefined];

/** Earlier versions of today's files, under whichever name they had. Each list is read through one process. */
export interface Past extends History {
  fromTop(path: string): string;
  /** The indexes of the commits that changed its content, newest first. */
  changesOf(path: string): readonly number[];
  textsAt(wanted: readonly Then[]): (string | undefined)[];
  /** The wording of each id that a document defined. */
  wordingsAt(wanted: readonly (readonly [Document, string | undefined])[]): Promise<Map<string, string>[]>;
}

/** A file's past, under the name that it has today. */
interface Lineage {
  /** The indexes of the commits that changed its content, newest first. */
  changes: number[];
  formerPaths: string[];
}

export function pastOf(history: History, observing: Observing): Past {
  const { dir = '.', files } = observing.project;
  const fromTop = (path: string): string => toProjectPath(history.top, resolve(dir, path));
  const lineages = lineagesOf(history);
  const namesOf = ([path, commit]: Then): string[] =>
    commit ? [fromTop(path), ...(lineages.get(fromTop(path))?.formerPaths ?? [])].map((one) => `${commit}:${one}`) : [];
  const blobsAt = (wanted: readonly Then[]): (Uint8Array | undefined)[] => {
    const names = wanted.map(namesOf);
    const blobs = readBlobs(history.top, names.flat());
    return names.map((own) => own.map((name) => blobs.get(name)).find(Boolean));
  };
  return {
    ...history,
    fromTop,
    changesOf: (path) => lineages.get(fromTop(path))?.changes ?? [],
    textsAt: (wanted) => blobsAt(wanted).map((blob) => blob && decode(blob, files.encoding).text),
    async wordingsAt(wanted) {
      const blobs = blobsAt(wanted.map(([{ path }, commit]) => [path, commit]));
      const wordings = [];
      for (const [index, [document]] of wanted.entries()) {
        const blob = blobs[index];
        wordings.push(blob ? await wordingsIn(blob, document, observing) : new Map<string, string>());
      }
      return wordings;
    },
  };
}

function lineagesOf({ commits }: History): Map<string, Lineage> {
  const lineages = new Map<string, Lineage>();
  const today = new Map<string, string>();
  const lineageOf = (then: string): Lineage => {
    const path = today.get(then) ?? then;
    const lineage = lineages.get(path) ?? { changes: [], formerPaths: [] };
    lineages.set(path, lineage);
    return lineage;
  };
  for (const [index, { changed, moved_from, moved_to }] of commits.entries()) {
    for (const lineage of changed.map(lineageOf)) lineage.changes.push(index);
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
  { path, text, definitions }: Document,
  { project, formats, cache }: Observing,
): Promise<Map<string, string>> {
  const old = { ...memoryFiles({ [path]: blob }), encoding: project.files.encoding };
  if (readText(old, path) === text) return wordingsOf(definitions);
  const policy = policyOf(project);
  return cached(cache, `wordings:${sha256(JSON.stringify(policy))}:${path}:${old.stat(path)?.stamp}`, async () => {
    const files: Files = {
      ...project.files,
      paths: [path],
      read: (asked) => (asked === path ? old : project.files).read(asked),
      stat: (asked) => (asked === path ? old : project.files).stat(asked),
    };
    const { documents } = await ingestDocuments({ ...project, files }, formats, policy, NO_CACHE);
    return wordingsOf(documents.flatMap((document) => document.definitions));
  });
}

// Of two definitions with one id, the first is the one that is cited.
function wordingsOf(definitions: readonly Definition[]): Map<string, string> {
  return new Map(definitions.toReversed().map((definition) => [definition.id, fullWordingOf(definition)]));
}
