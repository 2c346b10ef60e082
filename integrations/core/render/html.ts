import type { Element, ElementContent, Properties } from 'hast';

/** Gives interface text in the page's language. */
export type Translate = (text: string) => string;

export function element(tagName: string, properties: Properties, ...children: (ElementContent | string)[]): Element {
  return {
    type: 'element',
    tagName,
    properties,
    children: children.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
  };
}

/** Markup that specfolio wrote itself. Never pass it a document's text. */
export function trusted(value: string): ElementContent {
  return { type: 'raw', value };
}
