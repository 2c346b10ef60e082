import type { Root } from 'hast';
import { markdown } from '../syntax/markdown/index.ts';
import { sanitize } from '../syntax/sanitize.ts';
import type { ParseSettings } from '../syntax/syntax.ts';
import { findElements, headingDepth } from '../syntax/tree.ts';
import { dress } from './dress.ts';
import { serialize } from './serialize.ts';
import type { Resolve } from './links.ts';

const SETTINGS: ParseSettings = { parser: 'native', maxNesting: 100, remarkPlugins: [] };

const webLinksOnly: Resolve = ({ href, role }) => ({
  url: role === 'link' && /^https?:\/\//i.test(href) ? href : undefined,
});

/** A snippet of untrusted Markdown as safe HTML for a card or panel. It adds no id or heading. `amend` sees the safe tree. */
export async function renderFragment(
  text: string,
  resolve: Resolve = webLinksOnly,
  amend?: (tree: Root) => void,
): Promise<string> {
  // The comment keeps an opening rule from being read as front matter.
  const parsed = await markdown.parse(`\n<!-- -->\n\n${text}`, SETTINGS).catch(() => undefined);
  const tree = parsed
    ? sanitize(parsed, markdown)
    : { type: 'root' as const, children: [{ type: 'text' as const, value: text }] };
  for (const element of findElements(tree, () => true)) {
    delete element.properties.id;
    if (headingDepth(element)) element.tagName = 'p';
  }
  amend?.(tree);
  await dress(tree, {
    resolve,
    translate: (text) => text,
    marks: [],
    maxDiagramBytes: 10_000,
    now: 0,
  });
  return serialize(tree).trim();
}
