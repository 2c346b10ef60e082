import type { Cache } from '../cache.ts';
import { compareText } from '../collections.ts';
import type { Finding, GateId, Problem } from '../model/finding.ts';
import type { Model } from '../model/model.ts';
import { LineIndex, type Span } from '../model/span.ts';
import type { Gate } from './gate.ts';

export interface GateRun {
  id: GateId;
  summary: string;
  /** Why it did not run. */
  skipped?: string;
}

export interface Verdict {
  findings: Finding<GateId>[];
  gateRuns: GateRun[];
}

const EXCERPT_REACH = 60;

export async function runGates(model: Model, gates: readonly Gate[], cache: Cache): Promise<Verdict> {
  const findings: Finding<GateId>[] = [];
  const gateRuns: GateRun[] = [];
  const indexes = new Map<string, LineIndex>();
  for (const gate of gates) {
    const skipped = gate.skip?.(model);
    gateRuns.push({ id: gate.id, summary: gate.summary, skipped });
    const problems: Problem[] = model.faultsOf(gate.id);
    if (!skipped) for await (const problem of gate.check(model, cache)) problems.push(problem);
    for (const { code, file, span, message, hint, fix, severity = gate.severity } of problems) {
      const lines = indexes.get(file) ?? new LineIndex(model.textOf(file));
      indexes.set(file, lines);
      findings.push({ gate: gate.id, code, severity, file, ...placeOf(lines, span), message, hint, fix });
    }
  }
  findings.sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
  return { findings, gateRuns };
}

export function placeOf(lines: LineIndex, span: Span): Pick<Finding, 'line' | 'column' | 'excerpt'> {
  const { line, column } = lines.positionOf(span.start);
  const from = Math.max(0, column - 1 - EXCERPT_REACH);
  const text = lines.lineText(line).slice(from, from + 3 * EXCERPT_REACH);
  const start = column - 1 - from;
  return { line, column, excerpt: { text, start, end: Math.min(text.length, start + span.end - span.start) } };
}
