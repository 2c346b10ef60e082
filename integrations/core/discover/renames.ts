import { posix, resolve } from 'node:path';
import { groupBy } from '../collections.ts';
import type { ProjectPath } from '../places.ts';
import { syntaxForFile } from '../syntax/index.ts';
import { type Changes, MOST_COMMITS, readChanges } from './changes.ts';
import { decode } from '../decode.ts';
import { readBlobs } from './git-objects.ts';
import type { GitFailure } from './git.ts';
import { type IsTelling, sharesName, withoutMereLikeness } from './mere-likeness.ts';
import { ancestorsOf, folderOf, joinPath, stemOf, toProjectPath } from './paths.ts';
import type { Project } from './project.ts';
import type { Repository } from './repository.ts';

/** The time that a file spent at one path. Times count steps: it came with `since` and left with `until`. */
export interface Stay {
  /** From the repository's root. */
  path: string;
  since: number;
  until: number;
  /** Newest first, each with the step that replaced it. */
  versions: { blob: string; until: number }[];
  /** All stays of the file, newest first. */
  life: Stay[];
}

/** Where each file has been, by git's renames and by equal content. Paths start at the repository's root. */
export interface Renames {
  /** What could not be known, and the remedy. */
  gap?: string;
  /** The first step that is not committed. */
  uncommitted: number;
  unpaired: Changes['unpaired'];
  fromRoot(path: ProjectPath): string;
  inProject(path: string): ProjectPath;
  /** Every file that has had this path, newest first. */
  staysAt(path: string): readonly Stay[];
  /** Every file that has been below this folder, newest first. */
  staysUnder(folder: string): readonly Stay[];
  /** Where a folder that existed before a step is now, if it moved as a whole; else `null`. Nothing if there was none. */
  folderNow(folder: string, before: number): string | null | undefined;
  /** The file's text just before a step. */
  textBefore(life: readonly Stay[], step: number): string | undefined;
}

const known = new WeakMap<Repository, Renames>();
const suspected = new WeakMap<Repository, Renames>();
const read = new WeakMap<Repository, Changes | GitFailure>();

/** Reads the history when it is first asked for, so that a project with no dead link never pays for it. */
export function renamesOf(project: Project): Renames {
  const renames = known.get(project.repository) ?? readRenames(project, provenStays);
  known.set(project.repository, renames);
  return renames;
}

/** Also the renames that rest on likeness alone: enough to withhold a file or to ask a question, never to edit. */
export function suspectedRenamesOf(project: Project): Renames {
  const renames = suspected.get(project.repository) ?? readRenames(project, (changes) => staysOf(changes));
  suspected.set(project.repository, renames);
  return renames;
}

function provenStays(changes: Changes, root: string): Stay[] {
  const holders = groupBy(
    staysOf(changes).flatMap((stay) =>
      stay.versions.map(({ blob, until }, at) => ({
        blob,
        path: stay.path,
        since: stay.versions[at + 1]?.until ?? stay.since,
        until,
      })),
    ),
    ({ blob }) => blob,
  );
  const isTelling: IsTelling = ({ blob, path }, step) =>
    !EMPTY_BLOB.test(blob) &&
    !holders.get(blob)?.some((twin) => twin.path !== path && twin.since < step && step <= twin.until);
  return staysOf({ ...changes, steps: withoutMereLikeness(root, changes.steps, isTelling) }, isTelling);
}

/** The path that the file of a stay has now. Nothing if it was removed. */
export function pathNow({ life: [latest] }: Stay): string | undefined {
  return latest?.until === Infinity ? latest.path : undefined;
}

const NO_CHANGES: Changes = { steps: [], present: [], unpaired: [], isCut: false };
const CUT = `Only the commits of this clone were read, ${MOST_COMMITS} at most, so older moves are unknown. In a shallow clone, run "git fetch --unshallow".`;

function readRenames(
  { dir, repository, repositoryRoot, cache }: Project,
  follow: (changes: Changes, root: string) => Stay[],
): Renames {
  const root = resolve(dir ?? '', repositoryRoot);
  const prefix = dir ? toProjectPath(root, dir) : '';
  const answer = read.get(repository) ?? (dir ? readChanges(root, repository, cache) : NO_CHANGES);
  read.set(repository, answer);
  const changes = 'cause' in answer ? NO_CHANGES : answer;
  const stays = follow(changes, root).sort((a, b) => b.since - a.since);
  const byPath = groupBy(stays, ({ path }) => path);
  let byFolder: Map<string, { stay: Stay }[]> | undefined;
  const staysUnder = (folder: string): Stay[] => {
    byFolder ??= groupBy(
      stays.flatMap((stay) => ancestorsOf(stay.path).map((above) => ({ above, stay }))),
      ({ above }) => above,
    );
    return byFolder.get(folder)?.map(({ stay }) => stay) ?? [];
  };
  const folders = new Map<string, string | null | undefined>();
  const textOf = blobReader(root, stays);
  return {
    gap:
      'cause' in answer
        ? `${answer.message} So it is not known which files have moved, and no link was changed. ${answer.remedy}`
        : changes.isCut
          ? CUT
          : undefined,
    uncommitted: changes.steps.length - 2,
    unpaired: changes.unpaired,
    fromRoot: (path) => joinPath(prefix, path),
    inProject: (path) => posix.relative(`/${prefix}`, `/${path}`),
    staysAt: (path) => byPath.get(path) ?? [],
    staysUnder,
    folderNow(folder, before) {
      const key = `${before} ${folder}`;
      if (!folders.has(key)) folders.set(key, movedFolder(folder, before, staysUnder));
      return folders.get(key);
    },
    textBefore(life, step) {
      const stay = life.find(({ since, until }) => since < step && step <= until);
      const version = stay?.versions.findLast(({ until }) => until >= step);
      return version && textOf(version.blob);
    },
  };
}

