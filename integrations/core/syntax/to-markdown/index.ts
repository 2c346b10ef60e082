import type { Root } from 'hast';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { inlineMarkdown } from '../markdown/from-yaml.ts';
import { sanitize } from '../sanitize.ts';
import type { Readdress, Syntax } from '../syntax.ts';
import { attribute, findElements } from '../tree.ts';
import { bareTree } from './bare-tree.ts';
import { flattenNodes } from './plain-nodes.ts';
import { writeText } from './plain-text.ts';

const ADDRESSES = [
  ['href', 'link'],
  ['src', 'image'],
] as const;

export async function markdownOfTree(
  parsed: Root,
  syntax: Syntax,
  title: string,
  readdress: Readdress,
): Promise<string> {
  const tree = sanitize(parsed, syntax);
  flattenNodes(tree);
  for (const element of findElements(tree, () => true)) {
    for (const [name, role] of ADDRESSES) {
      const href = attribute(element, name);
      if (href) element.properties[name] = readdress({ href, role }) ?? href;
    }
  }
  const processor = unified()
    // rehype-remark first copies and tidies the tree that it is given, slowly. It gets ours through a handler.
    .use(rehypeRemark, {
      nodeHandlers: { root: (state) => ({ type: 'root', children: state.toFlow(state.all(bareTree(tree))) }) },
    })
    .use(remarkGfm, { tablePipeAlign: false })
    .use(remarkStringify, { bullet: '-', handlers: { text: writeText } });
  const hasTitle = findElements(tree, ({ tagName }) => tagName === 'h1').length > 0;
  const markdown = processor.stringify(await processor.run({ type: 'root', children: [] }));
  return hasTitle ? markdown : `# ${inlineMarkdown(title)}\n\n${markdown}`;
}
