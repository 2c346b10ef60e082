import type { Model } from '../../core/model/model.ts';
import type { NotRun } from '../../core/report/not-run.ts';

/** Evidence that is absent. That is no finding, so that a site builds before its tests have run. */
export function evidenceNotRead({ evidence }: Model): NotRun[] {
  if (!evidence) return [];
  const { runs, unknowns, undated, historyGap } = evidence;
  // The report already names the code that was not loaded.
  const unloaded = new Set(runs.filter(({ status }) => status === 'not-run').map(({ id }) => id));
  const absent = unknowns.filter(
    ({ adapter, uncertainty, reason }) => !uncertainty && reason !== historyGap && !unloaded.has(adapter),
  );
  return [
    ...absent.map(({ path, reason }) => ({ what: `evidence from ${path}`, why: reason })),
    ...undated.map(({ path, reason }) => ({ what: `the check that ${path} is up to date`, why: reason })),
    ...(historyGap ? [{ what: 'requirement-suspect', why: historyGap }] : []),
  ];
}
