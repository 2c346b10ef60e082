import type { ElementContent, Properties, Text } from 'hast';
import { spanOf } from '../markdown/tree.ts';
import type { Document } from '../model/document.ts';
import type { Model } from '../model/model.ts';
import { Within } from '../model/prose.ts';
import { termUsesIn } from '../views/glossary.ts';
import { externalMentionsIn } from '../views/trace/external-mentions.ts';
import { previewOf } from './addresses.ts';
import { element } from './html.ts';
import { previewProperties } from './links.ts';

/** Words of the prose to wrap in an element. */
export interface Mark {
  start: number;
  text: string;
  tagName: string;
  properties: Properties;
}

/** The mentions of ids and the first uses of terms, in source order. */
export function marksOf(model: Model, document: Document): Mark[] {
  const mentions = model.ids
    .mentionsIn(document)
    .filter(({ within }) => !(within & (Within.link | Within.heading)))
    .map((mention): Mark => {
      const href = model.routes.urlOf(mention.document.path, mention.definition.anchor);
      const properties = { className: ['mention'], href, ...previewProperties(previewOf(mention)) };
      return { start: mention.span.start, text: mention.text, tagName: 'a', properties };
    });
  const terms = termUsesIn(model, document).map(({ term, span, text }): Mark => {
    const preview = previewProperties({ title: term.canonical, text: term.definition ?? '' });
    return { start: span.start, text, tagName: 'span', properties: { className: ['term'], tabIndex: 0, ...preview } };
  });
  const foreign = externalMentionsIn(model, document)
    .filter(({ within }) => !(within & (Within.link | Within.heading)))
    .map(({ text, span, external: { id, site, essence, url } }): Mark => {
      const properties = {
        className: ['mention'],
        href: url,
        ...previewProperties({ title: `${site}: ${id}`, text: essence }),
      };
      return { start: span.start, text, tagName: url ? 'a' : 'span', properties };
    });
  return [...foreign, ...mentions, ...terms].sort((a, b) => a.start - b.start);
}

export function applyMarks(node: Text, marks: readonly Mark[]): ElementContent[] {
  const { start, end } = spanOf(node);
  const parts: ElementContent[] = [];
  let done = 0;
  for (let index = firstAtOrAfter(marks, start); index < marks.length; index++) {
    const mark = marks[index];
    if (!mark || mark.start >= end) break;
    const at = node.value.startsWith(mark.text, mark.start - start)
      ? mark.start - start
      : node.value.indexOf(mark.text, done);
    if (at < done) continue;
    parts.push({ type: 'text', value: node.value.slice(done, at) }, element(mark.tagName, mark.properties, mark.text));
    done = at + mark.text.length;
  }
  return done ? [...parts, { type: 'text', value: node.value.slice(done) }] : [node];
}

function firstAtOrAfter(marks: readonly Mark[], offset: number): number {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((marks[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
