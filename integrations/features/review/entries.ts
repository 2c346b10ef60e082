import { groupBy } from '../../core/collections.ts';
import { truncate } from '../../core/text.ts';
import { DOINGS } from '../skills/index.ts';
import type { ContentDiff, Threshold } from './comparer.ts';
import type { Dependent } from './dependents.ts';
import { type Diff, weightOfDocument, weightOfFile, weightOfRule } from './diff.ts';
import { partNote, partsBeside } from './parts.ts';
import { isOnlyRedefined, redefinitionsOf } from './redefined.ts';
import type { RequirementDiff } from './requirements.ts';
import type { GrownFact, ReachGrowth } from './skill-reach.ts';
import type { StatementDiff } from './statements.ts';

/** One change, in the words that every format prints. */
export interface Entry {
  /** The first threshold of `--fail-on` that it reaches. */
  weight?: Threshold;
  isWithheld?: boolean;
  change: string;
  name?: string;
  place: { file: string; line?: number };
  notes: string[];
  before?: string;
  after?: string;
  dependents: Dependent[];
}

export const at = ({ file, line }: Entry['place']): string => (line ? `${file}:${line}` : file);

const GRAVEST_FIRST = ['reversed', 'raised', 'new MUST', 'lowered', 'removed'];
const CONTEXT = 80;
const OTHER_DOCUMENTS = 'Changed documents with no normative change found';

function normativeEntry(entry: RequirementDiff | StatementDiff): Entry & { breaking: boolean } {
  const { change, breaking, levelChange, keyWords } = entry;
  const former = 'id' in entry ? entry.formerId : entry.formerFile && `in ${entry.formerFile}`;
  const isRenumbered = change === 'renamed' && Boolean(former);
  const twin = 'id' in entry ? undefined : entry.stillStated;
  return {
    ...entry,
    weight: weightOfRule(entry),
    change: levelChange ?? (breaking && change === 'added' ? 'new MUST' : change),
    name: 'id' in entry ? entry.id : entry.section,
    place: entry,
    notes: [
      ...keyWords.map(({ before = 'no key word', after = 'no key word' }) => `${before} → ${after}`),
      ...(former ? [`was ${former}`] : []),
      ...partsBeside(entry).map(partNote),
      ...('lostOnlyId' in entry ? ['still stated, without this id'] : []),
      ...(twin ? [`the same words also stand at ${at(twin)}`] : []),
    ],
    before: isRenumbered && entry.before === entry.after ? undefined : entry.before,
    after: isRenumbered ? undefined : entry.after,
  };
}

/** A renamed heading moves every rule below it, which is one thing to review. */
function withMovesFolded<Rule extends Entry>(entries: Rule[]): Rule[] {
  const keyOf = (entry: Rule): unknown =>
    entry.change === 'moved' ? JSON.stringify([entry.weight, entry.place.file, entry.notes]) : entry;
  return [...groupBy(entries, keyOf).values()].flatMap((all) => {
    const [first] = all;
    if (!first || all.length < 3) return all;
    const notes = [...first.notes, `and ${all.length - 1} more rules with it`];
    return { ...first, notes, dependents: all.flatMap(({ dependents }) => dependents) };
  });
}

const GROWTH: Record<Exclude<GrownFact['kind'], 'actions'>, string> = {
  hiddenCharacters: 'hides characters',
  pipedDownloads: 'runs a download',
  loadCommands: 'runs at load',
  hooks: 'sets hook',
  servers: 'adds server',
  libraries: 'imports library',
  hosts: 'names host',
  environment: 'reads variable',
  scripts: 'adds script',
  comments: 'hides comment',
  notExamined: 'not examined',
};
const SIZES = { description: 'its description', instructions: 'SKILL.md', otherFiles: 'its other files' };
const MOST_OF_A_KIND = 10;

const growthOf = ({ kind, value }: GrownFact): string =>
  kind === 'actions' ? DOINGS[value as keyof typeof DOINGS] : GROWTH[kind];

function growthNotes({ grew, tokens, withheldFiles }: ReachGrowth): string[] {
  const facts = [...groupBy(grew, growthOf)].flatMap(([growth, all]) => [
    ...all.slice(0, MOST_OF_A_KIND).map((fact) => {
      return `${growth}: ${truncate(fact.program ?? fact.evidence ?? fact.value, 200)} at ${at(fact)}`;
    }),
    ...(all.length > MOST_OF_A_KIND ? [`${growth}: ${all.length - MOST_OF_A_KIND} more`] : []),
  ]);
  return [
    ...facts,
    ...(withheldFiles ? [`withheld files, not examined: ${withheldFiles.before} → ${withheldFiles.after}`] : []),
    ...tokens.map(({ of, before, after }) => `estimated tokens of ${SIZES[of]}: ${before} → ${after}`),
  ];
}

const PARTIES = { sender: 'a sender', receiver: 'a receiver', wire: 'the wire' };

function contentNotes({ change, what, breaks = [], reaches = [] }: ContentDiff): string[] {
  const isShared = (name: string): boolean => reaches.filter((each) => each.name === name).length > 1;
  const names = reaches.slice(0, MOST_OF_A_KIND).map(({ name, file }) => (isShared(name) ? `${name} (${file})` : name));
  const more = reaches.length > names.length ? ` and ${reaches.length - names.length} more` : '';
  return [
    ...(what ? [what] : []),
    ...(change === 'not judged' ? ['no rule tells whom this breaks, so it counts as breaking'] : []),
    ...(breaks.length ? [`breaks ${breaks.map((party) => PARTIES[party]).join(' and ')}`] : []),
    ...(names.length ? [`reaches ${names.join(', ')}${more}`] : []),
  ];
}

