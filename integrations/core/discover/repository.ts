import { type Cache, NO_CACHE } from '../cache.ts';
import { memoize, once } from '../collections.ts';
import type { ForgeName } from '../config/site-settings.ts';
import type { ProjectPath, Url } from '../places.ts';
import { UsageError } from '../usage-error.ts';
import { forgeOf } from './forges.ts';
import { askGit, git, type GitAnswer, type GitFailure } from './git.ts';
import { joinPath } from './paths.ts';

export interface LastCommit {
  /** How many commits follow it. Days would not tell two commits of one day apart. */
  age: number;
  day: string;
}

/** What git knows about a project. Each fact is looked up when it is first asked for. */
export interface Repository {
  /** The moment that a build calls "now": `SOURCE_DATE_EPOCH`, else the last commit, else the epoch. */
  now(): Date;
  /** The web page of a project path, where the remote has one. */
  sourceUrl(path: ProjectPath, options?: { line?: number; action?: 'view' | 'edit' }): Url | undefined;
  /** The repository's own web page. */
  homeUrl(): string | undefined;
  /** Each file's last commit. Empty in a shallow clone, where every file would seem new. */
  lastCommits(cache?: Cache): ReadonlyMap<string, LastCommit>;
  isShallow(): boolean;
  /** The last commit, where there is one that git can read. */
  head(): string | undefined;
  /** The output of `git log` up to a commit, given by its hash. It is kept for as long as that history stands. */
  log(folder: string, commit: string, options: string[], cache?: Cache, paths?: string[]): GitAnswer;
  /** Why git cannot give the history. A project in memory has no failure. */
  failure(): GitFailure | undefined;
}

/** The remote's default branch, such as `origin/main`. */
export const defaultBranchIn = (dir: string): string | undefined =>
  git(dir, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])?.trim() || undefined;

/** `dir` is absent for a project in memory. `prefix` is the project's folder within the repository. */
export function openRepository(
  dir: string | undefined,
  prefix: string,
  declared: { url?: string; branch?: string; forge?: ForgeName },
): Repository {
  const ask = (...args: string[]): string | undefined => (dir ? git(dir, args)?.trim() || undefined : undefined);
  const forge = once(() =>
    forgeOf(declared.url ?? ask('remote', 'get-url', 'origin'), declared.forge, declared.url ? 'github' : undefined),
  );
  const branch = once(
    () =>
      declared.branch ??
      (dir ? defaultBranchIn(dir) : undefined)?.replace(/^origin\//, '') ??
      ask('symbolic-ref', '--short', 'HEAD') ??
      'HEAD',
  );
  const last = once((): ReturnType<typeof lastCommitIn> => (dir ? lastCommitIn(dir) : {}));
  const failure = (): GitFailure | undefined => last().failure;
  const alterations = once(() => ask('rev-parse', '--is-shallow-repository', '--glob=refs/replace') ?? '');
  const isShallow = (): boolean => alterations().startsWith('true');
  const log: Repository['log'] = (folder, commit, options, cache = NO_CACHE, paths = []) => {
    const args = ['log', ...options, commit, '--', ...paths];
    // A fetch deepens a shallow history, and a replacement rewrites any, without changing its last commit.
    if (!alterations().startsWith('false')) return askGit(folder, args);
    const key = `git-log:${JSON.stringify([folder, args, alterations()])}`;
    const held = cache.get<GitAnswer>(key);
    if (held) return held;
    const answer = askGit(folder, args);
    if (answer.output) cache.set(key, answer);
    return answer;
  };
  const lastCommits = memoize((cache: Cache) => {
    const head = !isShallow() && last().hash;
    return dir && head ? lastCommitsIn(log(dir, head, CHANGED_FILES, cache, ['.'])) : new Map<string, LastCommit>();
  });
  return {
    homeUrl: () => forge()?.homeUrl,
    isShallow,
    head: () => last().hash,
    log,
    now: once(() => dateOfEpoch(process.env.SOURCE_DATE_EPOCH || (last().seconds ?? '0'))),
    failure,
    lastCommits: (cache = NO_CACHE) => lastCommits(cache),
    sourceUrl: (path, options) => forge()?.fileUrl({ ...options, branch: branch(), path: joinPath(prefix, path) }),
  };
}

function dateOfEpoch(seconds: string): Date {
  if (/^\d{1,11}$/.test(seconds)) return new Date(Number(seconds) * 1000);
  throw new UsageError(`SOURCE_DATE_EPOCH is "${seconds}". Set it to whole seconds since 1970, or unset it.`);
}

/** A repository with no commit yet is whole. One whose last commit cannot be read is not. */
function lastCommitIn(dir: string): { hash?: string; seconds?: string; failure?: GitFailure } {
  const { output, failure } = askGit(dir, ['log', '-1', '--format=%H %ct']);
  if (output) {
    const [hash, seconds] = output.toString().trim().split(' ');
    return { hash, seconds };
  }
  const isUnborn =
    failure.cause === 'failed' && askGit(dir, ['rev-parse', '--verify', '--quiet', 'HEAD']).failure?.status === 1;
  return isUnborn ? {} : { failure };
}

const CHANGED_FILES = ['-z', '--date-order', '--format=%x01%cs', '--name-only', '--no-renames', '--relative'];

function lastCommitsIn({ output, failure }: GitAnswer): Map<string, LastCommit> {
  if (failure) throw new UsageError(`Cannot find when the pages last changed. ${failure.message} ${failure.remedy}`);
  const log = output.toString();
  const commits = new Map<string, LastCommit>();
  for (const [age, commit] of log.split('\x01').entries()) {
    const [day = '', ...paths] = commit.replace('\0\n', '\0').split('\0');
    for (const path of paths) if (path && !commits.has(path)) commits.set(path, { age, day });
  }
  return commits;
}
