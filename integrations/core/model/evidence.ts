import type { Fault } from './finding.ts';

/** What the evidence adapters observed. */
export interface EvidenceSet {
  faults: Fault[];
}
