import type { Definition } from '../../core/model/definition.ts';
import type { Fault } from '../../core/model/finding.ts';
import type { Statement } from '../../core/model/statement.ts';
import type { Url } from '../../core/places.ts';
import type { Span } from '../../core/span.ts';

/** Whose word a statement is. */
export const AUTHORITIES = [
  'claimed',
  'inferred',
  'external_tool_claim',
  'implementation_observed',
  'runtime_observed',
] as const;
export type Authority = (typeof AUTHORITIES)[number];

export const UNCERTAINTIES = ['complete', 'partial', 'sampled', 'truncated', 'ambiguous', 'unsupported'] as const;
export type Uncertainty = (typeof UNCERTAINTIES)[number];

/** What a place says about a requirement. `tests` is a test's source; the last three are its results. */
export const EVIDENCE_RELATIONS = ['implements', 'tests', 'cites', 'flags', 'passed', 'failed', 'skipped'] as const;
export type EvidenceRelation = (typeof EVIDENCE_RELATIONS)[number];

export type Attributes = Record<string, string | number | boolean | string[] | undefined>;

export interface Locator {
  path: string;
  line?: number;
  span?: Span;
}

/** How a statement came to be known. */
export interface Provenance {
  adapter: string;
  /** The adapter's version. */
  version: string;
  /** The input that was read. */
  origin: string;
  /** The SHA-256 of that input. */
  content_hash: string;
  locator: Locator;
  authority: Authority;
  uncertainty: Uncertainty;
}

export interface Evidence extends Provenance {
  /** A requirement's id, perhaps after its feature's name and a slash. */
  subject: string;
  /** Set when the text may not be an id at all, so that it is no fault if nothing defines it. */
  tentative?: boolean;
  relation: EvidenceRelation;
  method: string;
  /** The name of the test, operation or finding. */
  label?: string;
  attributes?: Attributes;
}

/** A thing that an adapter saw: an operation, a commit, a goal, an analyzer's finding. */
export interface SemanticObject extends Provenance {
  id: string;
  type: string;
  name: string;
  /** The fragments by which a link to its file reaches it. */
  anchors?: string[];
  attributes?: Attributes;
}

export interface Artifact {
  adapter: string;
  path: string;
  type: string;
  content_hash: string;
  uncertainty: Uncertainty;
}

/** Something that could not be observed. Without an `uncertainty`, the input is simply absent. */
export interface Gap {
  adapter: string;
  path: string;
  reason: string;
  uncertainty?: Uncertainty;
}

/** Statements that cannot all be right. Every side is kept. */
export interface Conflict {
  kind: 'identity' | 'authority' | 'reported';
  subject: string;
  message: string;
  sides: Locator[];
}

export interface Observed {
  artifacts: Artifact[];
  objects: SemanticObject[];
  evidence: Evidence[];
  unknowns: Gap[];
  conflicts: Conflict[];
  faults: Fault[];
}

export interface AdapterRun {
  id: string;
  version?: string;
  status: 'complete' | 'missing' | 'partial' | 'truncated' | 'failed' | 'not-run';
  metrics: Record<string, number>;
}

/** A requirement's wording at the last commit to the code that cites it, where that is not today's. */
export interface FormerWording {
  commit: string;
  date: string;
  wording: string;
}

/** The attribute of a citation that is of an earlier wording. */
export const OUTDATED = 'outdated';

/** The attribute of a pass that is older than the code or the wording that it would verify. */
export const STALE = 'stale';

/** A quotation that is not where the code says. */
export interface Misquotation {
  cause: 'no-file' | 'no-section' | 'reworded';
  /** As the code writes it: `specs/doors.md#closing`. */
  place: string;
  quotation: string;
  locator: Locator;
  /** The spec, where there is one. */
  path?: string;
  /** The passage that is most like it. */
  today?: { text: string; span: Span };
  /** Another section that holds it word for word. */
  movedTo?: string;
}

/** An id that another site's inventory defines. */
export interface External {
  id: string;
  /** That site's name in the config. */
  site: string;
  essence: string;
  /** Absent unless the config says where that site is published. */
  url?: Url;
}

/** What a fragment reaches in a schema file: an operation or type, or nothing among the `known` anchors. */
export type SchemaTarget = { found: true; name: string; line?: number } | { found: false; known: string[] };

/** What the evidence adapters observed, merged. */
export interface EvidenceSet extends Observed {
  runs: AdapterRun[];
  /** The commit that is checked out. */
  revision?: string;
  about: ReadonlyMap<Definition, readonly Evidence[]>;
  /** A statement has no id, so only quotations reach it, and the results of the tests that hold them. */
  aboutStatements: ReadonlyMap<Statement, readonly Evidence[]>;
  /** The documents that code quotes. */
  quotedPaths: ReadonlySet<string>;
  misquotations: Misquotation[];
  /** Evidence whose subject is not exactly one requirement, here or in another site. */
  unresolved: Evidence[];
  /** Why a suspect requirement may not show as one. */
  historyGap?: string;
  /** The reports whose passes count, though they may be older than the code. */
  undated: Gap[];
  formerWordings: ReadonlyMap<Definition, FormerWording>;
  /** Takes `REQ-PAY-001` or `payments:ADR-0007`. Ask only for ids that the project does not define. */
  externalOf(id: string): External | undefined;
  /** Nothing where there is no telling, as for a file that no schema adapter read. */
  schemaTargetOf(path: string, fragment: string): SchemaTarget | undefined;
}

declare module '../../core/model/model.ts' {
  interface FeatureObservations {
    evidence?: EvidenceSet;
  }
}
