import { groupBy, uniqueBy } from '../../../core/collections.ts';
import { readText } from '../../../core/discover/files.ts';
import { askGit } from '../../../core/discover/git.ts';
import type { Project } from '../../../core/discover/project.ts';
import type { Defined } from '../../../core/model/ids.ts';
import { UsageError } from '../../../core/usage-error.ts';
import { fullWordingOf } from '../../requirements/index.ts';
import { type Evidence, type Gap, type Observed, STALE } from '../evidence.ts';
import { evidenceWarning } from '../run/stamp.ts';
import type { Past } from './past.ts';
import { isSameText, type Tested, testedFinder } from './report-origins.ts';

/** All the evidence of one requirement or statement. A statement has no `defined`: its quotations hold its wording. */
export interface Subject {
  defined?: Defined;
  evidence: Evidence[];
}

/** Why a pass is not of today's code, or may not be. */
interface Lateness {
  isCertain: boolean;
  reason: string;
}

const isPass = ({ relation, authority }: Evidence): boolean =>
  relation === 'passed' && authority === 'runtime_observed';
const doubt = (reason: string): Lateness => ({ isCertain: false, reason });

/**
 * Marks, in place, each pass that is older than the code or the wording that it would verify, and names its report.
 * A report whose age cannot be told still verifies, and is among `undated`.
 */
export async function markStaleResults(
  subjects: readonly Subject[],
  sources: readonly string[],
  past: Past | undefined,
  project: Project,
): Promise<Pick<Observed, 'unknowns' | 'faults'> & { undated: Gap[] }> {
  const tested = subjects.filter(({ evidence }) => evidence.some(isPass));
  const latenessOf = past?.commits.length
    ? await judgeOf(tested, sources, past, project)
    : () => doubt('There is no history to compare it with.');
  const late = tested.flatMap((subject) =>
    subject.evidence.flatMap((result, index) => {
      const lateness = isPass(result) ? latenessOf(subject, result) : undefined;
      if (lateness?.isCertain)
        subject.evidence[index] = { ...result, attributes: { ...result.attributes, [STALE]: true } };
      return lateness ? [{ ...lateness, adapter: result.adapter, path: result.origin }] : [];
    }),
  );
  const gaps = (isCertain: boolean): Gap[] =>
    uniqueBy(
      late.filter((one) => one.isCertain === isCertain),
      ({ path }) => path,
    ).map(({ adapter, path, reason }) => ({ adapter, path, reason, uncertainty: isCertain ? 'partial' : 'ambiguous' }));
  const unknowns = gaps(true);
  return {
    unknowns,
    faults: unknowns.map(({ path, reason }) => evidenceWarning('evidence-stale', path, reason, 'Run the tests again.')),
    undated: gaps(false),
  };
}

const codeOf = ({ evidence }: Subject): string[] => [
  ...new Set(
    evidence.flatMap(({ authority, locator }) => (authority === 'implementation_observed' ? locator.path : [])),
  ),
];

async function judgeOf(
  subjects: readonly Subject[],
  sources: readonly string[],
  past: Past,
  project: Project,
): Promise<(subject: Subject, result: Evidence) => Lateness | undefined> {
  const passes = subjects.flatMap((subject) => subject.evidence.filter(isPass).map((result) => ({ subject, result })));
  const findTested = testedFinder([...new Set(passes.map(({ result }) => result.origin))], past, project);
  const origins = new Map(passes.map(({ result }) => [result, findTested(result)]));
  const commitsOf = (result: Evidence): string[] => {
    const { latest, earliest } = origins.get(result) ?? {};
    return [past.revision, latest, earliest].flatMap((commit) => commit ?? []);
  };

  const versions = groupBy(
    passes.flatMap(({ subject: { defined }, result }) =>
      defined ? commitsOf(result).map((commit) => [defined.document, commit] as const) : [],
    ),
    ([{ path }, commit]) => `${commit}:${path}`,
  );
  const read = await past.wordingsAt([...versions.values()].flatMap((same) => same.slice(0, 1)));
  const wordings = new Map([...versions.keys()].map((key, index) => [key, read[index]]));
  const wordingAt = ({ document, definition }: Defined, commit: string): string | undefined =>
    wordings.get(`${commit}:${document.path}`)?.get(definition.id);

  const code = [...new Set(subjects.flatMap(codeOf))];
  const texts = past.textsAt(code.map((path) => [path, past.revision]));
  const unknownToGit = new Set(code.filter((_, index) => texts[index] === undefined));
  const edited = new Set(code.filter((path, index) => !isSameText(texts[index], readText(project.files, path))));
  const changes = new Map(
    Array.from(new Set(passes.flatMap(({ result }) => commitsOf(result))), (commit) => {
      const changed = changedSince(commit, past);
      const has = (path: string): boolean => changed.size > 0 && changed.has(past.fromTop(path));
      return [commit, { has, hasSource: sources.some(has) }];
    }),
  );

  const committedChange = (subject: Subject, since: string): string | undefined => {
    const { defined } = subject;
    const isReworded = defined && wordingAt(defined, since) !== wordingAt(defined, past.revision);
    return (
      codeOf(subject).find((path) => changes.get(since)?.has(path)) ?? (isReworded ? defined.definition.id : undefined)
    );
  };
  const uncommittedChange = (subject: Subject): string | undefined => {
    const { defined } = subject;
    const isReworded = defined && wordingAt(defined, past.revision) !== fullWordingOf(defined.definition);
    return codeOf(subject).find((path) => edited.has(path)) ?? (isReworded ? defined.definition.id : undefined);
  };
  const stale = (what: string): Lateness => ({
    isCertain: true,
    reason: `The results are older than ${what}, so their passes do not verify what has changed since.`,
  });

  const judge = (subject: Subject, { latest, earliest, isCommitted }: Tested): Lateness | undefined => {
    if (!latest)
      return past.outcome.run.status === 'complete'
        ? stale('the first commit')
        : doubt('It is older than the history that was read.');
    const [certain, edit] = [committedChange(subject, latest), uncommittedChange(subject)];
    if (certain) return stale(`the last change to ${certain}`);
    // A file of a submodule, or one that was never added, has no version to compare with.
    if (edit && isCommitted && !unknownToGit.has(edit)) return stale(`the last change to ${edit}`);
    if (edit) return doubt(`It may be older than ${edit}, which is not committed as it stands.`);
    if (isCommitted && past.outcome.run.status !== 'complete' && latest === past.commits.at(-1)?.id)
      return doubt('It may be older than the history that was read.');
    if (!earliest || committedChange(subject, earliest))
      return doubt('Its time has no zone, and is within hours of a change to the code.');
    // That file is not named, since it cites nothing and may be private.
    return changes.get(latest)?.hasSource ? doubt('Other code has changed since, which its tests may use.') : undefined;
  };
  return (subject, result) => {
    const tested = origins.get(result);
    return tested ? judge(subject, tested) : doubt('It is not committed, and does not say when its tests ran.');
  };
}

/** The files whose content differs from that at a commit, under their names of today. */
function changedSince(commit: string, { top, revision }: Past): Set<string> {
  if (commit === revision) return new Set();
  const options = ['-r', '-z', '--name-only', '-M100%', '--diff-filter=AMT'];
  const { output, failure } = askGit(top, ['diff-tree', ...options, commit, revision]);
  if (failure)
    throw new UsageError(`Cannot tell what has changed since the tests ran. ${failure.message} ${failure.remedy}`);
  return new Set(output.toString().split('\0').filter(Boolean));
}
