import { defineGate } from '../../../core/gates/gate.ts';
import { isPrimary } from '../../../core/model/edition.ts';
import { excess, type Problem } from '../../../core/model/finding.ts';
import type { Model } from '../../../core/model/model.ts';
import { wholeTextOf } from '../../../core/model/statement.ts';
import { plural, truncate } from '../../../core/text.ts';
import { parseYaml } from '../../../core/yaml.ts';
import { isRequirementInForce } from '../../requirements/index.ts';
import type { Evidence, EvidenceSet } from '../evidence.ts';
import { isFailure, ownStatementsOf, type ShownState, shownStateOf, stateFrom, stateOf } from '../trace/states.ts';
import { taskCitationsOf } from '../trace/tasks.ts';
import { outdatedCitations } from './outdated.ts';
import { locating, unresolvedCitations } from './unresolved.ts';

const example = (id: string) => ({
  'folio.config.yaml': "evidence:\n  source: ['src/**']\n",
  'specs/billing.md': '# Billing\n\n**REQ-BILL-004**: When a parcel ships, billing SHALL issue an invoice.\n',
  'src/invoice.ts': `// ${id}\nexport function issueInvoice() {}\n`,
});

export const traceability = defineGate({
  id: 'traceability',
  severity: 'error',
  summary: 'Code cites only requirements that exist, and no requirement has a failing test.',
  rationale:
    'A citation that reaches nothing hides a gap, and a spec whose tests fail describes a system that is not there.',
  codes: {
    'id-undefined': 'Code, a schema or a test result cites an id that no spec defines.',
    'id-ambiguous': 'A cited id is defined in several features, and the citation names none.',
    'id-not-in-force': 'A cited requirement exists only in a proposed or archived change.',
    'quotation-outdated': 'Code quotes words that the section no longer holds.',
    'quotation-unplaced': 'Code quotes a file or a section that does not exist.',
    'citation-outdated': 'A marker cites another version of the requirement than the spec has.',
    'task-dangling': 'A task cites a requirement that its feature does not define.',
    'requirement-failing': 'A test that names the requirement, or quotes it or a statement, failed.',
    'requirement-suspect': 'The requirement was reworded after the last change to the code that cites it.',
    'coverage-below-floor': 'Fewer requirements are implemented or verified than "evidence.coverage" asks.',
    'coverage-unmeasured': '"evidence.coverage" sets a floor, and the project has no requirement to measure.',
    'history-unread': 'git is missing, refuses the repository or fails, so no requirement can show as suspect.',
    'evidence-conflict': 'Two sources disagree, or give one id to different things. Both are kept.',
    'evidence-truncated': 'A budget cut the evidence short, so it verifies nothing.',
    'evidence-stale':
      'A test passed before the last change to the requirement, or to a file that cites it, and so does not verify it.',
    'evidence-unsupported': 'A file is not in the format that its key in the config stands for.',
    'adapter-warning': 'An adapter could read only part of a file, or has something to say about it.',
    'adapter-failed': 'An adapter crashed, broke the contract or passed a cap of the sandbox.',
    'adapter-not-run': 'The config names an adapter, and --allow-code was not given.',
  },
  examples: { failing: example('REQ-BILL-040'), passing: example('REQ-BILL-004') },
  skip: ({ evidence }) => (evidence ? undefined : 'The config has no "evidence".'),
  isMissed: ({ documents }) =>
    documents.some(({ definitions }) => definitions.some((definition) => definition.class === 'requirement')),
  *check(model) {
    const { evidence } = model;
    if (!evidence) return;
    yield* unresolvedCitations(model, evidence.unresolved);
    yield* outdatedCitations(model, evidence);
    yield* troubledRequirements(model, evidence);
    yield* failingStatements(model, evidence);
    yield* unmetFloors(model, evidence);
    for (const { document, task, cited } of taskCitationsOf(model).dangling) {
      const message = `Task ${task.id} cites ${cited}, which its feature does not define.`;
      const hint = 'Correct the citation. Criteria are numbered by their place, so removing one shifts the rest.';
      yield {
        code: 'task-dangling',
        subject: cited,
        severity: 'warning',
        file: document.path,
        span: task.span,
        message,
        hint,
      };
    }
    const locate = locating(model);
    for (const { subject, message, sides } of evidence.conflicts) {
      const place = locate(sides[0] ?? { path: model.project.configPath });
      const hint = 'Find out which source is right, and correct or remove the other.';
      yield { ...place, code: 'evidence-conflict', subject, severity: 'warning', message, hint };
    }
  },
});