export function sectionsOf(diff: Diff): [title: string, entries: Entry[]][] {
  const { decisions, skills, plugins, documents } = diff;
  const [requirements, statements] = [
    diff.requirements.filter((rule) => !isOnlyRedefined(rule)).map(normativeEntry),
    withMovesFolded(diff.statements.filter((rule) => !isOnlyRedefined(rule)).map(normativeEntry)),
  ];
  const terms = redefinitionsOf([...diff.requirements, ...diff.statements]);
  const content = diff.content.map((entry) => ({ ...entry, place: entry, notes: contentNotes(entry), dependents: [] }));
  const files = diff.files.filter(({ compared }) => !compared).map(uncomparedEntry);
  const isBreaking = ({ weight }: Entry): boolean => weight === 'breaking';
  const sections: Record<string, Entry[]> = {
    'Breaks an implementer': [
      ...[...terms, ...requirements, ...statements]
        .filter(({ breaking }) => breaking)
        .sort((a, b) => GRAVEST_FIRST.indexOf(a.change) - GRAVEST_FIRST.indexOf(b.change)),
      ...content.filter(isBreaking),
      ...files.filter(isBreaking),
    ],
    Terms: terms.filter(({ breaking }) => !breaking),
    Requirements: requirements.filter(({ breaking }) => !breaking),
    Statements: statements.filter(({ breaking }) => !breaking),
    ...Object.fromEntries(
      groupBy(
        content.filter((entry) => !isBreaking(entry)),
        ({ topic }) => topic,
      ),
    ),
    Decisions: decisions.map(({ change, id, title, file, before, after, dependents, isWithheld }) => ({
      weight: 'any',
      isWithheld,
      change,
      name: id,
      place: { file },
      notes: isWithheld
        ? []
        : [
            title,
            change === 'status'
              ? `${before ?? 'no status'} → ${after ?? 'no status'}`
              : (after ?? before ?? 'no status'),
          ],
      dependents,
    })),
    Skills: skills.map(({ name, file, isNew, gained, unblocked, risk, dependents, ...growth }) => ({
      weight: 'any',
      change: isNew ? 'added' : 'widened',
      name,
      place: { file },
      notes: [
        ...(gained.length ? [`gains ${gained.join(', ')}`] : []),
        ...(unblocked.length ? [`no longer forbids ${unblocked.join(', ')}`] : []),
        ...(risk ? [`risk ${risk.before ?? 'not stated'} → ${risk.after}`] : []),
        ...growthNotes(growth),
      ],
      dependents,
    })),
    Plugins: plugins.map(({ name, file, isNew, grew }) => ({
      weight: 'any',
      change: isNew ? 'added' : 'widened',
      name,
      place: { file },
      notes: growthNotes({ grew, tokens: [] }),
      dependents: [],
    })),
    [OTHER_DOCUMENTS]: documents.map((document) => ({
      weight: weightOfDocument(document),
      change: document.change,
      place: document,
      notes: document.formerFile ? [`was ${document.formerFile}`] : [],
      dependents: [],
    })),
    'Changed and not compared': files.filter((entry) => !isBreaking(entry)),
  };
  return Object.entries(sections).flatMap(([title, entries]) =>
    entries.length ? [[title, entries.map(explained)]] : [],
  );
}

function uncomparedEntry(changed: Diff['files'][number]): Entry {
  const { file, change, reason = '', breaking, linkedFrom } = changed;
  const why = linkedFrom.length ? 'a section with rules refers to it' : 'it may hold rules';
  return {
    weight: weightOfFile(changed),
    change,
    place: { file },
    notes: [breaking ? `not compared (${reason}), and ${why}` : reason],
    dependents: linkedFrom.map((place) => ({ kind: 'document', ...place })),
  };
}

const explained = (entry: Entry): Entry =>
  entry.isWithheld ? { ...entry, notes: [...entry.notes, 'the file is withheld, so its text is not shown'] } : entry;

/** Printed only where no section has an entry, and so never while a file is not compared. */
export const NO_CHANGE = 'No document has changed since';

/** Of two long wordings, such as a rule with its table, each shows the stretch in which they differ. */
export function wordingsOf({ before = '', after = '' }: Entry): string[] {
  // A rule whose row or heading changed has its old words, which a plus would show as new.
  if (before && before === after) return [`  ${after}`];
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const shown = (text: string): string => {
    const from = head > 3 * CONTEXT ? text.indexOf(' ', head - CONTEXT) : 0;
    const to = tail > 3 * CONTEXT ? text.lastIndexOf(' ', text.length - tail + CONTEXT) : text.length;
    const opening = from > 0 && from <= head ? `${truncate(text, CONTEXT)} ` : '';
    const isCut = to < text.length && to >= text.length - tail;
    return opening + text.slice(opening ? from + 1 : 0, isCut ? to : undefined) + (isCut ? ' …' : '');
  };
  return [...(before ? [`- ${shown(before)}`] : []), ...(after ? [`+ ${shown(after)}`] : [])];
}

/** All that is said of a change below its first line. */
export const detailsOf = (entry: Entry): string[] => [
  ...entry.notes,
  ...wordingsOf(entry),
  ...entry.dependents.map((one) => `affects ${one.kind} ${at(one)}`),
];
