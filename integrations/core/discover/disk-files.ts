import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type EntryKind, type Files, indexFolders } from './files.ts';
import { git } from './git.ts';
import { isInside, toProjectPath } from './paths.ts';
import { entriesOf, ignoreRules, realPathOf, walk } from './walk.ts';

/** The files of a project on disk. Both folders are real paths (REQ-SAFE-002). */
export function diskFiles(dir: string, repositoryRoot: string): Files {
  const isIgnored = ignoreRules(repositoryRoot, dir);
  const walked = walk(dir, isIgnored);
  const listed = new Set([...walked.paths, ...trackedDespiteIgnoreRules(dir)]);
  const paths = [...listed].sort();
  const folders = indexFolders(paths);

  const inRepository = (path: string): string | undefined => {
    const real = realPathOf(resolve(dir, path));
    return real && isInside(repositoryRoot, real) ? real : undefined;
  };
  const isHidden = (absolute: string, isFolder: boolean): boolean =>
    !isInside(absolute, dir) &&
    (basename(absolute) === '.git' || isIgnored(absolute, isFolder) || isHidden(dirname(absolute), true));
  const isSpelledRight = (absolute: string): boolean =>
    isInside(absolute, dir) ||
    (entriesOf(dirname(absolute)).some(({ name }) => name === basename(absolute)) && isSpelledRight(dirname(absolute)));

  const kindOf = (path: string): EntryKind => {
    if (listed.has(path)) return 'file';
    if (path === '' || folders.has(path)) return 'folder';
    const absolute = resolve(dir, path);
    if (!isInside(repositoryRoot, absolute)) return 'outside';
    const real = realPathOf(absolute);
    if (!real || !isSpelledRight(absolute)) return 'missing';
    if (!isInside(repositoryRoot, real)) return 'private';
    if (listed.has(toProjectPath(dir, real))) return 'file';
    const isFolder = statSync(real).isDirectory();
    if (isHidden(real, isFolder)) return 'private';
    return isFolder ? 'folder' : 'file';
  };
  const stat = (path: string): { real: string; size: number; stamp: string } | undefined => {
    const real = inRepository(path);
    const stats = real ? statSync(real, { throwIfNoEntry: false }) : undefined;
    if (!real || !stats?.isFile()) return undefined;
    return { real, size: stats.size, stamp: `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` };
  };

  return {
    paths,
    folders: [...new Set([...walked.folders, ...folders.keys()])],
    namesIn: (folder) => folders.get(folder) ?? [],
    kindOf,
    realPath: (path) => (listed.has(path) ? path : toProjectPath(dir, inRepository(path) ?? resolve(dir, path))),
    stat,
    read(path) {
      const file = stat(path);
      try {
        return file && readFileSync(file.real);
      } catch {
        return undefined;
      }
    },
  };
}

// Repositories often ignore `.claude/` and then add their skills by force.
function trackedDespiteIgnoreRules(dir: string): string[] {
  const output = git(dir, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']) ?? '';
  return output.split('\0').filter((path) => {
    const absolute = resolve(dir, path);
    return path && !path.includes('node_modules/') && realPathOf(absolute) === absolute && statSync(absolute).isFile();
  });
}
