import type { Element, ElementContent } from 'hast';
import { attribute, childElements, hasClass } from '../tree.ts';

const element = (tagName: string, ...children: ElementContent[]): Element => ({
  type: 'element',
  tagName,
  properties: {},
  children,
});
const text = (value: string): ElementContent => ({ type: 'text', value });

/** Spells a shared node with the elements that Markdown has: a callout is a quote, and a title a bold line. */
export function flatten(node: Element): void {
  const name = attribute(node, 'dataName') ?? '';
  if (hasClass(node, 'sf-callout')) {
    node.tagName = 'blockquote';
    if (!childElements(node).some((child) => hasClass(child, 'sf-title')))
      node.children.unshift(element('p', element('strong', text(name.charAt(0).toUpperCase() + name.slice(1)))));
  } else if (hasClass(node, 'sf-placeholder') && node.children.length === 0)
    node.children = [text('(not shown: '), element('code', text(name)), text(')')];
  else if (hasClass(node, 'sf-title') || node.tagName === 'summary')
    Object.assign(node, element('p', element('strong', ...node.children)));
  else if (hasClass(node, 'sf-fields')) node.tagName = 'ul';
  else if (hasClass(node, 'sf-field')) {
    node.tagName = 'li';
    for (const part of childElements(node)) part.tagName = 'div';
  } else if (node.tagName === 'a' && node.children.length === 0) node.tagName = 'span';
}
