import type { Element, ElementContent, RootContent } from 'hast';
import { attribute, childElements, classesOf, headingDepth, isElement } from '../tree.ts';
import { codeTextOf, fenceFor, isInline, lineOf } from './line.ts';
import { tableOf } from './table.ts';

const OPENS_BLOCK = /^(?:[#>+=|:-]|\d+[.)](?= |$))/;
const OPENS_LIST = /^(?:[-+]|\d+[.)])(?: |$)/;

const holdsBlock = (node: RootContent): boolean =>
  node.type === 'element' && (!isInline(node) || node.children.some(holdsBlock));

/** Each block of some content as Markdown. `link` is one around them all, which Markdown has to repeat in each. */
export function blocksOf(nodes: readonly RootContent[], link?: Element, blocks: string[] = []): string[] {
  let run: ElementContent[] = [];
  const linked = (children: ElementContent[]): string => lineOf(link ? [{ ...link, children }] : children);
  const add = (block: string): void => void (block && blocks.push(block));
  const endRun = (): void => {
    if (run.length > 0) add(paragraph(linked(run)));
    run = [];
  };
  for (const node of nodes) {
    if (node.type !== 'element' || !holdsBlock(node)) {
      if (node.type === 'element' || (node.type === 'text' && (run.length > 0 || node.value !== '\n'))) run.push(node);
      continue;
    }
    endRun();
    const { tagName, children } = node;
    if (headingDepth(node)) add(heading(headingDepth(node), linked(children)));
    else if (tagName === 'pre') add(codeBlock(node));
    else if (tagName === 'hr') add('***');
    else if (tagName === 'table') blocks.push(...blocksOf(childElements(node, 'caption')), ...tableOf(node));
    else if (tagName === 'blockquote') add(quoted(blocksOf(children, link).join('\n\n')));
    else if (tagName === 'ul' || tagName === 'ol' || tagName === 'dl') add(list(node, link, blocks.at(-1) ?? ''));
    else blocksOf(children, tagName === 'a' && attribute(node, 'href') ? node : link, blocks);
  }
  endRun();
  return blocks;
}

function paragraph(text: string): string {
  const safe = (line: string): string => line.replace(OPENS_BLOCK, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
  return text.includes('\n') ? text.split('\n').map(safe).join('\\\n') : safe(text);
}

function heading(depth: number, text: string): string {
  return text && `${'#'.repeat(depth)} ${text.replace(/\n+/g, ' ').replace(/(^| )(#+)$/, '$1\\$2')}`;
}

function codeBlock(pre: Element): string {
  const code = codeTextOf(pre).replace(/(?<!\n)\n+$/, '');
  const classes = childElements(pre, 'code').flatMap(classesOf);
  const language = classes.map((name) => /^language-([^\s`]+)/.exec(name)?.[1]).find(Boolean) ?? '';
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code && `${code}\n`}${fence}`;
}

const quoted = (text: string): string => text && text.replace(/(?<=^|\n)(?=([^\n])|\n)/g, (_, c) => (c ? '> ' : '>'));

/** Two lists in a row would be read as one, so the second has the other marker. */
function list(node: Element, link: Element | undefined, previous: string): string {
  const items = itemsOf(node).map((content) => ({ content, blocks: blocksOf(content, link) }));
  const isLoose = items.some(
    ({ content, blocks }) =>
      content.some((child) => isElement(child, 'p')) ||
      blocks.slice(1).some((block) => !/^(?:[-+]|1[.)]) /.test(block)),
  );
  const start = Math.min(Math.max(0, Number.parseInt(attribute(node, 'start') ?? '1') || 0), 999_000_000);
  const earlier = OPENS_LIST.exec(previous)?.[0].trim().at(-1);
  const markerOf = (index: number): string =>
    node.tagName === 'ol' ? `${start + index}${earlier === '.' ? ')' : '.'}` : earlier === '-' ? '+' : '-';
  const gap = isLoose ? '\n\n' : '\n';
  return items
    .filter(({ blocks }) => blocks.length > 0 || node.tagName === 'ol')
    .map(({ content, blocks }, index) => {
      const marker = markerOf(index);
      const text = blocks.join(gap).replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length + 1)}`);
      return text ? `${marker} ${taskBoxOf(content)}${text}` : marker;
    })
    .join(gap);
}

/** The content of each item. A term and its definitions are one. */
function itemsOf({ tagName, children }: Element): ElementContent[][] {
  const parts = children
    .flatMap((child) => (tagName === 'dl' && isElement(child, 'div') ? child.children : child))
    .filter((child) => child.type !== 'text' || child.value.trim());
  const items: ElementContent[][] = [];
  for (const [index, part] of parts.entries()) {
    const last = items.at(-1);
    if (part.type === 'element' && part.tagName === 'li') items.push([...part.children]);
    else if (last && (!isElement(part, 'dt') || isElement(parts[index - 1], 'dt'))) last.push(part);
    else items.push([part]);
  }
  return items;
}

function taskBoxOf(content: readonly ElementContent[]): string {
  const first = content.find((child) => child.type !== 'text' || child.value.trim());
  if (first?.type !== 'element') return '';
  if (first.tagName === 'p') return taskBoxOf(first.children);
  return first.tagName !== 'input' ? '' : first.properties.checked ? '[x] ' : '[ ] ';
}
