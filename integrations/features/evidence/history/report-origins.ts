import { readText } from '../../../core/discover/files.ts';
import type { Project } from '../../../core/discover/project.ts';
import type { Evidence } from '../evidence.ts';
import type { Past } from './past.ts';

/** The code that a result is of. The times of files say nothing, since a checkout renews them all. */
export interface Tested {
  /** The newest commit that the run may have had. Nothing if the run is older than the first. */
  latest?: string;
  /** The oldest, which is another only where its time has no zone. */
  earliest?: string;
  /** A report that is committed has seen no edit that is not. */
  isCommitted?: boolean;
}

const LARGEST_COMPARED = 8_000_000;
const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
const HOUR = 3_600_000;

export const isSameText = (a?: string, b?: string): boolean => a?.replaceAll('\r', '') === b?.replaceAll('\r', '');

/** Places a result in the history: by the commit of its report, else by the time that it states. */
export function testedFinder(
  reports: readonly string[],
  past: Past,
  { files }: Project,
): (result: Evidence) => Tested | undefined {
  const small = reports.filter(
    (path) => past.changesOf(path).length && (files.stat(path)?.size ?? 0) <= LARGEST_COMPARED,
  );
  const texts = past.textsAt(small.map((path) => [path, past.revision]));
  const committed = new Set(small.filter((path, index) => isSameText(texts[index], readText(files, path))));

  const byId = new Map(past.commits.map((commit) => [commit.id, commit]));
  const line: { id: string; time: number }[] = [];
  for (let commit = byId.get(past.revision); commit; commit = byId.get(commit.parents[0] ?? ''))
    line.push({ id: commit.id, time: Date.parse(commit.date) });
  const checkedOutAt = (moment: number): string | undefined => line.find(({ time }) => time <= moment)?.id;

  return ({ origin, attributes }) => {
    if (committed.has(origin)) {
      const id = past.commits[past.changesOf(origin)[0] ?? 0]?.id;
      return { latest: id, earliest: id, isCommitted: true };
    }
    const [written, zone] = TIME.exec(String(attributes?.time)) ?? [];
    const moment = Date.parse(`${written?.replace(' ', 'T')}${zone ? '' : 'Z'}`);
    if (Number.isNaN(moment)) return undefined;
    // Some runners write UTC with no zone, and others local time.
    const [ahead, behind] = zone ? [0, 0] : [14 * HOUR, 12 * HOUR];
    return { latest: checkedOutAt(moment + behind), earliest: checkedOutAt(moment - ahead) };
  };
}
