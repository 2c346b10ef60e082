import type { Element, ElementContent, Nodes } from 'hast';
import type { Span } from '../../../core/span.ts';
import { INLINE } from '../../../core/syntax/outline.ts';
import { childElements, findElements, isElement, spanOf, textOf } from '../../../core/syntax/tree.ts';
import { collapseSpace } from '../../../core/text.ts';

/** A name and its meaning, as one shape of markup gives them. */
export interface Entry {
  name: string;
  aliases?: string[];
  definition: string;
  /** The element that holds the name. */
  holder: Element;
  extent: Span;
}

const SEPARATOR = /^\s*(?:[:：.]|[–—]|--?\s)\s*/;
const ARTICLE = /^(?:an?|the(?: term)?)?\s*["“]?$/i;
const PLAIN_LEAD = /^([^:：.,;]{1,40})(?::\s|：)\s*(.+)$/;
const NAME_COLUMN = /\b(?:terms?|names?|concepts?|words?)\b|用語|术语|термин/i;
const MEANING_COLUMN = /defin|meaning|descri|explan|定義|定义|意味|説明|определение/i;
const FIELD_COLUMN = /^(?:(?:data )?type|required|optional|mandatory|default(?: value)?)\W*$/i;
const TERM_COLUMN = /\b(?:terms?|concepts?|words?)\b/i;
const SHORT_COLUMN = /acronym|abbrev/i;

export const DEFINING_VERB =
  /^["”]?\s*(?:\([^)]*\)\s*)?(?:\w+ly )?(?:is|are|means?|refers?|denotes?|describes?|represents?|identif(?:y|ies)|defines?|consists?)\b/;

function spacedText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type !== 'element' || node.tagName === 'del') return '';
  const text = node.children.map(spacedText).join('');
  return INLINE.has(node.tagName) && node.tagName !== 'br' ? text : ` ${text} `;
}

/** Plain text in which blocks and lines stay apart, without what is deleted. */
export const wordsOf = (...nodes: Nodes[]): string => collapseSpace(nodes.map(spacedText).join(''));

export const spanOver = (first: Element, last = first): Span => ({ start: spanOf(first).start, end: spanOf(last).end });

/** The entries of one block of a glossary. `next` is the block after it. */
export function entriesIn(block: Element, next?: Element): Entry[] {
  if (isElement(block, 'table')) return rowsOf(block);
  if (isElement(block, 'dl')) return pairsOf(block);
  if (isElement(block, 'p')) return leadOf(block, next);
  if (!isElement(block, 'ul', 'ol')) return [];
  const items = childElements(block, 'li');
  const marked = items.flatMap((item) => leadOf(item));
  if (marked.length > 0) return marked;
  // With no emphasis to go by, only a list in which every item has the shape counts.
  const plain = items.flatMap(plainLeadOf);
  return plain.length === items.length ? plain : [];
}

function plainLeadOf(item: Element): Entry[] {
  const [, name, definition] = PLAIN_LEAD.exec(wordsOf(item)) ?? [];
  return name && definition ? [{ name, definition, holder: item, extent: spanOf(item) }] : [];
}

/** A paragraph or item that opens with an emphasised name. */
function leadOf(block: Element, next?: Element): Entry[] {
  const inline = block.children.flatMap((node): ElementContent[] =>
    isElement(node, 'p') ? [...node.children, { type: 'text', value: ' ' }] : [node],
  );
  const at = inline.findIndex((node) => isElement(node) && textOf(node));
  const holder = inline[at];
  if (!isElement(holder, 'strong', 'b', 'em', 'i', 'dfn', 'code')) return [];
  const [before, name, rest] = [wordsOf(...inline.slice(0, at)), wordsOf(holder), wordsOf(...inline.slice(at + 1))];
  const entry = { name, holder, extent: spanOf(block) };
  // Italics and code also mark a mere use, so a sentence defines only a name in bold.
  if (['strong', 'b', 'dfn'].includes(holder.tagName) && ARTICLE.test(before) && DEFINING_VERB.test(rest))
    return [{ ...entry, definition: wordsOf(block) }];
  if (before) return [];
  const [aside = ''] = /^\([^)]{1,40}\)/.exec(rest) ?? [];
  const after = rest.slice(aside.length);
  if (!after.replace(SEPARATOR, '')) {
    const isMeaning = isElement(next, 'p', 'blockquote') && leadOf(next).length === 0;
    return isMeaning ? [{ ...entry, definition: wordsOf(next), extent: spanOver(block, next) }] : [];
  }
  const following = inline[at + 1];
  const endsLine = isElement(following, 'br') || (following?.type === 'text' && /^(?: $|\s*\n)/.test(following.value));
  if (!SEPARATOR.test(after) && !/[:：.]$/.test(name) && !endsLine) return [];
  return [{ ...entry, name: `${name} ${aside}`, definition: after.replace(SEPARATOR, '') }];
}

export function pairsOf(list: Element): Entry[] {
  const parts = childElements(list).flatMap((child) => (isElement(child, 'div') ? childElements(child) : [child]));
  const groups: { names: Element[]; meanings: Element[] }[] = [];
  for (const part of parts) {
    const isName = part.tagName === 'dt';
    if (isName && groups.at(-1)?.meanings.length !== 0) groups.push({ names: [], meanings: [] });
    groups.at(-1)?.[isName ? 'names' : 'meanings'].push(part);
  }
  return groups.flatMap(({ names: [holder, ...others], meanings }) => {
    if (!holder) return [];
    const [aliases, extent] = [others.map((other) => wordsOf(other)), spanOver(holder, meanings.at(-1))];
    return { name: wordsOf(holder), aliases, definition: wordsOf(...meanings), holder, extent };
  });
}

export function rowsOf(table: Element): Entry[] {
  const [head, ...rows] = findElements(table, ({ tagName }) => tagName === 'tr');
  const columns = head ? childElements(head).map(textOf) : [];
  // What has a type or a default is a field of some object, and its name means nothing elsewhere.
  const has = (name: RegExp): boolean => columns.some((column) => name.test(column));
  if (has(FIELD_COLUMN) && !has(TERM_COLUMN)) return [];
  const named = Math.max(
    0,
    columns.findIndex((column) => NAME_COLUMN.test(column)),
  );
  const meant = columns.findIndex(
    (column, at) => at !== named && (columns.length === 2 || MEANING_COLUMN.test(column)),
  );
  const short = columns.findIndex((column, at) => at !== named && SHORT_COLUMN.test(column));
  return rows.flatMap((row) => {
    const cells = childElements(row);
    const [holder, meaning, acronyms] = [cells[named], cells[meant], cells[short]];
    if (!holder || !meaning) return [];
    const aliases = acronyms && wordsOf(acronyms).split(/, ?/);
    return { name: wordsOf(holder), aliases, definition: wordsOf(meaning), holder, extent: spanOf(row) };
  });
}
