import type { Root } from 'hast';
import { inlineMarkdown } from '../markdown/from-yaml.ts';
import type { Readdress } from '../syntax.ts';
import { attribute, findElements } from '../tree.ts';
import { blocksOf } from './blocks.ts';
import { flatten } from './plain-nodes.ts';

/** Takes a sanitised tree, and changes it. The general libraries for this take longer than all the rest of a page. */
export function markdownOfTree(tree: Root, title: string, readdress: Readdress): string {
  let hasTitle = false;
  for (const element of findElements(tree, () => true)) {
    flatten(element);
    hasTitle ||= element.tagName === 'h1';
    const [href, src] = [attribute(element, 'href'), attribute(element, 'src')];
    if (href) element.properties.href = readdress({ href, role: 'link' }) ?? href;
    if (src) element.properties.src = readdress({ href: src, role: 'image' }) ?? src;
  }
  return `${[...(hasTitle ? [] : [`# ${inlineMarkdown(title)}`]), ...blocksOf(tree.children)].join('\n\n')}\n`;
}
