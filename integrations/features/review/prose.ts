import { diffArrays } from 'diff';
import { groupBy, memoize } from '../../core/collections.ts';
import type { Document } from '../../core/model/document.ts';
import type { Model } from '../../core/model/model.ts';
import { sectionNameOf } from '../../core/model/statement.ts';
import { writtenLineAt } from '../../core/model/written-place.ts';
import type { ProjectPath } from '../../core/places.ts';
import { contains, type Span } from '../../core/span.ts';
import { collapseSpace } from '../../core/text.ts';
import { fullWordingOf } from '../requirements/index.ts';
import type { Comparer, ContentDiff } from './comparer.ts';
import { pairDocuments } from './document-pairs.ts';
import { layoutOf, type Node } from './layout.ts';
import { headingAt, inclusionsOf, isBesideRules, sectionsWithRules } from './sections.ts';

const BESIDE_RULES = 'Changed prose in sections with rules';
const LIKE_A_RULE = 'Changed prose that reads like a rule';

/** Reads the documents and the text that they include. Their rules are compared elsewhere; this lists what stands beside them. */
export const compareProse: Comparer = (before, after) => ({
  hasRead: (model, file) =>
    (model.byPath.has(file) && model.byPath.get(file)?.kind !== 'interface') || includedAsText(model).has(file),
  changes: pairDocuments(before.documents, after.documents).pairs.flatMap(([old, now]) =>
    old.text === now.text ? [] : proseChanges(old, now),
  ),
});

const includedAsText = memoize(({ documents, project }: Model): Set<ProjectPath> => {
  const byFile = groupBy(documents.flatMap(inclusionsOf), ({ file }) => project.files.realPath(file));
  return new Set([...byFile].flatMap(([file, all]) => (all.some(({ isCode }) => isCode) ? [] : file)));
});

/** A sentence, a row of a table or a line of code. */
interface Unit {
  text: string;
  offset: number;
  section: string;
}

/** Past this many differences, a section is listed as rewritten whole. */
const MOST_EDITS = 2000;

const sectionAt = (document: Document, offset: number): string => sectionNameOf(headingAt(document, offset)?.text);

/** Many specs write some of their rules in lower case. */
const readsLikeRule = ({ text }: Unit): boolean => /\b(?:must|shall|should)\b/i.test(text);

function proseChanges(old: Document, now: Document): ContentDiff[] {
  const watched = new Set([old, now].flatMap(watchedSections));
  if (watched.size === 0 && old.kind !== 'spec' && now.kind !== 'spec') return [];
  const [was, is] = [unitsOf(old), unitsOf(now)];
  const sections = [withoutMoved(was, is), withoutMoved(is, was)].map((units) =>
    groupBy(units, ({ section }) => section),
  );
  const demanding = [...was, ...is].filter(readsLikeRule).map(({ section }) => section);
  return [...new Set([...watched, ...demanding])].flatMap((section) =>
    editsBetween(sections[0]?.get(section) ?? [], sections[1]?.get(section) ?? []).flatMap((edit): ContentDiff[] => {
      const gone = edit.gone.filter((unit) => !isPartOfRule(old, unit));
      const come = edit.come.filter((unit) => !isPartOfRule(now, unit));
      const first = come[0] ?? gone[0];
      if (!first) return [];
      if (!watched.has(section) && ![...gone, ...come].some(readsLikeRule)) return [];
      const topic = watched.has(section) ? BESIDE_RULES : LIKE_A_RULE;
      const side = come[0] ? now : old;
      const { file, line } = writtenLineAt(side, first.offset);
      const [before, after] = [gone, come].map((units) => units.map(({ text }) => text).join(' ') || undefined);
      const change = before && after ? 'edited' : after ? 'added' : 'removed';
      const name = headingAt(side, first.offset)?.text;
      return [{ topic, change, weight: 'any', name, file: file === old.path ? now.path : file, line, before, after }];
    }),
  );
}

/** The sections with rules, and those of the same document that they link to. */
function watchedSections(document: Document): string[] {
  const linked = new Set(document.links.flatMap(({ href, span }) => (isBesideRules(document, span.start) ? href : [])));
  const headings = [...sectionsWithRules(document), ...document.headings.filter(({ id }) => linked.has(`#${id}`))];
  return headings.map((heading) => sectionNameOf(heading?.text));
}

function unitsOf(document: Document): Unit[] {
  const { leaves, sentencesIn, wholeOf } = layoutOf(document);
  const rowOf = (node?: Node): Node | undefined => (!node || node.role === 'row' ? node : rowOf(node.parent));
  const prose = [...new Set(leaves.map((leaf) => rowOf(leaf) ?? leaf))].flatMap((node) => {
    if (node.role === 'row') return { text: wholeOf(node).text, offset: node.start };
    if (/^h\d$/.test(node.prose?.tag ?? '')) return [];
    return sentencesIn(node).map(({ text, span }) => ({ text, offset: span.start }));
  });
  const code = [...document.codeBlocks, ...document.diagrams.map(({ span }) => span)].flatMap(({ start, end }) =>
    Array.from(document.text.slice(start, end).matchAll(/[^\s>].*/g), ({ 0: text, index }) => ({
      text,
      offset: start + index,
    })),
  );
  return [...prose, ...code]
    .map(({ text, offset }) => ({ text: collapseSpace(text), offset, section: sectionAt(document, offset) }))
    .sort((a, b) => a.offset - b.offset);
}

/** Leaves out what only went to a section of another name, as all under a renamed heading does. */
function withoutMoved(own: Unit[], other: Unit[]): Unit[] {
  const placeOf = ({ section, text }: Unit): string => `${section}\0${text}`;
  const [ownPlaces, otherPlaces] = [new Set(own.map(placeOf)), new Set(other.map(placeOf))];
  const arrived = groupBy(
    other.filter((unit) => !ownPlaces.has(placeOf(unit))),
    ({ text }) => text,
  );
  return own.filter((unit) => otherPlaces.has(placeOf(unit)) || !arrived.get(unit.text)?.pop());
}

function editsBetween(was: Unit[], is: Unit[]): { gone: Unit[]; come: Unit[] }[] {
  const comparator = (a: Unit, b: Unit): boolean => a.text === b.text;
  const steps = diffArrays(was, is, { comparator, maxEditLength: MOST_EDITS });
  if (!steps) return [{ gone: was, come: is }];
  return steps.flatMap(({ added, removed, value }, at) => {
    const next = steps[at + 1];
    if (removed) return { gone: value, come: next?.added ? next.value : [] };
    return added && !steps[at - 1]?.removed ? { gone: [], come: value } : [];
  });
}

/** Whether a rule's own entry tells of it. The same words elsewhere, such as a number on a line of code, are no rule's. */
function isPartOfRule({ statements = [], definitions }: Document, { text, offset }: Unit): boolean {
  const isIn = (span: Span | undefined, wordsOf: () => string): boolean =>
    span !== undefined && contains(span, offset) && collapseSpace(wordsOf()).includes(text);
  return (
    statements.some(
      (statement) =>
        [statement.span, statement.introduces?.span].some((span) => isIn(span, () => statement.text)) ||
        isIn({ start: 0, end: statement.span.start }, () => statement.lead ?? ''),
    ) ||
    definitions.some((one) => one.class === 'requirement' && isIn(one.span, () => `${one.id}: ${fullWordingOf(one)}`))
  );
}
