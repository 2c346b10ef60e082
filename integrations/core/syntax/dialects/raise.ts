import type { Code, Heading, Nodes, Parents, PhrasingContent, Root, RootContent, Text } from 'mdast';
import type { Position } from 'unist';
import { LineIndex, type Span } from '../../span.ts';
import { checkNesting } from '../nesting.ts';
import { callout, calloutKindOf, placeholder, titledCode } from '../nodes.ts';
import { eachBlock, holdsBlocks, spanOf } from '../tree.ts';
import { type Attributes, type Contents, type Draft, type Meaning, TOKEN } from './draft.ts';
import { codeOptionsOf } from './fences.ts';

export function positionsIn(text: string): (span: Span) => Position {
  const lines = new LineIndex(text);
  const point = (offset: number) => ({ ...lines.positionOf(offset), offset });
  return ({ start, end }) => ({ start: point(start), end: point(end) });
}

interface Open extends Contents {
  meaning?: Meaning;
  start: number;
}

/** Turns the tokens in a draft's tree into the shared nodes. */
export function raise(tree: Root, draft: Draft, maxNesting: number, prepareCode: (code: Code) => void): void {
  const positionOf = positionsIn(draft.text);
  const places = new Map(
    Array.from(draft.text.matchAll(TOKEN), ({ index, 0: token }) => [
      token,
      { start: index, end: index + token.length },
    ]),
  );
  const placeholdersIn = (text: string): PhrasingContent[] =>
    (text.match(TOKEN) ?? []).flatMap((token) => {
      const [meaning, place] = [draft.meaningOf(token), places.get(token)];
      return meaning?.is === 'unshown' ? placeholder(meaning.name, place && positionOf(place)) : [];
    });

  const delimiterOf = (node: RootContent): Meaning | undefined => {
    const [first] = node.type === 'heading' ? node.children : [];
    const token = first?.type === 'text' ? /^\ufdd2\d+\ufdd3/.exec(first.value)?.[0] : undefined;
    const meaning = token ? draft.meaningOf(token) : undefined;
    return meaning?.is === 'inline' || meaning?.is === 'unshown' ? undefined : meaning;
  };

  const titleOf = ({ children }: Heading): PhrasingContent[] => {
    const [first] = children;
    if (first?.type !== 'text') return children;
    const value = first.value.trimStart();
    const { start, end } = spanOf(first);
    const rest = {
      ...first,
      value,
      position: positionOf({ start: Math.min(end, start + first.value.length - value.length), end }),
    };
    return [...(value ? [rest] : []), ...children.slice(1)];
  };

  const addText = (node: Text, siblings: RootContent[], parent: Parents): void => {
    let { start } = spanOf(node);
    const parts = node.value.split(/(\ufdd2\d+\ufdd3)/);
    parts.forEach((part, index) => {
      const place = places.get(part);
      if (!place) {
        const end = places.get(parts[index + 1] ?? '')?.start ?? spanOf(node).end;
        if (part) siblings.push({ type: 'text', value: part, position: positionOf({ start, end }) });
        return;
      }
      start = place.end;
      const [meaning, last] = [draft.meaningOf(part), siblings.at(-1)];
      if (meaning?.is === 'inline') siblings.push(meaning.build(positionOf(place)));
      else if (meaning?.is === 'attributes')
        setAttributes(last && last.type !== 'text' ? last : parent, meaning.attributes);
      else siblings.push(...placeholdersIn(part));
    });
  };

  const add = (node: RootContent, siblings: RootContent[], parent: Parents): void => {
    if (node.type === 'text')
      return node.value.includes('\ufdd2') ? addText(node, siblings, parent) : void siblings.push(node);
    // Its tokens stay until it has been parsed, so that positions in it hold.
    if (node.type === 'html') return void siblings.push(node);
    const unshown = placeholdersIn(('value' in node ? node.value : '') + ('url' in node ? node.url : ''));
    if ('children' in node) visit(node);
    if ('alt' in node) node.alt &&= draft.typed(node.alt);
    if ('title' in node) node.title &&= draft.typed(node.title);
    if ('value' in node) node.value = draft.typed(node.value);
    if (node.type === 'code') prepareCode(node);
    // An address that only the generator knows is no link to check.
    const isLost = unshown.length > 0 && ('url' in node || (node.type === 'code' && /^[\s…]*$/.test(node.value)));
    if ('url' in node) node.url = draft.typed(node.url);
    if (!isLost) siblings.push(node);
    else if ('children' in node) siblings.push(...node.children);
    if (unshown.length === 0) return;
    const isBlock = node.type === 'code' || node.type === 'definition';
    siblings.push(
      ...(isBlock ? [{ type: 'paragraph' as const, children: unshown, position: node.position }] : unshown),
    );
  };

  const visit = (parent: Parents): void => {
    const base: Open = { title: [], children: [], start: 0 };
    const open = [base];
    let pending: Attributes | undefined;
    const close = (end: number): void => {
      const { meaning, title, children, start } = open.pop() ?? base;
      const contents = { title, children, position: positionOf({ start, end }) };
      if (meaning?.is === 'opening') meaning.build(contents, (open.at(-1) ?? base).children);
    };
    for (const node of parent.children) {
      const { children } = open.at(-1) ?? base;
      const meaning = delimiterOf(node);
      if (meaning?.is === 'opening' && node.type === 'heading') {
        visit(node);
        open.push({ meaning, title: titleOf(node), children: [], start: spanOf(node).start });
      } else if (meaning?.is === 'closing') {
        const depth = open.findLastIndex((each) => each.meaning === meaning.opening);
        while (depth > 0 && open.length > depth) close(spanOf(node).end);
      } else if (meaning?.is === 'attributes') {
        if (meaning.of === 'next') pending = meaning.attributes;
        else dressLast(children, meaning.attributes);
      } else {
        add(node, children, parent);
        if (pending) dressLast(children, pending);
        pending = undefined;
      }
    }
    while (open.length > 1) close(spanOf(parent).end);
    Object.assign(parent, { children: base.children });
  };

  if (draft.meanings.length > 0) visit(tree);
  else eachBlock(tree, (node) => node.type === 'code' && prepareCode(node));
  checkNesting(tree, maxNesting);
  titleCode(tree);
}

