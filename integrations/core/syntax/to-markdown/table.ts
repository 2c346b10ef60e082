import type { Element } from 'hast';
import { attribute, childElements } from '../tree.ts';
import { lineOf } from './line.ts';

const RULES: Record<string, string> = { left: ':-', center: ':-:', right: '-:' };
/** A span costs a few bytes to write, and a cell for each place that it covers. */
const WIDEST_SPAN = 50;

/** As a table of GitHub's Markdown, which has no spans, no blocks in a cell, and always a head. Nothing where it is empty. */
export function tableOf(table: Element): string[] {
  const rows = childElements(table)
    .flatMap((part) => (part.tagName === 'tr' ? part : childElements(part, 'tr')))
    .map((row) => childElements(row, 'th', 'td'));
  const grid: (string | undefined)[][] = rows.map(() => []);
  const rules: (string | undefined)[] = [];
  for (const [top, cells] of rows.entries()) {
    const own = grid[top] ?? [];
    let left = 0;
    for (const cell of cells) {
      while (own[left] !== undefined) left++;
      const spanOf = (name: string): number => Math.min(Math.max(1, Number(cell.properties[name]) || 1), WIDEST_SPAN);
      for (const row of grid.slice(top, top + spanOf('rowSpan')))
        for (let column = 0; column < spanOf('colSpan'); column++) row[left + column] = '';
      own[left] = lineOf(cell.children).replaceAll('|', '\\|').replaceAll('\n', '<br>');
      const align = attribute(cell, 'align') ?? '';
      if (Object.hasOwn(RULES, align)) rules[left] ??= RULES[align];
    }
  }
  const length = grid.reduce((most, row) => Math.max(most, row.length), 0);
  if (length === 0) return [];
  const line = (cells: (string | undefined)[], blank = ''): string =>
    `|${Array.from({ length }, (_, at) => (cells[at] || blank ? ` ${cells[at] || blank} |` : ' |')).join('')}`;
  const hasHead = childElements(table, 'thead').length > 0 || rows[0]?.some(({ tagName }) => tagName === 'th');
  const [head = [], ...body] = hasHead ? grid : [[], ...grid];
  return [[line(head), line(rules, '-'), ...body.map((cells) => line(cells))].join('\n')];
}
