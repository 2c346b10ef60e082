import { groupBy } from '../../../core/collections.ts';
import { wholeTextOf } from '../../../core/model/statement.ts';
import { oneLine } from '../../../core/report/one-line.ts';
import { collapseSpace, plural, truncate } from '../../../core/text.ts';
import { OUTDATED, STALE } from '../evidence.ts';
import type { Place } from './places.ts';
import { isException, isToDo, SHOWN_STATES, type ShownState, shownStateOf, TRACE_STATES } from './states.ts';
import type { Trace, TracedEvidence, TracedRequirement, TracedStatement } from './trace.ts';

const at = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);

function describe({ label, authority, uncertainty, ...place }: TracedEvidence): string {
  const weight = uncertainty === 'complete' ? authority : `${authority}, ${uncertainty}`;
  return `${label ? `${label}, ` : ''}${at(place)} (${weight.replaceAll('_', ' ')})`;
}

const NAMES: Record<string, string> = { implements: 'code', tests: 'test', cites: 'cited', flags: 'flagged' };

function factOf(item: TracedEvidence): string[] {
  const { reason, tracking_issue: issue, [OUTDATED]: isOutdated, [STALE]: isStale } = item.attributes ?? {};
  const text =
    describe(item) + (isOutdated ? ', of an earlier wording' : '') + (isStale ? ', before the last change' : '');
  if (isException(item)) return ['except', `${text}: ${String(reason ?? 'no reason is given')}`];
  if (isToDo(item)) return ['to do', issue ? `${text}: ${String(issue)}` : text];
  return [NAMES[item.relation] ?? item.relation, text];
}

const factLine = ([name = '', text]: string[]): string => `      ${name.padEnd(8)} ${text}`;
const shownState = ({ state, references }: TracedStatement): ShownState => shownStateOf(state, references);

/** Nothing for a statement that no code quotes, since a spec has thousands. */
function statementLinesOf(statement: TracedStatement): string[] {
  const { line, code, tests, references } = statement;
  const facts = [...code, ...tests, ...references].map(factOf);
  const wording = truncate(wholeTextOf(statement), 160);
  return facts.length ? [`  ${shownState(statement).padEnd(12)} line ${line}: ${wording}`, ...facts.map(factLine)] : [];
}

function statementCounts(statements: readonly TracedStatement[]): string[] {
  const byState = groupBy(statements, shownState);
  const counts = SHOWN_STATES.flatMap((state) => (byState.has(state) ? `${byState.get(state)?.length} ${state}` : []));
  return counts.length ? [`${plural(statements.length, 'statement')} with no id: ${counts.join(', ')}.`] : [];
}

function linesOf(requirement: TracedRequirement): string[] {
  const {
    state,
    qualifiedId,
    decisions,
    tasks,
    code,
    tests,
    references,
    openQuestions,
    formerWording: former,
  } = requirement;
  const facts: string[][] = [
    ...(former ? [['was', `"${former.wording}" at ${former.commit.slice(0, 7)}, when its code last changed`]] : []),
    ...(requirement.suspectUnknown ? [['unknown', 'whether it was reworded after its code last changed']] : []),
    ...decisions.map(({ id, title }) => ['decision', `${id} ${title} (claimed)`]),
    ...tasks.map(({ id, done, ...place }) => ['task', `${id} ${done ? 'done' : 'open'}, ${at(place)} (claimed)`]),
    ...[...code, ...tests, ...references].map(factOf),
    ...openQuestions.map((question) => ['question', question]),
  ];
  return [`  ${state.padEnd(12)} ${qualifiedId}`, ...facts.map(factLine)];
}

export function traceText({
  requirements,
  statements,
  misquotations,
  summary,
  dangling,
  unknowns,
  conflicts,
}: Trace): string {
  const section = (title: string, lines: string[]): string[] => (lines.length ? [title, ...lines, ''] : []);
  const counts = TRACE_STATES.map((state) => `${summary[state]} ${state}`).join(', ');
  return [
    ...[...groupBy(requirements, ({ file }) => file)].flatMap(([file, rows]) => section(file, rows.flatMap(linesOf))),
    ...[...groupBy(statements, ({ file }) => file)].flatMap(([file, rows]) =>
      section(file, rows.flatMap(statementLinesOf)),
    ),
    ...section(
      'Quotations that the spec does not hold',
      misquotations.flatMap(({ place, quotation, today, ...code }) => [
        `  ${at(code)}: ${place}`,
        ...(quotation ? [factLine(['quotes', collapseSpace(quotation)])] : []),
        ...(today ? [factLine(['today', today.text])] : []),
      ]),
    ),
    ...section(
      'Dangling citations',
      dangling.map(({ id, ...place }) => `  ${at(place)}: ${id}`),
    ),
    ...section(
      'Conflicts',
      conflicts.map(({ message }) => `  ${message}`),
    ),
    ...section(
      'Unknown',
      unknowns.map(({ path, reason }) => `  ${path}: ${reason}`),
    ),
    ...statementCounts(statements),
    `${plural(summary.requirements, 'requirement')}: ${counts}.`,
  ]
    .map(oneLine)
    .join('\n');
}
