import type { Element, Nodes, Root, RootContent } from 'hast';
import rehypeRaw from 'rehype-raw';
import { VFile } from 'vfile';
import { eachNode } from '../tree.ts';
import { revealAngles } from './literals.ts';

/** HTML that is at most this many nodes apart is read together, since a tag often closes a few blocks on. */
const NEAR = 12;
const MARK = 'mark';

const holdsHtml = (node: RootContent): boolean =>
  node.type === 'raw' || (node.type === 'element' && node.children.some(holdsHtml));

/**
 * Parses the HTML in a tree of Markdown. That costs more than all the rest, so it takes only the blocks that hold some, as
 * long as they close what they open.
 */
export function parseEmbeddedHtml(tree: Root, body: string): Root {
  const file = new VFile(body);
  const parse = (children: RootContent[]): RootContent[] => {
    // The first tag would else decide how all are read, and a `td` would make a row of the rest.
    const parsed = rehypeRaw()({ type: 'root', children: [mark(), ...children] }, file);
    eachNode<Nodes>(parsed, (node) => {
      if (node.type === 'text') node.value = revealAngles(node.value);
      if (node.type !== 'element') return;
      for (const [name, value] of Object.entries(node.properties))
        if (typeof value === 'string') node.properties[name] = revealAngles(value);
    });
    return parsed.children.slice(1);
  };
  const holders = tree.children.flatMap((node, index) => (holdsHtml(node) ? index : []));
  const parts: RootContent[][] = [];
  let [done, from] = [0, holders[0] ?? 0];
  for (const [at, index] of holders.entries()) {
    const next = holders[at + 1] ?? Infinity;
    if (next - index <= NEAR) continue;
    const parsed = parse([...tree.children.slice(from, index + 1), mark()]);
    const isClosed = isMark(parsed.pop());
    parts.push(tree.children.slice(done, from), isClosed ? parsed : parse(tree.children.slice(from)));
    [done, from] = [isClosed ? index + 1 : tree.children.length, next];
    if (!isClosed) break;
  }
  return { ...tree, children: [...parts.flat(), ...tree.children.slice(done)] };
}

/** After some blocks, an element that they leave open would hold it, or go on inside it. */
const mark = (): Element => ({
  type: 'element',
  tagName: 'address',
  properties: {},
  children: [{ type: 'text', value: MARK }],
});

function isMark(node: RootContent | undefined): boolean {
  const [text, other] = node?.type === 'element' && node.tagName === 'address' ? node.children : [];
  return !other && text?.type === 'text' && text.value === MARK;
}
