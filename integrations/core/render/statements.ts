import type { Element, Root } from 'hast';
import { uniqueBy } from '../collections.ts';
import type { Document } from '../model/document.ts';
import type { Model } from '../model/model.ts';
import type { Badge } from '../model/shown.ts';
import type { KeyWord } from '../model/statement.ts';
import type { Span } from '../span.ts';
import { isElement } from '../syntax/tree.ts';
import { badgesIn } from './badges.ts';
import { stateBadge } from './definitions.ts';
import { element, type Translate, trusted } from './html.ts';
import { serialize } from './serialize.ts';
import { wrapSpan } from './wrap.ts';

export interface StatementPlace {
  span: Span;
  /** Absent where a requirement has that anchor already. */
  anchor?: string;
  /** Not within a requirement, which is linked to as a whole. */
  hasLink: boolean;
  keyWords: KeyWord[];
  state?: Badge;
}

export function statementPlaces(model: Model, document: Document): StatementPlace[] {
  const { statements = [], definitions } = document;
  if (statements.length === 0) return [];
  const [states, taken] = [badgesIn(model, document), new Set(definitions.map(({ anchor }) => anchor))];
  return statements.map(({ span, anchor, keyWords, requirement }) => ({
    span,
    anchor: taken.has(anchor) ? undefined : anchor,
    hasLink: !requirement,
    keyWords,
    state: requirement ? undefined : states.get(anchor),
  }));
}

/** Gives each statement an element with its anchor, and marks the key words. */
export function markStatements(tree: Root, places: StatementPlace[], source: string, translate: Translate): void {
  const placed: [Element, StatementPlace][] = [];
  for (const place of places) {
    const wrapper = element('span', { className: ['statement'], id: place.anchor });
    const around = wrapSpan(tree, place.span, source, wrapper);
    // A link inside a link or a summary could not be reached by keyboard.
    if (around && !around.some((node) => isElement(node, 'a', 'summary'))) placed.push([wrapper, place]);
  }
  const keyWords = uniqueBy(
    places.flatMap((place) => place.keyWords),
    ({ span }) => span.start,
  );
  for (const { span, level } of keyWords)
    wrapSpan(tree, span, source, element('span', { className: ['key-word'], dataLevel: level }));

  for (const [wrapper, { anchor, hasLink, state }] of placed) {
    if (anchor && hasLink) {
      const href = `#${encodeURIComponent(anchor)}`;
      const link = element('a', {
        className: ['statement-link'],
        href,
        ariaLabel: translate('Link to this statement'),
      });
      wrapper.children.push(trusted(serialize(link)));
    }
    if (state) wrapper.children.push(stateBadge(state, translate));
  }
}
