import { groupBy, memoize, uniqueBy } from '../../../core/collections.ts';
import { isPrimary } from '../../../core/model/edition.ts';
import type { Defined } from '../../../core/model/ids.ts';
import type { Model } from '../../../core/model/model.ts';
import type { Document } from '../../../core/model/document.ts';
import type { Statement } from '../../../core/model/statement.ts';
import type { StatusGroup } from '../../../core/model/status.ts';
import { contains } from '../../../core/span.ts';
import { truncate } from '../../../core/text.ts';
import { decisionIn } from '../../decisions/index.ts';
import { isRequirementInForce, qualifiedIdOf } from '../../requirements/index.ts';
import type {
  AdapterRun,
  Attributes,
  Authority,
  Conflict,
  Evidence,
  FormerWording,
  Gap,
  Misquotation,
  SemanticObject,
} from '../evidence.ts';
import { decisionsBehind } from './decisions.ts';
import { type Place, placeAt } from './places.ts';
import {
  ownStatementsOf,
  rowAnchorOf,
  stateFrom,
  statementRowAnchorOf,
  stateOf,
  TRACE_STATES,
  type TraceState,
} from './states.ts';
import { taskCitationsOf } from './tasks.ts';

export type TracedEvidence = Place &
  Omit<Evidence, 'locator' | 'subject' | 'tentative'> &
  Pick<Evidence['locator'], 'span'>;
export type TracedObject = Place & Omit<SemanticObject, 'locator' | 'anchors'>;

export interface TracedRequirement extends Place {
  id: string;
  /** The id with its feature's name, where the id alone could mean another. */
  qualifiedId: string;
  state: TraceState;
  essence: string;
  /** Its row in the matrix. */
  anchor: string;
  decisions: (Place & {
    id: string;
    title: string;
    status?: string;
    statusGroup?: StatusGroup;
    authority: Authority;
  })[];
  tasks: (Place & { id: string; text: string; done: boolean; authority: Authority })[];
  code: TracedEvidence[];
  /** Results, and the tests in the source. */
  tests: TracedEvidence[];
  /** Schemas and analyzers that name it. */
  references: TracedEvidence[];
  openQuestions: string[];
  formerWording?: FormerWording;
  /** Set where code cites it, and the history that would show it as suspect was not read in full. */
  suspectUnknown?: true;
}

/** A normative sentence with no id. Its `references` hold the exceptions and to-dos. */
export interface TracedStatement
  extends
    Place,
    Pick<Statement, 'level' | 'text' | 'lead' | 'subject'>,
    Pick<TracedRequirement, 'state' | 'anchor' | 'code' | 'tests' | 'references'> {}

export interface TracedMisquotation extends Place, Pick<Misquotation, 'cause' | 'place' | 'quotation' | 'movedTo'> {
  today?: Place & { text: string };
}

export interface Trace {
  version: 1;
  /** The commit that is checked out, with its date, parents and changed files. */
  revision?: { id: string } & Attributes;
  summary: Record<'requirements' | TraceState, number>;
  requirements: TracedRequirement[];
  statements: TracedStatement[];
  /** Quotations that their spec does not hold, each at its line of the code. */
  misquotations: TracedMisquotation[];
  /** Citations that reach no requirement, or more than one. */
  dangling: (Place & { id: string; by: 'task' | 'evidence' })[];
  unknowns: Gap[];
  conflicts: (Omit<Conflict, 'sides'> & { sides: Place[] })[];
  adapters: AdapterRun[];
  objects: TracedObject[];
}

