import type { Limits } from '../config/schema.ts';
import type { ParseSettings } from '../markdown/parse.ts';
import type { Document } from '../model/document.ts';
import type { Fault } from '../model/finding.ts';

export interface AdapterManifest {
  adapter_id: string;
  version: string;
  adapter_type:
    'source' | 'git' | 'runtime' | 'schema' | 'documentation' | 'intent' | 'artifact_observation' | 'external_analyzer';
  input_kinds: string[];
  output_artifact_types: string[];
  required_capabilities: string[];
  side_effects: string[];
  determinism: 'deterministic' | 'nondeterministic';
}

/** One input file. */
export interface Source {
  /** Relative to the project, with `/`. */
  path: string;
  /** Decoded, with `\n` line endings. */
  text: string;
}

/** The settings that may change a result. They are part of its cache key. */
export interface Policy {
  limits: Limits;
  markdown: ParseSettings;
  specPath: string;
  requirementPrefixes: string[];
  /** The name of the project folder, for a file at its top. */
  projectName: string;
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
}

export interface Unknown {
  path: string;
  reason: string;
}

export interface AdapterResult {
  documents?: Document[];
  /** What the adapter chose not to read, and why. */
  unknowns?: Unknown[];
  warnings?: Fault[];
}

/** Observes one kind of input. It reasons about nothing else and writes nothing. */
export interface Adapter {
  manifest: AdapterManifest;
  /** Cheap: looks at the path and at most scans the text. */
  probe(source: Source, context: AdapterContext): Probe;
  ingest(source: Source, context: AdapterContext): AdapterResult | Promise<AdapterResult>;
}
