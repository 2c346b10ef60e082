import type { Element, ElementContent, Parents, RootContent, Text } from 'hast';
import { firstWhere } from '../collections.ts';
import type { Span } from '../span.ts';
import { isElement, positionAt, spanOf } from '../syntax/tree.ts';

const BLOCKS = [
  'p',
  'div',
  'ul',
  'ol',
  'li',
  'dl',
  'dt',
  'dd',
  'pre',
  'blockquote',
  'table',
  'tr',
  'td',
  'th',
  'details',
  'figure',
];
const ENTITY = /&#?\w+;/y;
const MANY_NODES = 100;

export const isBlock = (node: RootContent | undefined): boolean => isElement(node, ...BLOCKS);

/**
 * Moves what a span of the source became into `wrapper`. Text is cut at the span's ends, and inline markup that crosses
 * one goes in whole. Returns the elements around the wrapper, or nothing if the tree has no such text.
 */
export function wrapSpan(parent: Parents, span: Span, source: string, wrapper: Element): Element[] | undefined {
  if (!isElement(parent, 'p') || parent.children.length < MANY_NODES) return wrapAmong(parent, span, source, wrapper);
  // To search all of a long paragraph for each of its statements would take the square of its length.
  const { children } = parent;
  const placedAt = (index: number): Span => {
    while (index > 0 && !children[index]?.position) index--;
    return spanOf(children[index] ?? parent);
  };
  const from = Math.max(0, firstWhere(children, (_, index) => placedAt(index).end > span.start) - 2);
  const to = firstWhere(children, (_, index) => placedAt(index).start >= span.end) + 1;
  const near = { ...parent, children: children.slice(from, to) };
  const around = wrapAmong(near, span, source, wrapper);
  children.splice(from, to - from, ...near.children);
  return around;
}

function wrapAmong(parent: Parents, span: Span, source: string, wrapper: Element): Element[] | undefined {
  const overlaps = (node: RootContent): boolean => {
    const { position } = node;
    if (!position) return node.type === 'element' && node.children.some(overlaps);
    // Most nodes lie far off, and this is asked of each for every statement.
    if ((position.start.offset ?? 0) >= span.end) return false;
    return (position.end.offset ?? 0) > span.start;
  };
  if (parent.type === 'element') placeTexts(parent, source);
  const touched = parent.children.filter(overlaps);
  const inner = touched.find(isBlock) ?? (touched.length === 1 ? touched[0] : undefined);
  if (
    inner?.type === 'element' &&
    !isElement(inner, 'code', 'img') &&
    (inner === touched[0] || !touched.some(isWords))
  ) {
    const around = wrapSpan(inner, span, source, wrapper);
    return around && [inner, ...around];
  }

  const children = parent.children.flatMap((node) =>
    node.type === 'text' && touched.includes(node) ? cut(node, span, source) : node,
  ) as ElementContent[];
  const first = children.findIndex(overlaps);
  if (first === -1) return undefined;
  const block = children.findIndex((node, index) => index > first && isBlock(node));
  const last = children.findLastIndex((node, index) => (block === -1 || index < block) && overlaps(node));
  wrapper.children = children.splice(first, last - first + 1, wrapper);
  wrapper.position = positionAt(
    spanOf(wrapper.children[0] ?? wrapper).start,
    spanOf(wrapper.children.at(-1) ?? wrapper).end,
  );
  parent.children = children;
  return [];
}

const isWords = (node: RootContent): boolean => node.type === 'text' && node.value.trim() !== '';

/** A text that ends just before an inner list has lost its position, so its neighbours give it one. */
function placeTexts(parent: Element, source: string): void {
  for (const [index, node] of parent.children.entries()) {
    if (node.type !== 'text' || node.position || !isWords(node)) continue;
    const [previous, next] = [parent.children[index - 1], parent.children[index + 1]];
    const start = previous?.position
      ? spanOf(previous).end
      : source.indexOf(node.value.trim().charAt(0), spanOf(parent).start);
    const end = next?.position ? spanOf(next).start : spanOf(parent).end;
    if (start >= 0 && start < end) node.position = positionAt(start, end);
  }
}

function cut(node: Text, span: Span, source: string): Text[] {
  const { start, end } = spanOf(node);
  const offsets = [start, ...[span.start, span.end].filter((offset) => offset > start && offset < end), end];
  const indexOf = (offset: number): number => (offset === end ? node.value.length : indexAt(node, offset, source));
  return offsets.slice(1).map((to, index) => {
    const from = offsets[index] ?? start;
    return { type: 'text', value: node.value.slice(indexOf(from), indexOf(to)), position: positionAt(from, to) };
  });
}

/** Where an offset of the source lies in a text, which lacks the source's indents, quote marks, escapes and entities. */
function indexAt(node: Text, offset: number, source: string): number {
  let index = 0;
  for (let at = spanOf(node).start; at < offset;) {
    ENTITY.lastIndex = at;
    const entity = source[at] === '&' ? ENTITY.exec(source)?.[0] : undefined;
    if (entity && !node.value.startsWith(entity, index)) {
      at += entity.length;
      index += (node.value.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
      continue;
    }
    const character = source.charAt(at++);
    if (!/[\s>]/.test(character)) while (/\s/.test(node.value.charAt(index))) index++;
    if (character === node.value[index] || !/[\s>\\]/.test(character)) index++;
  }
  return index;
}
