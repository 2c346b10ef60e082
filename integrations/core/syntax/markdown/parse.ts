import GithubSlugger, { slug } from 'github-slugger';
import type { Element, Nodes, Root } from 'hast';
import type { Nodes as MarkdownNodes, Root as MarkdownRoot } from 'mdast';
import { once } from '../../collections.ts';
import { CJK } from '../../text.ts';
import { findFrontMatter } from '../front-matter.ts';
import { checkMarkerRuns, checkNesting, checkOpenTags } from '../nesting.ts';
import { addNotices, type Notice } from '../notices.ts';
import type { ParseSettings } from '../syntax.ts';
import { eachNode, findElements, headingDepth, rawText, spanOf } from '../tree.ts';
import { parseWithFormulas } from './formulas.ts';
import { parseKeepingLiterals } from './literals.ts';
import { nativeParser, referenceProcessor } from './parsers.ts';
import { classesIn, transform } from './plugins.ts';
import { toHtmlTree } from './to-html-tree.ts';
import { type Unclosed, unclosedBlocks } from './unclosed.ts';

/** `{#id}` after a heading, as many generators write it. */
const CUSTOM_ID = /\{:? ?#([\p{L}\p{N}_][\p{L}\p{N}_:.-]*)(?: [^{}]*)?\}$/u;
const STARS_BESIDE_CJK = new RegExp(
  `[${CJK}\\u3000-\\u303f\\uff00-\\uffef]\\*\\*|\\*\\*[${CJK}\\u3000-\\u303f\\uff00-\\uffef]`,
  'u',
);

const loadEmbeddedHtml = once(() => import('./embedded-html.ts'));
const loadDialects = once(() => import('../dialects/index.ts'));

/** The one way from Markdown to a tree. Positions point into `text`, and headings have GitHub's ids (REQ-READ-002). */
export async function parseMarkdown(text: string, settings: ParseSettings, readBody = parseBody): Promise<Root> {
  const written = withBlankFrontMatter(text);
  const lowered =
    settings.dialect && (await (await loadDialects()).lower(written, settings.dialect, text, settings.expansions));
  const body = lowered?.text ?? written;
  checkMarkerRuns(body, settings.maxNesting);
  const { tree: markdown, unclosed, notices = [] } = await readBody(body, settings);
  const pluginClasses = settings.remarkPlugins.length > 0 ? classesIn(markdown) : [];
  lowered?.raise(markdown, settings.maxNesting);

  const { tree: plain, embedded } = toHtmlTree(markdown);
  let tree = plain;
  if (embedded[0]) {
    checkOpenTags(embedded.map(({ value }) => value).join(''), settings.maxNesting, spanOf(embedded[0]));
    tree = (await loadEmbeddedHtml()).parseEmbeddedHtml(plain, body);
    checkNesting(tree, settings.maxNesting);
  }
  addHeadingIds(tree, body);
  if (unclosed.length > 0) tree.data = { ...tree.data, unclosed };
  if (pluginClasses.length > 0) tree.data = { ...tree.data, pluginClasses };
  addNotices(tree, notices);
  lowered?.placeBack(tree);
  return tree;
}

export function withBlankFrontMatter(text: string): string {
  const end = findFrontMatter(text)?.span.end ?? 0;
  return text.slice(0, end).replace(/[^\n]/g, ' ') + text.slice(end);
}

export interface Body {
  tree: MarkdownRoot;
  unclosed: Unclosed[];
  notices?: Notice[];
}

export async function parseBody(body: string, { parser, remarkPlugins, maxNesting }: ParseSettings): Promise<Body> {
  const read = (parse: (text: string) => MarkdownRoot): Body => {
    const bounded = (text: string): MarkdownRoot => {
      const tree = parse(text);
      checkNesting(tree, maxNesting);
      return tree;
    };
    const { tree, unclosed } = parseWithFormulas(body, bounded, (text) => parseKeepingLiterals(text, bounded));
    const formulas = unclosed.map((span): Unclosed => ({ what: 'formula', closer: '$$', span }));
    return { tree, unclosed: [...formulas, ...unclosedBlocks(tree, body)] };
  };
  const native = parser === 'native' && remarkPlugins.length === 0 ? await nativeParser() : undefined;
  const quick = native && read(native);
  if (quick && !hasUnreadCjkBold(quick.tree, body)) return quick;
  const processor = await referenceProcessor(remarkPlugins);
  const { tree, unclosed } = read((text) => processor.parse(text));
  if (remarkPlugins.length === 0) return { tree, unclosed };
  return { tree: await transform(tree, body, (parsed) => processor.run(parsed, body)), unclosed };
}

// Sätteri follows CommonMark, where `**注意：**本文` is not bold.
export function hasUnreadCjkBold(tree: MarkdownRoot, body: string): boolean {
  let found = false;
  if (/[\u2e80-\uffff]\*\*|\*\*[\u2e80-\uffff]/.test(body))
    eachNode<MarkdownNodes>(tree, (node) => (found ||= node.type === 'text' && node.value.includes('**')));
  return found && STARS_BESIDE_CJK.test(body);
}

function anchor(id: string | undefined): Element {
  return { type: 'element', tagName: 'span', properties: { id }, children: [] };
}

/** GitHub drops a tag that it does not know, as in `List<String>`, unless it is escaped or in code. */
function withoutTags(node: Nodes, written: string): string {
  if (node.type === 'element')
    return node.tagName === 'code' ? rawText(node) : node.children.map((child) => withoutTags(child, written)).join('');
  if (node.type !== 'text') return '';
  return node.value.replace(/<\/?[a-z][a-z\d-]*(?: +[a-z][\w-]*)* *\/?>/gi, (tag) =>
    written.includes(tag) && !written.includes(`\\${tag}`) ? '' : tag,
  );
}

/** Gives each heading without an id the one that GitHub would. */
export function addHeadingIds(tree: Root, markdown = ''): void {
  const slugger = new GithubSlugger();
  for (const heading of findElements(tree, (element) => headingDepth(element) > 0)) {
    const { start, end } = spanOf(heading);
    const shown = rawText(heading);
    const onGitHub = shown.includes('<') ? withoutTags(heading, markdown.slice(start, end)) : shown;
    heading.properties.id ??= slugger.slug(onGitHub.replaceAll('\n', '')) || undefined;
    // A link may as well spell out what the page shows.
    if (shown !== onGitHub) heading.children.unshift(anchor(slug(shown)));
    const last = heading.children.at(-1);
    const custom = last?.type === 'text' ? CUSTOM_ID.exec(last.value) : null;
    if (last?.type !== 'text' || !custom) continue;
    // The id that GitHub gives stays too, so links written for either site land.
    const alias = anchor(heading.properties.id);
    last.value = last.value.slice(0, custom.index).trimEnd();
    if (alias.properties.id !== custom[1]) heading.children.push(alias);
    heading.properties.id = custom[1];
  }
}
