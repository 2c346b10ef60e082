import type { Cache } from '../cache.ts';
import type { Project } from '../discover/project.ts';
import type { Document } from '../model/document.ts';
import type { Fault, GateId, Problem, Severity } from '../model/finding.ts';
import type { Model } from '../model/model.ts';

/** A whole small project, as file contents by path. */
export type Example = Record<string, string>;

export interface Gate {
  id: GateId;
  /** The level of its problems, unless one names its own. */
  severity: Severity;
  /** What holds when it passes, as one sentence. */
  summary: string;
  rationale: string;
  /** Each code that it reports, and what that means. */
  codes: Record<string, string>;
  /** Its id or codes, where it finds only some such faults. A comment that suppresses one is never called unused. */
  foundInPart?: readonly string[];
  /** Shown on its reference page and run by the tests. */
  examples: { failing: Example; passing: Example };
  /** Why it has nothing to do in this project, if so. */
  skip?(model: Model): string | undefined;
  /** Whether, when it skips, something that the project does have goes unchecked. */
  isMissed?(model: Model): boolean;
  /** Sees each document that was not in the cache as it is read, so that a slow tool can start meanwhile. */
  prepareFor?(document: Document, project: Project): void;
  /** The faults that adapters address to this gate are reported with these. `cache` is for slow, pure checks. */
  check(model: Model, cache: Cache): Iterable<Problem> | AsyncIterable<Problem>;
}

export function defineGate(gate: Gate): Gate {
  return gate;
}

/** The gate that reports what a reader found. */
export function gateFor(gates: readonly Gate[], { gate, code }: Pick<Fault, 'gate' | 'code'>): Gate | undefined {
  return gates.find(({ id, codes }) => (gate ? id === gate : Object.hasOwn(codes, code)));
}
