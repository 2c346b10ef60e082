import type { Element, Parents, Root } from 'hast';
import { firstWhere } from '../../core/collections.ts';
import type { Span } from '../../core/span.ts';
import type { ProseBlock } from '../../core/syntax/prose.ts';
import { childElements, findElements, isElement, rawText, spanOf, textOf } from '../../core/syntax/tree.ts';
import { collapseSpace, truncate } from '../../core/text.ts';
import { ITEM_LABEL } from '../../core/syntax/item-label.ts';

/** What the tree says of a block of prose, beyond its own words. */
export interface Surroundings {
  opensItem?: boolean;
  /** The paragraph or item directly above its list. */
  introduction?: ProseBlock;
  /** The name of its row and column in a table. */
  row?: string;
  /** The list directly below it, with the prose of each item. */
  list?: { items: ProseBlock[][]; span: Span };
  /** Any other block directly below it, where it ends in a colon. */
  below?: { text: string; isCode: boolean; span: Span };
}

export function surroundingsIn(tree: Root, prose: readonly ProseBlock[]): Map<ProseBlock, Surroundings> {
  const around = new Map<ProseBlock, Surroundings>();
  const firstIn = (element: Element): number | undefined => {
    const { start, end } = spanOf(element);
    const index = firstWhere(prose, (block) => block.end > start);
    return (prose[index]?.start ?? end) < end ? index : undefined;
  };
  const note = (block: ProseBlock, facts: Surroundings): unknown =>
    around.set(block, { ...around.get(block), ...facts });
  const proseIn = (element: Element): ProseBlock[] => {
    const [blocks, { end }] = [[] as ProseBlock[], spanOf(element)];
    for (let at = firstIn(element) ?? -1, block; (block = prose[at]) && block.start < end; at++) blocks.push(block);
    return blocks;
  };
  const noteList = (elements: Element[], before: Element | undefined): void => {
    const [first, last] = [elements[0], elements.at(-1)];
    if (!first || !last) return;
    const above = prose[(elements.map(firstIn).find((at) => at !== undefined) ?? 0) - 1];
    const isAdjacent = !before || !isElement(before, 'pre', 'table', 'hr', 'ul', 'ol', 'blockquote');
    const introduction = isAdjacent && above && /^(p|li|dd|td)$/.test(above.tag) ? above : undefined;
    const items = elements.map(proseIn);
    for (const [block] of items) if (block) note(block, { opensItem: true, introduction });
    const span = { start: spanOf(first).start, end: Math.max(spanOf(last).end, items.flat().at(-1)?.end ?? 0) };
    if (introduction) note(introduction, { list: { items, span } });
  };
  const noteBelow = (element: Element, before: Element | undefined): void => {
    const block = before?.tagName === 'p' ? proseIn(before).at(-1) : undefined;
    if (!block || !/[:：]\s*$/.test(block.text)) return;
    const isCode = element.tagName === 'pre';
    const text = isCode
      ? rawText(element)
      : proseIn(element)
          .map((each) => each.text)
          .join(' ');
    note(block, { below: { text: collapseSpace(text), isCode, span: spanOf(element) } });
  };
  const noteTable = (table: Element): void => {
    const rows = findElements(table, ({ tagName }) => tagName === 'tr');
    const columns = rows[0] ? childElements(rows[0], 'th').map(textOf) : [];
    for (const cells of rows.map((row) => childElements(row, 'td', 'th'))) {
      const name = cells[0] ? truncate(textOf(cells[0]), 80) : '';
      for (const [column, cell] of cells.entries()) {
        if (column === 0 || !name) continue;
        const isBare = textOf(cell).split(' ').length < 4 && columns[column];
        const row = isBare ? `${name}, ${columns[column]}:` : `${name}:`;
        for (const block of proseIn(cell)) note(block, { row });
      }
    }
  };
  const visit = (parent: Parents): void => {
    const elements = childElements(parent);
    if (elements.length === 0) return;
    const labelled = [...elements.map((each) => each.tagName === 'p' && ITEM_LABEL.test(textOf(each))), false];
    for (const [index, element] of elements.entries()) {
      const before = elements[index - 1];
      if (element.tagName === 'ul' || element.tagName === 'ol') noteList(childElements(element, 'li'), before);
      else if (labelled[index] && !labelled[index - 1])
        noteList(elements.slice(index, labelled.indexOf(false, index)), before);
      else if (/^(p|pre|blockquote|table)$/.test(element.tagName)) noteBelow(element, before);
      if (element.tagName === 'table') noteTable(element);
      if (element.tagName !== 'p' && element.tagName !== 'pre') visit(element);
    }
  };
  visit(tree);
  return around;
}