/** Each requirement in force with all that bears on it. Without evidence, each is only claimed. */
export const traceOf = memoize((model: Model): Trace => {
  const { runs = [], unknowns = [], conflicts = [], unresolved = [], objects = [], revision } = model.evidence ?? {};
  const questions = groupBy(
    objects.filter(({ type }) => type === 'open-question'),
    ({ locator }) => locator.path,
  );
  const rows = model.ids.all
    .filter(isRequirementInForce)
    .map((defined) => traceRequirement(model, defined, questions.get(defined.document.path) ?? []));
  const requirements = uniqueBy(rows, ({ anchor }) => anchor);
  const byState = groupBy(requirements, ({ state }) => state);
  const counts = Object.fromEntries(TRACE_STATES.map((state) => [state, byState.get(state)?.length ?? 0]));
  return {
    version: 1,
    revision:
      revision === undefined ? undefined : { id: revision, ...objects.find(({ id }) => id === revision)?.attributes },
    summary: { requirements: requirements.length, ...(counts as Record<TraceState, number>) },
    requirements,
    statements: model.documents
      .filter(isPrimary)
      .flatMap((document) => ownStatementsOf(document).map((statement) => traceStatement(model, document, statement))),
    misquotations: (model.evidence?.misquotations ?? []).map(({ locator, path = '', today, ...rest }) => ({
      ...rest,
      ...placeAt(model, locator),
      today: today && { text: today.text, ...placeAt(model, { path, span: today.span }) },
    })),
    dangling: [
      ...taskCitationsOf(model).dangling.map(({ document: { path }, task: { span }, cited }) => ({
        id: cited,
        by: 'task' as const,
        ...placeAt(model, { path, span }),
      })),
      ...unresolved
        .filter(({ tentative }) => !tentative)
        .map(({ subject, locator }) => ({ id: subject, by: 'evidence' as const, ...placeAt(model, locator) })),
    ],
    unknowns: [...unknowns, ...(model.evidence?.undated ?? [])],
    conflicts: conflicts.map((conflict) => ({
      ...conflict,
      sides: conflict.sides.map((side) => placeAt(model, side)),
    })),
    adapters: runs,
    objects: objects
      .filter(({ type }) => type !== 'commit' && type !== 'external')
      .map(({ locator, anchors, ...object }) => ({ ...object, ...placeAt(model, locator) })),
  };
});

function sorted(model: Model, about: readonly Evidence[]): Pick<TracedRequirement, 'code' | 'tests' | 'references'> {
  const among = (...relations: Evidence['relation'][]): TracedEvidence[] =>
    relations
      .flatMap((wanted) => about.filter(({ relation }) => relation === wanted))
      .map(({ locator, subject, tentative, ...rest }) => ({ ...rest, ...placeAt(model, locator), span: locator.span }));
  return {
    code: among('implements'),
    tests: among('failed', 'passed', 'skipped', 'tests'),
    references: among('flags', 'cites'),
  };
}

function traceStatement(model: Model, document: Document, statement: Statement): TracedStatement {
  const { level, text, lead, subject, span, anchor } = statement;
  const about = model.evidence?.aboutStatements.get(statement) ?? [];
  return {
    level,
    text,
    lead,
    subject,
    state: stateFrom(about),
    ...placeAt(model, { path: document.path, span }, anchor),
    anchor: statementRowAnchorOf(document, statement),
    ...sorted(model, about),
  };
}

function traceRequirement(model: Model, defined: Defined, questions: readonly SemanticObject[]): TracedRequirement {
  const { document, definition } = defined;
  const about = model.evidence?.about.get(definition) ?? [];
  const formerWording = model.evidence?.formerWordings.get(definition);
  const isInCode = about.some(({ authority }) => authority === 'implementation_observed');
  return {
    id: definition.id,
    qualifiedId: qualifiedIdOf(model.ids, defined),
    state: stateOf(model, definition),
    essence: definition.essence || truncate(definition.statement, 240),
    ...placeAt(model, { path: document.path, span: definition.span }, definition.anchor),
    anchor: rowAnchorOf(model, defined),
    decisions: decisionsBehind(model, defined).map((decision) => ({
      id: decisionIn(decision)?.id ?? decision.title,
      title: decision.title,
      status: decision.status?.text,
      statusGroup: decision.status?.group,
      authority: 'claimed',
      ...placeAt(model, { path: decision.path }),
    })),
    tasks: taskCitationsOf(model)
      .citing(definition)
      .map(({ document: { path }, task: { id, text, done, span } }) => ({
        id,
        text: truncate(text, 200),
        done,
        authority: 'claimed',
        ...placeAt(model, { path, span }),
      })),
    ...sorted(model, about),
    openQuestions: questions
      .filter(({ locator }) => contains(definition.span, locator.span?.start ?? -1))
      .map(({ name }) => name),
    formerWording,
    suspectUnknown: model.evidence?.historyGap && isInCode && !formerWording ? true : undefined,
  };
}
