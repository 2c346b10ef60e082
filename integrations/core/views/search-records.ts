import { groupBy } from '../collections.ts';
import type { Document } from '../model/document.ts';
import type { Model } from '../model/model.ts';
import { Within } from '../model/prose.ts';
import { contains } from '../model/span.ts';
import { truncate } from '../text.ts';

export interface SearchBlock {
  start: number;
  text: string;
  /** Set on a heading, which becomes a result of its own. */
  anchor?: string;
}

const FENCE_LINES = /^[ \t>]*(`{3,}|~{3,}).*$/gm;

/** A document's searchable text in reading order, taken from the model so that indexing need not wait for pages. */
export function searchBlocksOf(document: Document): SearchBlock[] {
  const { headings, prose, codeBlocks, titleHeading, text } = document;
  const code = document.syntax === 'markdown' ? codeBlocks : [];
  return [
    ...headings
      .filter(({ span }) => span.start !== titleHeading?.span.start)
      .map(({ id, text, span }) => ({ start: span.start, text, anchor: id })),
    ...prose.filter(({ runs }) => !((runs[3] ?? 0) & Within.heading)),
    ...code.map(({ start, end }) => ({ start, text: text.slice(start, end).replace(FENCE_LINES, '') })),
  ]
    .filter(({ start }) => !document.skill?.cardSections.some(({ span }) => contains(span, start)))
    .sort((a, b) => a.start - b.start);
}

export interface IdEntry {
  url: string;
  title: string;
  text: string;
}

/** Where each id is defined, by the id in capitals, so that a search for one can show its definition first. */
export function idIndexOf({ ids, routes }: Model): Record<string, IdEntry[]> {
  const inForce = ids.all.filter(({ definition }) => definition.standing === 'in-force');
  const entries = Array.from(
    groupBy(inForce, ({ definition }) => definition.id.toUpperCase()),
    ([id, defined]) => [
      id,
      defined.map(({ document, definition }) => ({
        url: routes.urlOf(document.path, definition.anchor),
        title: document.title.includes(definition.id)
          ? document.title
          : `${definition.id} · ${definition.title ?? document.title}`,
        text: truncate(definition.essence || definition.statement, 160),
      })),
    ],
  );
  return Object.fromEntries(entries) as Record<string, IdEntry[]>;
}
