import type { Span } from './span.ts';

export const GATE_IDS = [
  'link-integrity',
  'declarative-form',
  'what-only',
  'vocabulary',
  'ears-coverage',
  'delta-marker',
  'json-ld-validation',
  'schema',
  'encoding',
  'diagram',
  'lifecycle',
  'broken-reverse',
  'xref',
  'glossary',
  'dual-audience',
  'readability',
  'skill-spec',
  'skill-rules',
  'skill-collaboration',
  'skill-manifest',
  'skill-portability',
  'traceability',
] as const;

export type GateId = (typeof GATE_IDS)[number];
export type Severity = 'error' | 'warning';

/** Replaces a span of a file's decoded text. */
export interface Edit extends Span {
  file: string;
  text: string;
}

/** What a gate says is wrong. */
export interface Problem {
  code: string;
  file: string;
  span: Span;
  message: string;
  /** The remedy, as a sentence. */
  hint: string;
  /** Defaults to the gate's severity. */
  severity?: Severity;
  /** A repair that is safe to apply without asking. */
  fix?: Edit[];
}

/** Something an adapter could not read, handed to the gate that reports it. */
export interface Fault extends Problem {
  gate: GateId;
}

/** A problem as users see it. */
export interface Finding<Gate extends string = string> {
  gate: Gate;
  code: string;
  severity: Severity;
  file: string;
  line: number;
  column: number;
  message: string;
  hint: string;
  /** The source line, cut to the part around the column. `start` and `end` mark the place in it. */
  excerpt?: Span & { text: string };
  fix?: Edit[];
}
