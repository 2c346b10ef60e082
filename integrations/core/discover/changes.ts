import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Cache } from '../cache.ts';
import { groupBy } from '../collections.ts';
import { askGit, type GitAnswer, type GitFailure } from './git.ts';
import type { Repository } from './repository.ts';

/** A file's content at a path from the repository's root. */
export interface Version {
  path: string;
  blob: string;
}

/** One side is absent for a file that was added or removed. */
export interface Change {
  from?: Version;
  to?: Version;
}

export interface Changes {
  /** The changes of each commit, oldest first, then those that are staged, then the moves that are not. */
  steps: Change[][];
  /** The files after the last step. */
  present: Version[];
  /** The files that are gone, where an untracked one of the same type could be each after an edit. */
  unpaired: string[];
  /** Whether older commits exist that were not read. */
  isCut: boolean;
}

export const MOST_COMMITS = 5000;
const LARGEST_COMPARED_BYTES = 20_000_000;
const RAW = ['--raw', '-z', '--no-abbrev', '--no-relative', '--no-ext-diff', '--no-textconv'];

class Unanswered extends Error {
  failure?: GitFailure;
}

function textOf({ output, failure }: GitAnswer): string {
  if (failure) throw Object.assign(new Unanswered(), { failure });
  return output.toString();
}

export function readChanges(root: string, repository: Repository, cache?: Cache): Changes | GitFailure {
  const [failure, head] = [repository.failure(), repository.head()];
  if (failure) return failure;
  const ask = (...args: string[]): string => textOf(askGit(root, args));
  try {
    // Comparing contents would make a partial clone download its history.
    const isPartial = /\.promisor$/m.test(ask('config', '--list', '--name-only'));
    const options = [...RAW, isPartial ? '-M100%' : '-M'];
    const log = ['--format=%H', ...options, '--first-parent', '-m', '--root', `--max-count=${MOST_COMMITS}`];
    const commits = head ? parseRaw(textOf(repository.log(root, head, log, cache))).reverse() : [];
    const staged = parseRaw(`staged\0${ask('diff', '--cached', ...options)}`).flat();
    const listed = (...flags: string[]): string[] =>
      ask('ls-files', '-z', ...flags)
        .split('\0')
        .slice(0, -1);
    const index = listed('--stage').map((entry) => ({
      path: entry.slice(entry.indexOf('\t') + 1),
      blob: entry.split(' ')[1] ?? '',
    }));
    const deleted = new Set(listed('--deleted'));
    const gone = index.filter(({ path }) => deleted.has(path));
    const removed = staged.filter(({ to }) => !to);
    const untracked = gone.length + removed.length > 0 ? listed('--others', '--exclude-standard') : [];
    const copies = gone.length ? copiesOf(root, gone, untracked) : [];
    const unstaged = paired([...gone.map((from) => ({ from })), ...copies.map((to) => ({ to }))]);
    const copied = new Set(copies.map(({ path }) => path));
    const newTypes = new Set(untracked.filter((path) => !copied.has(path)).map((path) => extname(path)));
    return {
      steps: [...commits, staged, unstaged],
      present: [...index.filter(({ path }) => !deleted.has(path)), ...copies],
      unpaired: [...removed, ...unstaged].flatMap(({ from, to }) =>
        from && !to && newTypes.has(extname(from.path)) ? [from.path] : [],
      ),
      isCut: repository.isShallow() || commits.length === MOST_COMMITS,
    };
  } catch (error) {
    if (error instanceof Unanswered && error.failure) return error.failure;
    throw error;
  }
}

function parseRaw(output: string): Change[][] {
  const steps: Change[][] = [];
  const fields = output.split('\0').values();
  for (const field of fields) {
    const [, before = '', after = '', status] = /^\n?:\d+ \d+ (\w+) (\w+) ([A-Z])/.exec(field) ?? [];
    if (!status) {
      if (field.trim()) steps.push([]);
      continue;
    }
    const from = { path: fields.next().value ?? '', blob: before };
    const to = { path: status === 'R' ? (fields.next().value ?? '') : from.path, blob: after };
    if (status !== 'U') steps.at(-1)?.push(status === 'A' ? { to } : status === 'D' ? { from } : { from, to });
  }
  return steps.map(paired);
}

/** The untracked files that have the content of one that is gone. Hashed here, since git would run the repository's filters. */
function copiesOf(root: string, gone: readonly Version[], untracked: readonly string[]): Version[] {
  const wanted = new Set(gone.map(({ blob }) => blob));
  const algorithm = gone[0]?.blob.length === 64 ? 'sha256' : 'sha1';
  const idOf = (bytes: Buffer): string =>
    createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  return untracked.flatMap((path) => {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_COMPARED_BYTES || path.includes('node_modules/')) return [];
    const bytes = readFileSync(join(root, path));
    const checkedIn = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    const blob = [bytes, checkedIn].map(idOf).find((id) => wanted.has(id));
    return blob ? [{ path, blob }] : [];
  });
}

/**
 * The same content comes before git's own pairs: git calls a file that another has replaced "modified", and among
 * files of equal content it picks any.
 */
function paired(changes: readonly Change[]): Change[] {
  const olds = groupBy(
    changes.flatMap(({ from }) => from ?? []),
    ({ blob }) => blob,
  );
  const news = groupBy(
    changes.flatMap(({ to }) => to ?? []),
    ({ blob }) => blob,
  );
  const pairs = [...olds].flatMap(([blob, froms]) => pairedByEnding(froms, news.get(blob) ?? []));
  const taken = new Set(pairs.flatMap(({ from, to }) => [from, to]));
  const rest = changes.flatMap(({ from, to }): Change[] => {
    if (from && to && !taken.has(from) && !taken.has(to) && from.blob !== to.blob) return [{ from, to }];
    return [...(from && !taken.has(from) ? [{ from }] : []), ...(to && !taken.has(to) ? [{ to }] : [])];
  });
  return [...pairs, ...rest];
}

/** Pairs files of one content where the ends of their paths, or their being the only ones, leave no choice. */
function pairedByEnding(froms: readonly Version[], tos: readonly Version[]): Change[] {
  if (tos.length === 0) return [];
  const pairs: Change[] = [];
  const [left, right] = [new Set(froms), new Set(tos)];
  const deepest = froms.reduce((most, { path }) => Math.max(most, path.split('/').length), 0);
  for (let depth = deepest; depth >= (froms.length + tos.length === 2 ? 0 : 1); depth--) {
    const ending = ({ path }: Version): string => (depth ? path.split('/').slice(-depth).join('/') : '');
    const arrivals = groupBy(right, ending);
    for (const [key, [from, rival]] of groupBy(left, ending)) {
      const [to, other] = arrivals.get(key) ?? [];
      if (!from || !to || rival || other) continue;
      pairs.push({ from, to });
      left.delete(from);
      right.delete(to);
    }
  }
  return pairs;
}
