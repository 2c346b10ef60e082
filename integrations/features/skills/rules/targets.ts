import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { decode } from '../../../core/decode.ts';
import { findGitRoot } from '../../../core/discover/git.ts';
import { isInside, joinPath, toProjectPath } from '../../../core/discover/paths.ts';
import { ignoreRules, realPathOf, walk } from '../../../core/discover/walk.ts';
import { messageOf, UsageError } from '../../../core/usage-error.ts';

/** A file to run rules on. */
export interface Target {
  /** As findings show it. */
  path: string;
  /** The paths that globs are tried on: from the folder that was named, and from its repository. */
  names: string[];
  read(): { text: string } | { unread: string } | undefined;
}

/** The file at `path`, or the files below it that git does not ignore. Paths inside `cwd` are shown relative to it. */
export function targetsAt(path: string, { cwd, maxBytes }: { cwd: string; maxBytes: number }): Target[] {
  const place = realPathOf(resolve(cwd, path));
  if (!place) throw new UsageError(`"${path}" does not exist. Name the file or folder to check.`);
  const isFolder = statSync(place).isDirectory();
  const folder = isFolder ? place : dirname(place);
  const home = realPathOf(cwd) ?? cwd;
  const repository = findGitRoot(folder);
  const top = repository ?? (isInside(home, folder) ? home : dirname(folder));
  const files = isFolder
    ? walk(folder, ignoreRules(repository ?? folder, folder)).paths.sort()
    : [toProjectPath(folder, place)];
  return files.map((name) => {
    const absolute = join(folder, name);
    const typed = joinPath(path.replaceAll('\\', '/'), isFolder ? name : '');
    return {
      path: isInside(home, absolute) ? toProjectPath(home, absolute) : typed,
      names: [name, toProjectPath(top, absolute)],
      read: () => readTarget(absolute, maxBytes),
    };
  });
}

/** Nothing for a binary file, which no rule is about. */
function readTarget(absolute: string, maxBytes: number): ReturnType<Target['read']> {
  try {
    const stats = statSync(absolute);
    if (!stats.isFile()) return { unread: 'It is not a regular file.' };
    if (stats.size > maxBytes) return { unread: `It has more than ${maxBytes} bytes ("limits.file_bytes").` };
    const { text } = decode(readFileSync(absolute));
    return text.includes('\0') ? undefined : { text };
  } catch (error) {
    return { unread: `It cannot be read: ${messageOf(error)}.` };
  }
}

/** Rule authors write `*.ts` and `api/*.ts` for files at any depth. A glob that starts with `!` excludes. */
export function globTest(includes: readonly string[], excludes: readonly string[] = []): (target: Target) => boolean {
  const negated = includes.filter((glob) => glob.startsWith('!'));
  const wanted = includes.filter((glob) => !negated.includes(glob) && glob !== 'all');
  const [isWanted, isExcluded] = [anyDepth(wanted), anyDepth([...excludes, ...negated.map((glob) => glob.slice(1))])];
  return ({ names }) => (wanted.length === 0 || names.some(isWanted)) && !names.some(isExcluded);
}

function anyDepth(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.flatMap((written) => {
    const glob = written.replace(/^(\.?\/|\*\*\/)+|\/$/g, '') || '*';
    // A bare `.ts` may be an extension or a file's whole name.
    return [`**/${/^\.\w+$/.test(glob) ? '*' : ''}${glob}`, ...(/[*.]/.test(glob) ? [] : [`**/${glob}/**`])];
  });
  const matches = picomatch(patterns, { dot: true });
  return (path) => matches(path);
}