function titleCode(parent: Parents): void {
  const children: RootContent[] = parent.children;
  for (const [index, child] of children.entries()) {
    if (child.type === 'code' && !child.data?.hProperties) children[index] = titledCode(child, codeOptionsOf(child));
    else if (holdsBlocks(child)) titleCode(child);
  }
}

/** A page has its own styles, so only what a link or an image needs is kept. */
function setAttributes(node: Nodes, { values: { id, width, height, title } }: Attributes): void {
  const kept = Object.entries({ id, width, height, title }).filter(([, value]) => value);
  if (kept.length > 0)
    node.data = { ...node.data, hProperties: { ...node.data?.hProperties, ...Object.fromEntries(kept) } };
}

/** A class such as `note` makes a block a callout. With `note-title`, its first paragraph is the title. */
function dressLast(siblings: RootContent[], attributes: Attributes): void {
  const last = siblings.at(-1);
  if (!last) return;
  setAttributes(last, attributes);
  const name = attributes.classes.find((each) => calloutKindOf(each.replace(/-title$/, '')));
  if (!name || last.type === 'heading') return;
  const children: RootContent[] = last.type === 'blockquote' && !last.data ? last.children : [last];
  const [first, ...rest] = children;
  const title = name.endsWith('-title') && first?.type === 'paragraph' ? first.children : undefined;
  const kind = name.replace(/-title$/, '');
  siblings.splice(-1, 1, callout({ kind, title, position: last.position }, title ? rest : children));
}
