import { resolve } from 'node:path';
import type { GitFailure } from '../../../core/discover/git.ts';
import { memoryFiles } from '../../../core/discover/memory-files.ts';
import type { Project } from '../../../core/discover/project.ts';
import { plural } from '../../../core/text.ts';
import { type CommitAttributes, LOG_OPTIONS, gitHistory } from '../built-in/git.ts';
import { type Outcome, runAdapter, type SharedJob } from '../run/run-adapter.ts';
import { evidenceWarning, nothingObserved } from '../run/stamp.ts';
import { inProcess } from '../run/steps.ts';

export interface History {
  /** The repository's root on disk. */
  top: string;
  revision: string;
  /** Newest first, and no parent before its child. */
  commits: (CommitAttributes & { id: string })[];
  outcome: Outcome;
}

const LOG = 'git-log';

const IN_DOUBT = 'a suspect requirement may not show as one';

/** Says why there is no history, where git cannot give one. */
export function unreadHistory({ repository, configPath }: Project): Outcome | undefined {
  const failure = repository.failure();
  return failure && unread(failure, configPath);
}

function unread({ cause, message, remedy }: GitFailure, configPath: string): Outcome {
  const { adapter_id: adapter, version } = gitHistory.manifest;
  const reason = `${message} Without its history, ${IN_DOUBT}.`;
  const isAbsent = cause === 'no-repository';
  return {
    run: { id: adapter, version, status: isAbsent ? 'missing' : 'failed', metrics: {} },
    observed: {
      ...nothingObserved(),
      unknowns: [{ adapter, path: LOG, reason: `${reason} ${remedy}` }],
      faults: isAbsent ? [] : [evidenceWarning('history-unread', configPath, reason, remedy)],
    },
  };
}

/** The git adapter's view of the repository, where there is one with a commit. */
export async function readHistory(project: Project, job: SharedJob): Promise<History | undefined> {
  const top = project.dir && resolve(project.dir, project.repositoryRoot);
  const revision = project.repository.head();
  if (!top || !revision) return undefined;

  const most = job.policy.budgets.max_commits;
  const isShallow = project.repository.isShallow();
  const { output, failure } = project.repository.log(top, revision, [...LOG_OPTIONS, `--max-count=${most}`], job.cache);
  if (failure) return { top, revision, commits: [], outcome: unread(failure, project.configPath) };
  // The log has its own budget, in commits.
  const budgets = { ...job.policy.budgets, max_bytes_per_file: Number.MAX_SAFE_INTEGER, max_events: most };
  const { run, observed } = await runAdapter({
    ...job,
    policy: { ...job.policy, budgets },
    runner: inProcess(gitHistory),
    inputs: { files: memoryFiles({ [LOG]: output.toString() }) },
    paths: [LOG],
  });
  const commits = observed.objects.map(({ id, attributes }) => ({ id, ...(attributes as CommitAttributes) }));

  const read = new Set(commits.map(({ id }) => id));
  const isCut = commits.some(({ parents }) => parents.some((parent) => !read.has(parent)));
  const why = [
    isShallow && 'The clone is shallow',
    isCut && `Only the last ${plural(most, 'commit')} could be read (max_commits)`,
  ].find(Boolean);
  if (!why) return { top, revision, commits, outcome: { run, observed } };
  const reason = `${why}, so ${IN_DOUBT}.`;
  const unknowns = [{ adapter: run.id, path: LOG, reason, uncertainty: 'truncated' as const }];
  return {
    top,
    revision,
    commits,
    outcome: { run: { ...run, status: 'truncated' }, observed: { ...observed, unknowns } },
  };
}
