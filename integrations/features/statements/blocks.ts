import type { Element, Parents } from 'hast';
import { shortHash } from '../../core/hash.ts';
import type { Span } from '../../core/span.ts';
import { INLINE } from '../../core/syntax/outline.ts';
import { hasClass, headingDepth, rawText, spanOf } from '../../core/syntax/tree.ts';

/** The shape of a document, without its words. Those are in `prose`. */
export interface Block extends Span {
  /** Absent on a paragraph, and on what merely holds other blocks. A `title` names the blocks after it, and is no heading. */
  role?: 'hidden' | 'heading' | 'title' | 'code' | 'list' | 'sequence' | 'item' | 'table' | 'row' | 'cell';
  /** Of a block of code, the same however its syntax marks it off. */
  digest?: string;
  blocks?: Block[];
}

const ROLES: Record<string, Block['role']> = {
  pre: 'code',
  ul: 'list',
  ol: 'sequence',
  li: 'item',
  table: 'table',
  tr: 'row',
  td: 'cell',
  th: 'cell',
  dt: 'title',
  summary: 'title',
  caption: 'title',
};
const ROW_GROUPS = new Set(['thead', 'tbody', 'tfoot']);

function roleOf(element: Element): Block['role'] {
  const { hidden, style } = element.properties;
  if (hidden || (style && /display\s*:\s*none|visibility\s*:\s*hidden/i.test(String(style)))) return 'hidden';
  if (headingDepth(element)) return 'heading';
  return hasClass(element, 'sf-title') ? 'title' : ROLES[element.tagName];
}

export function blocksIn(parent: Parents, found: Block[] = []): Block[] {
  for (const element of parent.children) {
    if (element.type !== 'element') continue;
    const role = roleOf(element);
    if (role !== 'hidden' && (INLINE.has(element.tagName) || ROW_GROUPS.has(element.tagName))) blocksIn(element, found);
    else {
      const block = blockOf(element, role);
      if (block) found.push(block);
    }
  }
  return found;
}

function blockOf(element: Element, role: Block['role']): Block | undefined {
  const blocks = role === 'code' ? [] : blocksIn(element);
  // A parser gives some elements no position, and ends others too soon.
  const placed = element.position ? element : blocks[0] ? undefined : element.children.find(({ position }) => position);
  const { start, end } = (placed ? spanOf(placed) : blocks[0]) ?? {};
  if (start === undefined || end === undefined) return undefined;
  const block: Block = { start, end: Math.max(start, end) };
  for (const child of element.children) block.end = Math.max(block.end, spanOf(child).end);
  for (const inner of blocks) block.end = Math.max(block.end, inner.end);
  if (role) block.role = role;
  if (role === 'code')
    block.digest = shortHash(
      rawText(element)
        .replace(/(?<![ \t\r])[ \t\r]+$/gm, '')
        .trimEnd(),
    );
  if (blocks.length > 0) block.blocks = blocks;
  return block;
}
