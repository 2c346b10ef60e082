import type { Budgets } from '../config/evidence-settings.ts';
import type { Limits } from '../config/schema.ts';
import type { ParseSettings } from '../markdown/parse.ts';
import type { Document } from '../model/document.ts';
import type { Evidence, Locator, Provenance, SemanticObject, Uncertainty } from '../model/evidence.ts';
import type { Fault } from '../model/finding.ts';
import type { Span } from '../model/span.ts';

export type AdapterType =
  'source' | 'git' | 'runtime' | 'schema' | 'documentation' | 'intent' | 'artifact_observation' | 'external_analyzer';

export type Capability = 'filesystem-read' | 'filesystem-write' | 'process-execute' | 'network';

export interface AdapterManifest {
  adapter_id: string;
  version: string;
  adapter_type: AdapterType;
  input_kinds: string[];
  output_artifact_types: string[];
  required_capabilities: Capability[];
  side_effects: string[];
  /** The results of a deterministic adapter are cached. */
  determinism: 'deterministic' | 'nondeterministic';
  /** Whether it has `update`. */
  supports_incremental?: boolean;
  /** Whether it has `stream`. */
  supports_streaming?: boolean;
  observation_method?: string;
}

/** One input file. */
export interface Source {
  /** Relative to the project, with `/`. */
  path: string;
  /** Decoded, with `\n` line endings. */
  text: string;
  /** The file as a format has already read it, so that it is parsed once. */
  document?: Document;
}

/** The settings that may change a result. They are part of its cache key. */
export interface Policy {
  limits: Limits;
  markdown: ParseSettings;
  specPath: string;
  requirementPrefixes: string[];
  /** The name of the project folder, for a file at its top. */
  projectName: string;
  /** Core enforces these on evidence adapters. */
  budgets?: Budgets;
  /** What the config says to a third-party adapter. */
  options?: Record<string, unknown>;
}

/** An adapter's only way to other files. What it asks for is recorded, and a cached result holds until an answer changes. */
export interface AdapterContext {
  policy: Policy;
  read(path: string): string | undefined;
  exists(path: string): boolean;
  /** The names in a folder. Prefer `exists`: a result that lists a folder is stale once any file joins it. */
  list(folder: string): readonly string[];
}

export interface Probe {
  can_handle: boolean;
  /** From 0 to 1. The most confident adapter reads the file. */
  confidence: number;
  detected_type?: string;
  /** In bytes to parse. */
  estimated_cost?: number;
  required_capabilities?: Capability[];
}

export interface Unknown {
  path: string;
  reason: string;
  /** Also marks all that the adapter says of this file, so that a part is never taken for the whole. */
  uncertainty?: Uncertainty;
}

/** A warning. Core adds the gate and the code. */
export interface Notice {
  message: string;
  hint?: string;
  file?: string;
  span?: Span;
}

/** A record as an adapter writes it. Core adds the origin, version and hash, and by default the file and its line. */
export type Draft<Full extends Provenance> = Omit<Full, keyof Provenance> &
  Pick<Provenance, 'authority'> & { locator?: Partial<Locator>; uncertainty?: Uncertainty };

export interface AdapterResult<Warning = Fault> {
  documents?: Document[];
  /** Files that it describes, beside the one that it read. */
  artifacts?: { path: string; type: string; content_hash: string }[];
  objects?: Draft<SemanticObject>[];
  evidence?: Draft<Evidence>[];
  /** What the adapter chose not to read, or could not, and why. */
  unknowns?: Unknown[];
  /** Contradictions within its input. It reports them and settles none. */
  conflicts?: { subject: string; message: string; sides?: Locator[] }[];
  warnings?: Warning[];
  /** Counts, which are summed over its files. */
  metrics?: Record<string, number>;
}

/** A span of the new text, and the end of what it replaced in the old. */
export interface ChangedRegion extends Span {
  previous_end: number;
}

/** Reads one file a line at a time. Lines count from 1. */
export interface Stream<Warning = Fault> {
  on_event?(line: string, number: number): void;
  /** Takes the place of `on_event`. */
  on_batch?(lines: string[], first: number): void;
  /** Its state as JSON. When the file has only grown, the next stream starts from it. */
  checkpoint?(): unknown;
  finalize(): AdapterResult<Warning>;
}

type Awaitable<Value> = Value | Promise<Value>;

/** Observes one kind of input. It reasons about nothing else and writes nothing. The steps run in this order. */
export interface Adapter<Warning = Fault> {
  manifest: AdapterManifest;
  /** Picks by name among the files on offer. By default, all. */
  discover?(paths: readonly string[], context: AdapterContext): string[];
  /** Cheap: looks at the path and at most scans the text. A streamed file shows only its opening. */
  probe(source: Source, context: AdapterContext): Probe;
  ingest(source: Source, context: AdapterContext): Awaitable<AdapterResult<Warning>>;
  /** Takes the place of `ingest` for a file that it has read before. */
  update?(
    previous: AdapterResult<Warning>,
    changes: { source: Source; changed_regions: ChangedRegion[] },
    context: AdapterContext,
  ): Awaitable<AdapterResult<Warning>>;
  /** Takes the place of `ingest`, so that the file is never held whole. */
  stream?(path: string, context: AdapterContext, checkpoint?: unknown): Stream<Warning>;
  /** Tidies one file's result. */
  normalize?(result: AdapterResult<Warning>, context: AdapterContext): Awaitable<AdapterResult<Warning>>;
  /** Adds what only all the files together show. It gets cached results too, so it needs no state. */
  emit?(results: AdapterResult<Warning>[], context: AdapterContext): Awaitable<AdapterResult<Warning>>;
  close?(): Awaitable<void>;
  /** Small inputs by path, for `specfolio adapter test`. */
  samples?: Record<string, string>;
}

export type EvidenceAdapter = Adapter<Notice>;
export type EvidenceResult = AdapterResult<Notice>;
