import type { Cache } from '../cache.ts';
import { compareText } from '../collections.ts';
import { type Finding, type GateId, identityOf, type Problem } from '../model/finding.ts';
import type { Model } from '../model/model.ts';
import { contains, FILE_START } from '../span.ts';
import { isProse } from '../syntax/index.ts';
import { messageOf, UsageError } from '../usage-error.ts';
import type { BaselineEntry } from './baseline-entry.ts';
import { readBaseline } from './baseline.ts';
import { type Gate, gateFor } from './gate.ts';
import { levelsOf } from './levels.ts';
import { locator } from './locate.ts';
import { matchBaseline } from './match-baseline.ts';
import { idleSuppression, type Suppression, suppressionsIn } from './suppressions.ts';

export interface GateRun {
  id: GateId;
  summary: string;
  /** Why it did not run. */
  skipped?: string;
  /** Set where it did not run because the project has nothing for it, and the config does not ask for it. */
  isIdle?: boolean;
}

export interface Verdict {
  /** What is left after levels, suppressions and the baseline. */
  findings: Finding[];
  gateRuns: GateRun[];
  baselined: Finding[];
  suppressed: (Finding & { reason: string })[];
  /** Baseline entries whose findings are gone. */
  stale: BaselineEntry[];
}

export interface Analysis extends Verdict {
  model: Model;
  /** In a site: the findings that it only counts, since their files are not public. */
  undisclosed?: Pick<Finding, 'gate' | 'severity'>[];
}

/** The code of a gate that threw. Nothing but `off` silences it, since the gate's findings are missing. */
export const GATE_CRASHED = 'gate-crashed';

export async function runGates(model: Model, gates: readonly Gate[], cache: Cache): Promise<Verdict> {
  const baseline = readBaseline(model.project);
  const levels = levelsOf(model.project);
  const locate = locator(model);
  const found: Finding[] = [];
  const suppressed: Verdict['suppressed'] = [];
  const idle = new Set(model.documents.flatMap(suppressionsIn));
  const included = new Set(model.documents.flatMap(({ included }) => Object.keys(included?.texts ?? {})));
  const seen = new Set<string>();

  const judge = (gate: Gate, problem: Problem): void => {
    const level = levels.at(gate.id, problem.file);
    if (level === 'off' || model.project.isFrozen?.(problem.file)) return;
    const finding = locate(gate, { ...problem, severity: level ?? problem.severity });
    const comments = suppressionsOf(model, gate.id, problem);
    for (const comment of comments) idle.delete(comment);
    // A text that several pages include has its problem once.
    if (included.has(finding.file)) {
      const key = JSON.stringify([identityOf(finding), finding.line, finding.column, finding.message]);
      if (seen.has(key)) return;
      seen.add(key);
    }
    if (comments[0]) suppressed.push({ ...finding, reason: comments[0].reason });
    else found.push(finding);
  };

  const gateRuns: GateRun[] = [];
  const complete = new Set<string>();
  for (const gate of gates) {
    const run: GateRun = { id: gate.id, summary: gate.summary };
    gateRuns.push(run);
    for (const fault of model.faultsOf(gate.id)) judge(gate, fault);
    try {
      run.skipped = levels.isOffEverywhere(gate.id) ? 'The config turns it off.' : gate.skip?.(model);
      if (run.skipped && !(gate.id in model.project.config.gates) && !gate.isMissed?.(model)) run.isIdle = true;
      if (run.skipped) continue;
      for await (const problem of gate.check(model, cache)) judge(gate, problem);
      complete.add(gate.id);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      found.push(locate(gate, crashOf(gate, error, model)));
    }
  }

  // Only a check that ran shows that a comment or a baseline entry is no longer needed.
  const unread = new Set(
    model.faults.map(({ file }) => file).filter((file) => isProse(file) && !model.byPath.has(file)),
  );
  const wasChecked = (gate: GateId, code: string, file: string): boolean =>
    complete.has(gate) &&
    !unread.has(file) &&
    levels.at(gate, file) !== 'off' &&
    (model.project.options.external || code !== 'link-external');

  const known = new Set(gates.flatMap(({ id, codes }) => [id, ...Object.keys(codes)]));
  for (const suppression of [...idle]) {
    const { name, file, reason } = suppression;
    const owners = gates.filter(({ id, codes }) => id === name || Object.hasOwn(codes, name));
    const isRuledOut = owners.some(({ id, foundInPart }) => wasChecked(id, name, file) && !foundInPart?.includes(name));
    const mayBeNeeded = reason && known.has(name) && !isRuledOut;
    const problem = idleSuppression(suppression, known);
    const reporter = gateFor(gates, problem);
    if (reporter && !mayBeNeeded) judge(reporter, problem);
  }

  const { accepted, stale } = matchBaseline(found.sort(byPlace), baseline(found));
  return {
    findings: found.filter((finding) => !accepted.has(finding)),
    gateRuns,
    baselined: found.filter((finding) => accepted.has(finding)),
    suppressed: suppressed.sort(byPlace),
    stale: stale.filter(({ gate, code, file }) => !model.project.files.stat(file) || wasChecked(gate, code, file)),
  };
}

function byPlace(a: Finding, b: Finding): number {
  return compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
}

function suppressionsOf({ byPath }: Model, gate: GateId, { file, code, span }: Problem): Suppression[] {
  const document = byPath.get(file);
  return (document ? suppressionsIn(document) : []).filter(
    ({ name, reason, reach }) => reason && (name === gate || name === code) && contains(reach, span.start),
  );
}

function crashOf({ id }: Gate, error: unknown, { project }: Model): Problem {
  return {
    code: GATE_CRASHED,
    severity: 'error',
    file: project.configPath,
    span: FILE_START,
    subject: id,
    message: `The ${id} gate stopped before it had checked everything: ${messageOf(error)}`,
    hint: `Report this as a bug of specfolio. Until it is mended, set "${id}: off" under "gates" in the config.`,
  };
}