function failureOf(
  name: string,
  about: readonly Evidence[] = [],
): Pick<Problem, 'code' | 'message' | 'measure' | 'hint'> | undefined {
  const [first, ...others] = about.filter(isFailure);
  if (!first) return undefined;
  const what = first.label ? `"${first.label}"` : 'a run';
  return {
    code: 'requirement-failing',
    message: `${name} is failing: ${what}${others.length ? ` and ${others.length} more` : ''} failed in ${first.origin}.`,
    measure: excess(others.length),
    hint: 'Repair the code or the test, and run the tests again.',
  };
}

function* failingStatements({ documents }: Model, { aboutStatements, quotedPaths }: EvidenceSet): Generator<Problem> {
  for (const document of documents.filter(({ path }) => quotedPaths.has(path))) {
    for (const statement of ownStatementsOf(document)) {
      const failure = failureOf(`"${truncate(wholeTextOf(statement), 80)}"`, aboutStatements.get(statement));
      if (failure) yield { ...failure, file: document.path, span: statement.span, subject: statement.anchor };
    }
  }
}

function* troubledRequirements(model: Model, { about, formerWordings }: EvidenceSet): Generator<Problem> {
  for (const { document, definition } of model.ids.all) {
    const place = { file: document.path, span: definition.span };
    const failure = failureOf(definition.id, about.get(definition));
    const former = formerWordings.get(definition);
    if (failure) {
      yield { ...place, ...failure, subject: definition.id };
    } else if (former) {
      const message = `${definition.id} was reworded after the code that cites it last changed, in ${former.commit.slice(0, 7)}.`;
      const hint =
        'Bring the code or its tests up to the new wording. If they meet it already, say so in a comment that cites it.';
      yield { ...place, code: 'requirement-suspect', subject: definition.id, severity: 'warning', message, hint };
    }
  }
}

const COUNTED: Record<'implemented' | 'verified', ShownState[]> = {
  implemented: ['implemented', 'verified'],
  verified: ['verified'],
};

function* unmetFloors(model: Model, { unknowns, about, aboutStatements }: EvidenceSet): Generator<Problem> {
  const { config, configPath: file } = model.project;
  const ofRequirements = model.ids.all
    .filter(isRequirementInForce)
    .map(({ definition }) => shownStateOf(stateOf(model, definition), about.get(definition) ?? []));
  const ofStatements = model.documents
    .filter(isPrimary)
    .flatMap(ownStatementsOf)
    .filter(({ level }) => config.evidence?.coverage.statements.includes(level))
    .map((statement) => aboutStatements.get(statement) ?? [])
    .map((quotations) => shownStateOf(stateFrom(quotations), quotations));
  const all = [...ofRequirements, ...ofStatements];
  for (const level of ['implemented', 'verified'] as const) {
    const states = all.filter((state) => state !== 'excepted');
    const floor = config.evidence?.coverage[level] ?? 0;
    const count = states.filter((state) => COUNTED[level].includes(state)).length;
    if (floor === 0 || (all.length > 0 && count * 100 >= floor * states.length)) continue;
    const span = parseYaml(model.textOf(file)).spanOf(['evidence', 'coverage', level]);
    if (states.length === 0) {
      const message = `No requirement was found, so the floor of ${floor}% ${level} cannot be measured.`;
      const hint =
        'Check that the specs are read and that their requirements have ids, or remove the floor. "coverage.statements" counts sentences with no id as well.';
      yield { code: 'coverage-unmeasured', file, span, message, hint, subject: level };
      continue;
    }
    const share = Math.floor((count * 1000) / states.length) / 10;
    const [unknown] = unknowns;
    yield {
      code: 'coverage-below-floor',
      file,
      span,
      message: `${share}% of the requirements${ofStatements.length ? ' and statements' : ''} are ${level} (${count} of ${states.length}), and the floor is ${floor}%.`,
      measure: { value: share, worse: 'lower' },
      subject: level,
      hint: unknown
        ? `Evidence is unknown in ${plural(unknowns.length, 'place')}, such as ${unknown.path}. Run "specfolio trace" to see what is missing.`
        : 'Run "specfolio trace" to see what is missing.',
    };
  }
}
