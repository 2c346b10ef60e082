import type { Fault } from './finding.ts';
import type { Span } from './span.ts';

export interface Term {
  canonical: string;
  forbidden: string[];
  definition?: string;
  /** Its fragment on the glossary page. */
  anchor: string;
  span: Span;
}

export interface Vocabulary {
  file: string;
  terms: Term[];
  faults: Fault[];
}
