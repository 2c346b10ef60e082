import type { Document } from './document.ts';
import type { Defined } from './ids.ts';
import type { Model } from './model.ts';

/** The requirement, principle or decision that a link reaches. The link's text has no say. */
export function citedBy({ resolveLink }: Model, from: Document, href: string): Defined | undefined {
  const target = resolveLink(from, href);
  if (target.kind !== 'document') return undefined;
  const definition = target.document.definitions.find(({ anchor }) => anchor === target.anchor);
  return definition && { document: target.document, definition };
}
