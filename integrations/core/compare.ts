import { loadModel } from './analyze.ts';
import type { Project } from './discover/project.ts';
import { filesAtRevision, resolveRevision } from './discover/revision.ts';
import { UsageError } from './usage-error.ts';
import { type Diff, diffOf } from './views/diff/diff.ts';

/** What has changed in meaning since a git ref. Both sides are read under today's config, so that only documents differ. */
export async function compareWith(project: Project, ref: string): Promise<Diff> {
  const { dir, config } = project;
  if (!dir) throw new UsageError('Only a project on disk has a past to compare with.');
  const commit = resolveRevision(dir, ref);
  const files = filesAtRevision(dir, commit, config.limits.file_bytes);
  const before = await loadModel({ ...project, files, config: { ...config, evidence: undefined } });
  return diffOf(before, await loadModel(project), { ref, commit });
}
