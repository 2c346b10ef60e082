import type { Cache } from '../../cache.ts';
import type { Project } from '../../discover/project.ts';
import type { Document } from '../../model/document.ts';
import type { EvidenceSet } from '../../model/evidence.ts';

/** Nothing, and no module loaded, unless the config has `evidence`. */
export async function collectEvidence(
  project: Project,
  documents: readonly Document[],
  cache: Cache,
): Promise<EvidenceSet | undefined> {
  const settings = project.config.evidence;
  return settings && (await import('./gather.ts')).gatherEvidence({ project, documents, cache, settings });
}
