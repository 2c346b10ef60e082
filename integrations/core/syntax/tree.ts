import type { Element, Nodes, Parents, RootContent } from 'hast';
import type { Nodes as MarkdownNodes, Parents as MarkdownParents } from 'mdast';
import type { Node, Position } from 'unist';
import type { Span } from '../span.ts';
import { collapseSpace } from '../text.ts';

export function spanOf(node: Node): Span {
  // Where embedded HTML is left open, the parser gives a position with no end.
  const { start, end }: Partial<Position> = node.position ?? {};
  return { start: start?.offset ?? 0, end: end?.offset ?? start?.offset ?? 0 };
}

/** For a tree on its way to a page, where nothing reads a line or a column. */
export function positionAt(start: number, end: number): Position {
  return { start: { line: 1, column: 1, offset: start }, end: { line: 1, column: 1, offset: end } };
}

/** Visits a Markdown or an HTML tree in document order, several times faster than `unist-util-visit`. */
export function eachNode<Any extends MarkdownNodes | Nodes>(node: Any, visit: (node: Any) => void): void {
  visit(node);
  if ('children' in node) for (const child of node.children) eachNode(child as Any, visit);
}

/** Visits the blocks of a Markdown tree, and not the far more numerous nodes within their lines. */
export function eachBlock(node: MarkdownNodes, visit: (node: MarkdownNodes) => void): void {
  visit(node);
  if (holdsBlocks(node)) for (const child of node.children) eachBlock(child, visit);
}

export const holdsBlocks = (node: MarkdownNodes): node is MarkdownParents =>
  node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'table' && 'children' in node;

export function isElement<Tag extends string>(
  node: Nodes | undefined,
  ...tags: Tag[]
): node is Element & { tagName: Tag } {
  return node?.type === 'element' && (tags.length === 0 || tags.includes(node.tagName as Tag));
}

export function childElements(parent: Parents, ...tags: string[]): Element[] {
  const isWanted = (child: RootContent): child is Element =>
    child.type === 'element' && (tags.length === 0 || tags.includes(child.tagName));
  return (parent.children as RootContent[]).filter(isWanted);
}

/** Every element below `parent` that passes the test, in document order. */
export function findElements(parent: Parents, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    if (test(child)) found.push(child);
    findElements(child, test, found);
  }
  return found;
}

export function classesOf(element: Element): string[] {
  const { className } = element.properties;
  return Array.isArray(className) ? className.map(String) : [];
}

export function hasClass(element: Element, name: string): boolean {
  const { className } = element.properties;
  return Array.isArray(className) && className.includes(name);
}

/** An attribute by its hast name, such as `dataDeltaId`. */
export function attribute(element: Element, name: string): string | undefined {
  const value = element.properties[name];
  return value === undefined || value === null || value === false ? undefined : String(value);
}

/** The text below a node, with its white space as written. */
export function rawText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  let text = '';
  if ('children' in node) for (const child of node.children) text += rawText(child);
  return text;
}

export function textOf(node: Nodes): string {
  return collapseSpace(rawText(node));
}

const HEADING_DEPTHS = new Map([1, 2, 3, 4, 5, 6].map((depth) => [`h${depth}`, depth]));

/** 1 to 6 for a heading, else 0. */
export function headingDepth(node: Nodes): number {
  return node.type === 'element' ? (HEADING_DEPTHS.get(node.tagName) ?? 0) : 0;
}

export interface Section {
  heading: Element;
  depth: number;
  title: string;
  /** The elements up to the next heading of any depth. */
  lead: Element[];
  subsections: Section[];
  /** From the heading to the end of the last subsection. */
  span: Span;
}

/** Every section that a heading among `parent`'s children opens, in document order. */
export function sectionsOf(parent: Parents): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (const element of childElements(parent)) {
    const depth = headingDepth(element);
    if (depth) {
      const section = {
        heading: element,
        depth,
        title: textOf(element),
        lead: [],
        subsections: [],
        span: spanOf(element),
      };
      open = open.filter((outer) => outer.depth < depth);
      open.at(-1)?.subsections.push(section);
      open.push(section);
      sections.push(section);
    } else open.at(-1)?.lead.push(element);
    for (const { span } of open) span.end = Math.max(span.end, spanOf(element).end);
  }
  return sections;
}
