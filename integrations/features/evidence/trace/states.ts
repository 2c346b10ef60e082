import { shortHash } from '../../../core/hash.ts';
import type { Definition } from '../../../core/model/definition.ts';
import type { Document } from '../../../core/model/document.ts';
import type { Defined } from '../../../core/model/ids.ts';
import type { Model } from '../../../core/model/model.ts';
import { GENERATED } from '../../../core/model/routes.ts';
import type { Badge } from '../../../core/model/shown.ts';
import type { Statement } from '../../../core/model/statement.ts';
import { slugOf } from '../../../core/text.ts';
import { isRequirementInForce } from '../../requirements/index.ts';
import { type Evidence, OUTDATED, STALE } from '../evidence.ts';

export const TRACE_STATES = ['claimed', 'implemented', 'verified', 'failing', 'suspect'] as const;
export type TraceState = (typeof TRACE_STATES)[number];

export const TRACE_ROUTE = `${GENERATED}traceability/`;

/** A failure counts even in a report that is cut short. */
export const isFailure = ({ relation, authority }: Evidence): boolean =>
  relation === 'failed' && authority === 'runtime_observed';

/** A pass counts only in a whole report, since the part that is lost may hold a failure, and only for today's code. */
const isProof = ({ relation, authority, uncertainty, attributes }: Evidence): boolean =>
  relation === 'passed' && authority === 'runtime_observed' && uncertainty === 'complete' && !attributes?.[STALE];

export const isImplementation = ({ relation, authority }: Evidence): boolean =>
  relation === 'implements' && authority === 'implementation_observed';

export const isException = ({ method, attributes }: Pick<Evidence, 'method' | 'attributes'>): boolean =>
  method === 'quotation' && attributes?.type === 'exception';

export const isToDo = ({ method, attributes }: Pick<Evidence, 'method' | 'attributes'>): boolean =>
  method === 'quotation' && attributes?.type === 'todo';

/** A state, or what the code says of one that is only claimed. */
export const SHOWN_STATES = [...TRACE_STATES, 'excepted', 'to-do'] as const;
export type ShownState = (typeof SHOWN_STATES)[number];

export function shownStateOf(state: TraceState, about: readonly Pick<Evidence, 'method' | 'attributes'>[]): ShownState {
  if (state !== 'claimed') return state;
  if (about.some(isToDo)) return 'to-do';
  return about.some(isException) ? 'excepted' : state;
}

export function stateOf({ evidence }: Model, definition: Definition): TraceState {
  return stateFrom(evidence?.about.get(definition) ?? [], evidence?.formerWordings.has(definition));
}

export function stateFrom(about: readonly Evidence[], isReworded = false): TraceState {
  if (about.some(isFailure)) return 'failing';
  if (isReworded || about.some(({ attributes }) => attributes?.[OUTDATED])) return 'suspect';
  // A report that lost part of itself may have lost this requirement's failure, whatever another report says.
  const isInDoubt = about.some(
    ({ authority, uncertainty }) => authority === 'runtime_observed' && uncertainty === 'truncated',
  );
  if (about.some(isProof) && !isInDoubt) return 'verified';
  return about.some(isImplementation) ? 'implemented' : 'claimed';
}

/** The id of a requirement's row in the matrix. */
export function rowAnchorOf({ ids }: Model, { document, definition: { id } }: Defined): string {
  const slug = slugOf(id);
  const isUnique = ids.definitionsOf(id).length === 1 && slug === id.toLowerCase();
  return isUnique ? slug : `${slug}-${shortHash(`${document.path}#${id}`)}`;
}

export const statementRowAnchorOf = ({ path }: Document, { anchor }: Statement): string =>
  `${anchor}-${shortHash(path)}`;

/** The statements that stand for themselves. One inside a requirement is traced as that requirement. */
export const ownStatementsOf = ({ statements = [] }: Document): Statement[] =>
  statements.filter(({ requirement }) => !requirement);

/** A badge for each requirement, and for each statement that code quotes: one on every sentence would be noise. */
export function badgesIn(model: Model, document: Document): Map<string, Badge> {
  const badges = new Map<string, Badge>();
  const { evidence, routes } = model;
  if (!evidence) return badges;
  const add = (anchor: string, state: ShownState, row: string): void =>
    void badges.set(anchor, { state, label: state, url: routes.href(TRACE_ROUTE, row) });
  for (const statement of ownStatementsOf(document)) {
    const about = evidence.aboutStatements.get(statement);
    if (about) add(statement.anchor, shownStateOf(stateFrom(about), about), statementRowAnchorOf(document, statement));
  }
  for (const definition of document.definitions) {
    if (!isRequirementInForce({ document, definition })) continue;
    const state = shownStateOf(stateOf(model, definition), evidence.about.get(definition) ?? []);
    add(definition.anchor, state, rowAnchorOf(model, { document, definition }));
  }
  return badges;
}

/** The state of each requirement that a document defines, by its anchor. Empty unless evidence is configured. */
export function requirementStatesIn(model: Model, document: Document): Map<string, Badge & { state: TraceState }> {
  const defined = model.evidence ? document.definitions.map((definition) => ({ document, definition })) : [];
  return new Map(
    defined.filter(isRequirementInForce).map((entry) => {
      const state = stateOf(model, entry.definition);
      return [
        entry.definition.anchor,
        { state, label: state, url: model.routes.href(TRACE_ROUTE, rowAnchorOf(model, entry)) },
      ];
    }),
  );
}