/** Walks back from the present, so that a history which is cut short still ends in today's files. */
function staysOf({ steps, present }: Changes, isTelling: IsTelling = () => true): Stay[] {
  const stays: Stay[] = [];
  const open = new Map<string, Stay>();
  const begin = (path: string, blob: string, until: number, life: Stay[] = []): void => {
    const stay = { path, since: -1, until, versions: [{ blob, until }], life };
    life.push(stay);
    stays.push(stay);
    open.set(path, stay);
  };
  for (const { path, blob } of present) if (!open.has(path)) begin(path, blob, Infinity);

  // A file may be removed in one step, and come back under another name in a later one.
  const added = new Map<string, Stay[]>();
  for (const [step, changes] of [...steps.entries()].reverse()) {
    const arrived = changes.map(({ to }) => to && open.get(to.path));
    for (const [index, { from, to }] of changes.entries()) {
      const stay = arrived[index];
      if (!stay || !to) continue;
      if (from?.path === to.path) stay.versions.push({ blob: from.blob, until: step });
      else {
        stay.since = step;
        open.delete(to.path);
      }
    }
    const removed = groupBy(changes, ({ from, to }) => (to ? undefined : from?.blob));
    for (const [index, { from, to }] of changes.entries()) {
      if (!from || from.path === to?.path) continue;
      const [back, rival] = (!to && removed.get(from.blob)?.length === 1 && added.get(from.blob)) || [];
      if (!to) added.delete(from.blob);
      const isBack = back && !rival && (isTelling(from, step) || sharesName(from.path, back.path));
      begin(from.path, from.blob, step, (arrived[index] ?? (isBack ? back : undefined))?.life);
    }
    for (const [index, { from, to }] of changes.entries()) {
      const stay = arrived[index];
      if (from || !to || !stay || EMPTY_BLOB.test(to.blob)) continue;
      added.set(to.blob, [stay, ...(added.get(to.blob) ?? []).slice(0, 1)]);
    }
  }
  return stays;
}

const EMPTY_BLOB = /^(e69de29bb2d1d643|473a0f4c3be8a936)/;

const isIndexOf = (folder: string, path: string): boolean =>
  folderOf(path) === folder && /^(readme|_?index|skill)$/i.test(stemOf(path));

function movedFolder(
  folder: string,
  before: number,
  staysUnder: (folder: string) => Stay[],
): string | null | undefined {
  const inside = staysUnder(folder).filter(({ since }) => since < before);
  if (inside.length === 0) return undefined;
  if (folder === '') return folder;
  const end = inside.reduce((last, { until }) => Math.max(last, Math.min(until, before)), -1);
  const witnesses = inside.filter((stay) => isIndexOf(folder, stay.path) || (stay.until >= end && pathNow(stay)));
  const [home, other] = new Set(
    witnesses.map((stay) => {
      const [rest, now = ''] = [stay.path.slice(folder.length), pathNow(stay)];
      return now.endsWith(rest) ? now.slice(0, -rest.length) : '';
    }),
  );
  if (!home || other !== undefined) return null;
  // Files that were put into a folder which had others already did not take their folder along.
  const lives = new Set(inside.map(({ life }) => life));
  const strangers = staysUnder(home).filter(({ until, life }) => until === Infinity && !lives.has(life));
  const isMerged = strangers.some(({ since, path }) => since < end || isIndexOf(home, path));
  return home === folder || !isMerged ? home : null;
}

const BLOBS_AT_ONCE = 200;

/** Whoever asks for a document as it was before a move asks for the next one too, so one process reads many. */
function blobReader(root: string, stays: readonly Stay[]): (blob: string) => string | undefined {
  const texts = new Map<string, string | undefined>();
  const likely = stays
    .filter((stay) => stay.until < Infinity && pathNow(stay) && syntaxForFile(stay.path))
    .flatMap(({ versions }) => versions[0]?.blob ?? []);
  return (blob) => {
    if (!texts.has(blob)) {
      const batch = [blob, ...likely.splice(0, BLOBS_AT_ONCE)];
      const blobs = readBlobs(root, batch);
      for (const name of batch) {
        const bytes = blobs.get(name);
        texts.set(name, bytes && decode(bytes).text);
      }
    }
    return texts.get(blob);
  };
}
