import type { Element, ElementContent, Parents } from 'hast';
import type { Document } from '../model/document.ts';
import type { Model } from '../model/model.ts';
import type { Badge } from '../model/shown.ts';
import { childElements, classesOf, headingDepth, spanOf } from '../syntax/tree.ts';
import { badgesIn } from './badges.ts';
import { element, type Translate, trusted } from './html.ts';
import { serialize } from './serialize.ts';

/** The element at which a requirement or principle is defined. */
export interface DefinitionPlace {
  start: number;
  /** Absent where the document has that id already. */
  anchor?: string;
  state?: Badge;
  condition?: string;
}

/** Already serialised, so that its address is not resolved as one of the document's own. */
export function stateBadge({ state, label, url }: Badge, translate: Translate, isLink = true): ElementContent {
  const properties = { className: ['trace-state'], dataState: state, href: isLink ? url : undefined };
  return trusted(` ${serialize(element(isLink ? 'a' : 'span', properties, translate(label)))}`);
}

export function definitionPlaces(model: Model, document: Document): DefinitionPlace[] {
  const states = badgesIn(model, document);
  const written = new Set(document.definitions.length ? document.anchors : []);
  return document.definitions
    .filter(({ anchor }) => anchor)
    .map(({ anchor, span, condition }) => ({
      start: span.start,
      anchor: written.has(anchor) ? undefined : anchor,
      state: states.get(anchor),
      condition: condition?.text,
    }));
}

export function markDefinition(node: Element, { anchor, state }: DefinitionPlace, translate: Translate): void {
  node.properties.className = [...classesOf(node), 'definition'];
  if (anchor && node.properties.id) node.children.unshift(element('span', { id: anchor }));
  else node.properties.id ??= anchor;
  if (!state) return;
  // A link inside a summary could not be reached by keyboard.
  const [summary] = childElements(node, 'summary');
  (summary ?? childElements(node, 'p')[0] ?? node).children.push(stateBadge(state, translate, !summary));
}

/** Repeats each condition under its requirement's heading, where a link to the requirement lands. */
export function showConditions(parent: Parents, places: readonly DefinitionPlace[], translate: Translate): void {
  const conditions = new Map(places.flatMap(({ start, condition }) => (condition ? [[start, condition]] : [])));
  if (conditions.size === 0) return;
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element') return node;
    const condition = headingDepth(node) && conditions.get(spanOf(node).start);
    if (!condition) {
      showConditions(node, places, translate);
      return node;
    }
    const note = element(
      'p',
      { className: ['condition'] },
      element('strong', {}, translate('Condition')),
      ` ${condition}`,
    );
    return [node, trusted(serialize(note))];
  });
}
