import type { Comment, Element, ElementContent, Root, Text } from 'hast';
import type * as Markdown from 'mdast';
import remarkRehype, { defaultHandlers, type Options } from 'remark-rehype';
import { VFile } from 'vfile';
import { optionIn } from '../dialects/fences.ts';
import { eachBlock } from '../tree.ts';

type State = Parameters<typeof defaultHandlers.root>[0];

const LONE_COMMENT = /^\s*<!--((?:(?!-->)[^])*)-->\s*$/;

/** The HTML tree, in which the nodes that are listed as `embedded` are still raw. */
export function toHtmlTree(markdown: Markdown.Root): { tree: Root; embedded: Markdown.Html[] } {
  const embedded: Markdown.Html[] = [];
  const html = (state: State, node: Markdown.Html) => {
    const comment = LONE_COMMENT.exec(node.value)?.[1];
    if (comment === undefined) embedded.push(node);
    if (comment === undefined) return defaultHandlers.html(state, node);
    return { type: 'comment', value: comment, position: node.position } satisfies Comment;
  };
  // remark-rehype first searches the tree for definitions, slowly. It gets only those, and the rest through a handler.
  const definitions: Markdown.Root = { type: 'root', children: [] };
  eachBlock(markdown, (node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') definitions.children.push(node);
  });
  // The default handler returns a root, which the types of custom handlers leave out.
  const root = (state: State) => defaultHandlers.root(state, markdown) as Element;
  const handlers = { ...COMMONEST, html, code, math, inlineMath: math, root };
  return { tree: remarkRehype({ allowDangerousHtml: true, handlers })(definitions, new VFile()), embedded };
}

/** What the default handlers give, without the deep copy that they make of each position and each node's properties. */
const COMMONEST: Options['handlers'] = {
  text: (state, node: Markdown.Text) =>
    node.data || /[ \t][\r\n]|[\r\n][ \t]/.test(node.value)
      ? defaultHandlers.text(state, node)
      : ({ type: 'text', value: node.value, position: node.position } satisfies Text),
  paragraph: (state, node: Markdown.Paragraph) => elementOf('p', node, state.all(node)),
  emphasis: (state, node: Markdown.Emphasis) => elementOf('em', node, state.all(node)),
  strong: (state, node: Markdown.Strong) => elementOf('strong', node, state.all(node)),
  blockquote: (state, node: Markdown.Blockquote) => elementOf('blockquote', node, state.wrap(state.all(node), true)),
};

function elementOf(usual: string, { data, position }: Markdown.Parent, children: ElementContent[]): Element {
  const properties = { ...data?.hProperties };
  if (Array.isArray(properties.className)) properties.className = [...properties.className];
  return {
    type: 'element',
    tagName: data?.hName ?? usual,
    properties,
    children: data?.hChildren ?? children,
    position,
  };
}

// Of a fence's options, `schema=` alone needs no dialect.
function code(state: State, node: Markdown.Code): Element {
  const dataSchema = node.meta && optionIn(node.meta, 'schema');
  return defaultHandlers.code(state, dataSchema ? { ...node, data: { hProperties: { dataSchema } } } : node);
}

// Sätteri's maths nodes say nothing of how they become HTML.
function math(_: unknown, { type, value, position }: Markdown.Literal): Element {
  const code: Element = {
    type: 'element',
    tagName: 'code',
    properties: { className: ['language-math'] },
    children: [{ type: 'text', value }],
    position,
  };
  return type === 'math' ? { type: 'element', tagName: 'pre', properties: {}, children: [code], position } : code;
}
