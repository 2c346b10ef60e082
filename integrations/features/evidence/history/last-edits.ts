import { groupBy } from '../../../core/collections.ts';
import { readText } from '../../../core/discover/files.ts';
import type { Observing } from '../../../core/feature.ts';
import { sha256 } from '../../../core/hash.ts';
import type { Evidence } from '../evidence.ts';
import { passageFinder } from './passages.ts';
import type { Past } from './past.ts';

/** The lines of one file that cite one requirement. */
interface Citing {
  path: string;
  lines: string[];
}

/** Newer than any commit. */
export const UNCOMMITTED = -1;

const COMMITS_AT_ONCE = 4;
const FILES_AT_ONCE = 200;

/** For each list of citations, the index of the last commit that edited the code which they speak for. */
export function lastEditsOf(
  lists: readonly (readonly Evidence[])[],
  past: Past,
  { project, cache }: Observing,
): number[] {
  const texts = new Map<string, string[]>();
  const linesOf = (path: string): string[] =>
    texts.get(path) ?? texts.set(path, (readText(project.files, path) ?? '').split('\n')).get(path) ?? [];
  const citings = lists.map((citations) =>
    Array.from(
      groupBy(citations, ({ locator }) => locator.path),
      ([path, own]): Citing => ({
        path,
        lines: own.map(({ locator }) => linesOf(path)[(locator.line ?? 0) - 1]?.trim() ?? ''),
      }),
    ),
  );

  const last = new Map<Citing, number>();
  const files = [...groupBy(citings.flat(), ({ path }) => path)];
  for (let from = 0; from < files.length; from += FILES_AT_ONCE) {
    const batch = files.slice(from, from + FILES_AT_ONCE);
    // `git status` would tell what is being edited, but runs a repository's filters.
    const committed = past.textsAt(batch.map(([path]) => [path, past.revision]));
    const open = batch.flatMap(([path, own], index) => {
      const [then, now] = [committed[index] ?? '', linesOf(path).join('\n')].map(passageFinder);
      for (const citing of own) if (then?.(citing.lines) !== now?.(citing.lines)) last.set(citing, UNCOMMITTED);
      return own.filter((citing) => !last.has(citing));
    });
    const key = `last-edits:${sha256(JSON.stringify([open, open.map(({ path }) => commitsOf(path, past))]))}`;
    const found = cache.get<number[]>(key) ?? searchBack(open, past);
    cache.set(key, found);
    for (const [index, citing] of open.entries())
      last.set(citing, past.changesOf(citing.path)[found[index] ?? 0] ?? Infinity);
  }
  return citings.map((own) => Math.min(...own.map((citing) => last.get(citing) ?? Infinity)));
}

/** Each commit that changed a file, and its parent. */
function commitsOf(path: string, { changesOf, commits }: Past): (string | undefined)[][] {
  return changesOf(path).map((change) => [commits[change]?.id, commits[change]?.parents[0]]);
}

/** How many later commits to its file each passage has outlived. One that is older than the history has the oldest. */
function searchBack(citings: readonly Citing[], past: Past): number[] {
  const found = new Map<Citing, number>();
  let open = citings;
  for (let from = 0; open.length > 0; from += COMMITS_AT_ONCE) {
    const byPath = groupBy(open, ({ path }) => path);
    const steps = [...byPath.keys()].flatMap((path) =>
      commitsOf(path, past)
        .slice(from, from + COMMITS_AT_ONCE)
        .map((pair, offset) => ({ path, pair, age: from + offset })),
    );
    const texts = past.textsAt(steps.flatMap(({ path, pair }) => pair.map((commit) => [path, commit] as const)));
    for (const [index, { path, age }] of steps.entries()) {
      const [after, before] = [passageFinder(texts[2 * index] ?? ''), passageFinder(texts[2 * index + 1] ?? '')];
      const isOldest = age === past.changesOf(path).length - 1;
      for (const citing of byPath.get(path) ?? [])
        if (!found.has(citing) && (isOldest || after(citing.lines) !== before(citing.lines))) found.set(citing, age);
    }
    open = open.filter((citing) => !found.has(citing) && past.changesOf(citing.path).length > 0);
  }
  return citings.map((citing) => found.get(citing) ?? 0);
}
