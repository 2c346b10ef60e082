// The export `specfolio/adapter`. It is bundled into each sandboxed adapter, so it imports nothing heavy.
export type { Authority, EvidenceRelation, Locator, Uncertainty } from '../model/evidence.ts';
export type {
  AdapterContext,
  AdapterManifest,
  Capability,
  ChangedRegion,
  EvidenceAdapter as Adapter,
  EvidenceResult as AdapterResult,
  Policy,
  Probe,
  Source,
  Stream,
} from './adapter.ts';
export { type CitedId, citedIds } from './evidence/cited-ids.ts';
export { defineAdapter } from './evidence/define-adapter.ts';
