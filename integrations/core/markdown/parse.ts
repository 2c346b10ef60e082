import GithubSlugger from 'github-slugger';
import type { Comment, Root } from 'hast';
import type { Html, Root as MarkdownRoot } from 'mdast';
import remarkRehype, { defaultHandlers } from 'remark-rehype';
import type { PluggableList } from 'unified';
import { visit } from 'unist-util-visit';
import { VFile } from 'vfile';
import { CJK } from '../text.ts';
import { findFrontMatter } from './front-matter.ts';
import { eachNode, parseKeepingLiterals, revealAngles } from './literals.ts';
import { checkMarkerRuns, checkNesting } from './nesting.ts';
import { nativeParser, referenceParser } from './parsers.ts';
import { findElements, headingDepth, rawText } from './tree.ts';

export interface ParseSettings {
  parser: 'native' | 'remark';
  maxNesting: number;
  remarkPlugins: PluggableList;
}

const LONE_COMMENT = /^\s*<!--((?:(?!-->)[^])*)-->\s*$/;
const STARS_BESIDE_CJK = new RegExp(
  `[${CJK}\\u3000-\\u303f\\uff00-\\uffef]\\*\\*|\\*\\*[${CJK}\\u3000-\\u303f\\uff00-\\uffef]`,
  'u',
);

/** The one way from Markdown to a tree. Positions point into `text`, and headings have GitHub's ids. */
export async function parseMarkdown(text: string, settings: ParseSettings): Promise<Root> {
  const frontMatterEnd = findFrontMatter(text)?.span.end ?? 0;
  const body = text.slice(0, frontMatterEnd).replace(/[^\n]/g, ' ') + text.slice(frontMatterEnd);
  checkMarkerRuns(body, settings.maxNesting);
  const markdown = await parseBody(body, settings);

  let hasHtml = false;
  const html = (state: Parameters<typeof defaultHandlers.html>[0], node: Html) => {
    const comment = LONE_COMMENT.exec(node.value)?.[1];
    hasHtml ||= comment === undefined;
    if (comment === undefined) return defaultHandlers.html(state, node);
    return { type: 'comment', value: comment, position: node.position } satisfies Comment;
  };
  let tree = remarkRehype({ allowDangerousHtml: true, handlers: { html } })(markdown, new VFile());
  // Reading the embedded HTML costs more than all the rest, and most documents have none.
  if (hasHtml) {
    const { default: rehypeRaw } = await import('rehype-raw');
    tree = rehypeRaw()(tree, new VFile(body));
    checkNesting(tree, settings.maxNesting);
    visit(tree, 'text', (node) => void (node.value = revealAngles(node.value)));
  }
  addHeadingIds(tree);
  return tree;
}

/** The one way from an HTML page to a tree. */
export async function parseHtml(text: string, { maxNesting }: ParseSettings): Promise<Root> {
  const [{ unified }, { default: rehypeParse }] = await Promise.all([import('unified'), import('rehype-parse')]);
  const tree = unified().use(rehypeParse).parse(text);
  checkNesting(tree, maxNesting);
  return tree;
}

async function parseBody(body: string, { parser, remarkPlugins, maxNesting }: ParseSettings): Promise<MarkdownRoot> {
  const read = (parse: (text: string) => MarkdownRoot): MarkdownRoot =>
    parseKeepingLiterals(body, (text) => {
      const tree = parse(text);
      checkNesting(tree, maxNesting);
      return tree;
    });
  const native = parser === 'native' && remarkPlugins.length === 0 ? await nativeParser() : undefined;
  const quick = native && read(native);
  if (quick && !hasUnreadCjkBold(quick, body)) return quick;
  const tree = read(await referenceParser());
  if (remarkPlugins.length === 0) return tree;
  const { unified } = await import('unified');
  return (await unified().use(remarkPlugins).run(tree, body)) as MarkdownRoot;
}

// Sätteri follows CommonMark, where `**注意：**本文` is not bold.
function hasUnreadCjkBold(tree: MarkdownRoot, body: string): boolean {
  if (!STARS_BESIDE_CJK.test(body)) return false;
  let found = false;
  eachNode(tree, (node) => (found ||= node.type === 'text' && node.value.includes('**')));
  return found;
}

/** Gives each heading without an id the one that GitHub would. */
export function addHeadingIds(tree: Root): void {
  const slugger = new GithubSlugger();
  for (const heading of findElements(tree, (element) => headingDepth(element) > 0)) {
    heading.properties.id ??= slugger.slug(rawText(heading).replaceAll('\n', '')) || undefined;
  }
}
