import type { Cache } from '../../cache.ts';
import type { Project } from '../../discover/project.ts';
import type { Document } from '../../model/document.ts';
import type { EvidenceSet } from '../../model/evidence.ts';

export async function collectEvidence(
  project: Project,
  documents: readonly Document[],
  cache: Cache,
): Promise<EvidenceSet | undefined> {
  void [project, documents, cache];
  return undefined;
}
