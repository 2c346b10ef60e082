import { resolve } from 'node:path';
import { groupBy, memoize } from '../../../core/collections.ts';
import { askGit } from '../../../core/discover/git.ts';
import { ignoreFiles } from '../../../core/discover/ignore-files.ts';
import { ancestorsOf, isUnder, nameOf, stemOf } from '../../../core/discover/paths.ts';
import { rulingOn } from '../../../core/discover/privacy.ts';
import type { Project, Rule } from '../../../core/discover/project.ts';
import { suspectedRenamesOf } from '../../../core/discover/renames.ts';
import { resolveRevision } from '../../../core/discover/revision.ts';
import { type Effect, type Ruling, strongest, WITHHELD, withheld } from '../../../core/discover/ruling.ts';
import { isIndexStem } from '../../../core/model/source-routes.ts';
import type { ProjectPath } from '../../../core/places.ts';
import { UsageError } from '../../../core/usage-error.ts';
import { mountOf } from './find.ts';
import { hidingPlaceOf } from './hidden-moves.ts';

/** A version keeps its own layout, so where a file lies today neither sets it aside nor vouches for it. */
const CARRIED: Effect[] = ['withheld', 'unsure', 'no-page', 'unlisted', 'unsearched'];

/** What the project holds back today is held back in every version that git holds, under whichever name it had then. */
export const versionRule: Rule = (project, path) => {
  const { then, places, isGone } = fateOf(project, path) ?? {};
  if (then === undefined || !places) return undefined;
  const rulings = places.map((place) => rulingToday(project, place));
  // A file that was moved and rewritten at once has only its name to be known by.
  const namesakes = isGone && !isIndexStem(stemOf(then)) ? (pathsByName(project).get(nameOf(then)) ?? []) : [];
  const guesses = namesakes.map((place) => rulingToday(project, place)).filter((one) => one?.effect === 'withheld');
  const known = strongest([...rulings, ...guesses]);
  return known?.effect !== 'withheld' && isGone && hidingPlaceOf(project, path) ? HIDDEN_HERE : known;
};

export const HIDDEN_HERE = withheld(
  'moved to a place that git ignores',
  'it seems to have moved to a place that git ignores',
  'Move or remove the ignored file, if it is another.',
);

/** Of a version's file: its path then, every path that it has had since, and whether it is at none of them. */
export function fateOf(
  project: Project,
  path: ProjectPath,
): { version: string; then: ProjectPath; places: ProjectPath[]; isGone: boolean } | undefined {
  if (!project.isFrozen?.(path)) return undefined;
  const version = (project.config.versions || []).find(({ name, ref }) => ref && isUnder(mountOf(name), path));
  if (!version?.ref) return undefined;
  const then = path.slice(mountOf(version.name).length + 1);
  const moves = movesOf(project).get(version.ref)?.get(then) ?? [];
  const places = [then, ...laterPathsOf(project, then), moves].flat();
  return {
    version: version.name,
    then,
    places,
    isGone: !places.some((place) => project.files.kindOf(place) === 'file'),
  };
}

function rulingToday(project: Project, path: ProjectPath): Ruling | undefined {
  if (project.isFrozen?.(path)) return undefined;
  const exists = project.files.kindOf(path) === 'file';
  const ruling = !exists && ignoredIn(project)(path) ? WITHHELD.ignored : rulingOn(project, path);
  // That today's navigation lacks a page which is gone says nothing against it.
  if (!ruling || !(exists ? CARRIED.includes(ruling.effect) : ruling.effect === 'withheld')) return undefined;
  return ruling.effect === 'unsure' ? ruling : { ...ruling, reason: `today, as ${path}, ${ruling.reason}` };
}

/** Asks the ignore files, since a clone lacks the very files that they name. */
const ignoredIn = memoize(({ dir = '', repositoryRoot }: Project) => {
  const isIgnored = ignoreFiles(resolve(dir, repositoryRoot), dir);
  return (path: ProjectPath): boolean =>
    [path, ...ancestorsOf(path)].some(
      (step) => nameOf(step).replace('..', '') && isIgnored(resolve(dir, step), step !== path),
    );
});

const pathsByName = memoize(({ files }: Project) => groupBy(files.paths, nameOf));

function laterPathsOf(project: Project, path: ProjectPath): ProjectPath[] {
  const renames = suspectedRenamesOf(project);
  return renames
    .staysAt(renames.fromRoot(path))
    .flatMap((stay) => stay.life.slice(0, stay.life.indexOf(stay)))
    .map((later) => renames.inProject(later.path));
}

/** By ref: the moves from there to the work tree, which a shallow clone can tell too. */
const movesOf = memoize(({ config, dir = '' }: Project) => {
  const movesSince = (ref: string): Map<ProjectPath, ProjectPath> => {
    const options = ['-M', '-l0', '--diff-filter=R', '--name-status', '--relative', '--no-ext-diff', '-z'];
    const { output, failure } = askGit(dir, ['diff', ...options, resolveRevision(dir, ref), '--']);
    if (failure)
      throw new UsageError(`Cannot tell what has moved since "${ref}". ${failure.message} ${failure.remedy}`);
    const moves = output.toString().matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g);
    return new Map(Array.from(moves, ([, from = '', to = '']) => [from, to]));
  };
  return new Map((config.versions || []).flatMap(({ ref }) => (ref ? [[ref, movesSince(ref)] as const] : [])));
});
