import type { Document } from '../../model/document.ts';
import type { External } from '../../model/evidence.ts';
import { ID_SHAPE } from '../../model/ids.ts';
import type { Model } from '../../model/model.ts';
import { searchProse, Within } from '../../model/prose.ts';
import type { Span } from '../../model/span.ts';

export interface ExternalMention {
  text: string;
  span: Span;
  within: number;
  external: External;
}

/** Where a document's prose names an id of another site. A bare id that this project defines is its own. */
export function externalMentionsIn({ evidence, ids, project }: Model, document: Document): ExternalMention[] {
  const sites = project.config.evidence?.inventories.map(({ name }) => name) ?? [];
  if (!evidence || sites.length === 0) return [];
  const pattern = new RegExp(`(?:(?<![\\w-])(?:${sites.join('|')}):)?${ID_SHAPE.source}`, 'g');
  return [...searchProse(document, pattern, Within.code)].flatMap(({ match: [text], span, within }) => {
    const external = ids.definitionsOf(text).length ? undefined : evidence.externalOf(text);
    return external ? [{ text, span, within, external }] : [];
  });
}
