import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// A repository's own settings must not make git start a program, nor change how it prints.
const SAFE_SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false', 'log.showSignature=false', 'color.ui=false'];

// A hook inherits GIT_DIR, GIT_INDEX_FILE and the like, which would make git answer for another folder than the one asked.
// Only the variables that tell of the machine are passed on: its settings, its programs and how it reaches a remote.
const OF_THE_MACHINE = /^GIT_(CONFIG_|EXEC_PATH|SSH|SSL_|PROXY_|HTTP_|ASKPASS|TERMINAL_|ALLOW_|NO_LAZY_|TEST_)/i;

/** Why git gave no answer. `failed` is one command's failure in a repository that git does open. */
export interface GitFailure {
  cause: 'no-repository' | 'missing' | 'refused' | 'failed';
  /** Whole sentences, with no path of the machine, since reports are published. */
  message: string;
  remedy: string;
  /** The exit code, where git ran. Some commands answer "no" with 1. */
  status?: number;
}

export type GitAnswer = { output: Buffer; failure?: undefined } | { output?: undefined; failure: GitFailure };

const NO_REPOSITORY: GitFailure = {
  cause: 'no-repository',
  message: 'The project is not in a git repository.',
  remedy: 'Work in a clone, or run "git init" and commit.',
};
const MISSING: GitFailure = {
  cause: 'missing',
  message: 'git is not installed, or cannot be started.',
  remedy: 'Install git, and put it on the PATH.',
};
const OTHER_OWNER: GitFailure = {
  cause: 'refused',
  message: 'git refuses the repository, because another user owns it.',
  remedy: 'If you trust it, run "git config --global --add safe.directory" with its path.',
};
const UNOPENED: GitFailure = {
  cause: 'refused',
  message: 'git refuses to open the repository.',
  remedy: 'Run "git status" in the project to see why.',
};

/** git's output, or why there is none. */
export function askGit(dir: string, args: string[], input?: string): GitAnswer {
  if (!findGitRoot(dir)) return { failure: NO_REPOSITORY };
  const { status, stdout, stderr, pid } = run(dir, args, input);
  if (status === 0) return { output: stdout };
  if (!pid) return { failure: MISSING };
  if (stderr.includes('safe.directory')) return { failure: OTHER_OWNER };
  // No command answers with 1 in a repository that git cannot open.
  if (status !== 1 && run(dir, ['rev-parse', '--git-dir']).status !== 0) return { failure: UNOPENED };
  const message = `"git ${args[0]}" failed${status === null ? '' : ` with exit code ${status}`}.`;
  const remedy = 'Check the repository with "git fsck". In a partial clone, fetch what is missing.';
  return { failure: { cause: 'failed', message, remedy, status: status ?? undefined } };
}

/** Why git cannot be used in a folder at all, if so. */
export function gitFailureIn(dir: string): GitFailure | undefined {
  return askGit(dir, ['rev-parse', '--git-dir']).failure;
}

/** For a fact that a repository may lack, such as a remote. Where silence would pass for "none", use `askGit`. */
export function git(dir: string, args: string[]): string | undefined {
  return gitBytes(dir, args)?.toString();
}

export function gitBytes(dir: string, args: string[], input?: string): Buffer | undefined {
  return askGit(dir, args, input).output;
}

function run(dir: string, args: string[], input?: string): SpawnSyncReturns<Buffer> {
  const settings = SAFE_SETTINGS.flatMap((setting) => ['-c', setting]);
  const variables = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || OF_THE_MACHINE.test(name));
  const options = { cwd: dir, input, env: Object.fromEntries(variables), maxBuffer: 2 ** 30 };
  return spawnSync('git', ['--no-optional-locks', ...settings, ...args], options);
}

export function findGitRoot(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dirname(dir) === dir ? undefined : findGitRoot(dirname(dir));
}
