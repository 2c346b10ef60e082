import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { groupBy, memoize } from '../../../core/collections.ts';
import { askGit } from '../../../core/discover/git.ts';
import { nameOf, stemOf } from '../../../core/discover/paths.ts';
import type { Project } from '../../../core/discover/project.ts';
import { isWalked } from '../../../core/discover/walk.ts';
import { isIndexStem } from '../../../core/model/source-routes.ts';
import type { ProjectPath } from '../../../core/places.ts';
import { UsageError } from '../../../core/usage-error.ts';

/**
 * Where a version's file lies today, if it was moved to a place that git ignores. git records no such move, so the
 * file is known by its content or its name, and only in the work tree that has it.
 */
export function hidingPlaceOf(project: Project, frozen: ProjectPath): ProjectPath | undefined {
  const { files } = project;
  const size = files.stat(frozen)?.size;
  const isSame = (path: ProjectPath): boolean =>
    Boolean(size) &&
    files.stat(path)?.size === size &&
    Buffer.compare(files.read(path) ?? Buffer.of(), files.read(frozen) ?? Buffer.of()) === 0;
  const isNamesake = (path: ProjectPath): boolean => nameOf(path) === nameOf(frozen) && !isIndexStem(stemOf(path));
  const candidates = ignoredByEnding(project).get(extname(frozen)) ?? [];
  return candidates.find(isSame) ?? candidates.find(isNamesake);
}

const ignoredByEnding = memoize(({ dir = '' }: Project) => {
  const list = (...options: string[]): string[] => {
    const { output, failure } = askGit(dir, [
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      ...options,
    ]);
    if (failure) throw new UsageError(`Cannot list the files that git ignores. ${failure.message} ${failure.remedy}`);
    return output.toString().split('\0').filter(Boolean);
  };
  const marks = new Map<string, boolean>();
  const exists = (path: string): boolean =>
    marks.get(path) ?? marks.set(path, existsSync(join(dir, path))).get(path) ?? false;
  // Dependencies and built sites are nobody's hiding place, and are not entered.
  const isSearched = (path: string): boolean => isWalked(path, exists);
  const skipped = list('--directory').filter((path) => !isSearched(path));
  const paths = list('--', '.', ...skipped.map((path) => `:(exclude,literal)${path}`));
  return groupBy(paths.filter(isSearched), (path) => extname(path));
});
