import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// A repository's own settings must not make git start a program, nor change how it prints.
const SAFE_SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false', 'log.showSignature=false', 'color.ui=false'];

/** git's output as bytes, or nothing where git is missing, fails, or finds no repository. */
export function gitBytes(dir: string, args: string[], input?: string): Buffer | undefined {
  if (!findGitRoot(dir)) return undefined;
  const settings = SAFE_SETTINGS.flatMap((setting) => ['-c', setting]);
  const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...settings, ...args], {
    cwd: dir,
    input,
    maxBuffer: 2 ** 30,
  });
  return status === 0 ? stdout : undefined;
}

export function git(dir: string, args: string[]): string | undefined {
  return gitBytes(dir, args)?.toString();
}

export function findGitRoot(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dirname(dir) === dir ? undefined : findGitRoot(dirname(dir));
}
