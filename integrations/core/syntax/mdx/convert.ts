import GithubSlugger from 'github-slugger';
import type { Nodes, Root, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import type { Position } from 'unist';
import { collapseSpace, truncate } from '../../text.ts';
import { placeholder } from '../nodes.ts';
import type { Notice } from '../notices.ts';
import { eachNode, spanOf } from '../tree.ts';
import { besideMdx, readHeadingId } from './beside-mdx.ts';
import { shownTag } from './components.ts';
import { asBlocks, isA, isPhrasing, isSpace } from './flow.ts';
import {
  declare,
  isScalar,
  Markup,
  memberOf,
  nameOf,
  PARTIAL,
  parseExpression,
  parseScript,
  type Scope,
  valueOf,
} from './script.ts';
import { type Props, spread, Tag } from './tag.ts';

export interface Conversion {
  text: string;
  frontMatter: unknown;
  /** Whether braces that name nothing are text, as in a file that is Markdown first. */
  isLenient: boolean;
  /** Reads a fence's title and marks. */
  fence(code: Extract<RootContent, { type: 'code' }>): RootContent;
}

const COMMENTS = /\/\*([^]*?)\*\/|\/\/(.*)/g;
const HOLDS_BLOCKS = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition']);
/** Components that are made of one another could otherwise loop, or double at each step. */
const MOST_EXPANSIONS = 5000;
const DEEPEST_EXPANSION = 20;
const MOST_ADDED_TEXT = 1_000_000;

/** Replaces the JSX, expressions, imports and exports in a tree with Markdown and shared nodes. */
export function convertMdx(tree: Root, { text, frontMatter, isLenient, fence }: Conversion): Notice[] {
  const notices: Notice[] = [];
  const declared = new Map<string, unknown>([
    ['frontMatter', frontMatter],
    ['frontmatter', frontMatter],
  ]);
  const slugger = new GithubSlugger();
  // Markup that is written out takes three characters at least, so a long page never runs short.
  let [expansionsLeft, depth] = [MOST_EXPANSIONS + text.length / 3, 0];

  let room = text.length + MOST_ADDED_TEXT;
  const evaluate: typeof valueOf = (node, scope) => {
    const value = valueOf(node, scope);
    if (typeof value === 'string') room -= value.length;
    return room > 0 ? value : undefined;
  };

  const readScript = (code: string, node: RootContent): [] => {
    const program = parseScript(code);
    const { start } = spanOf(node);
    if (program) declare(program, declared);
    else {
      const message = 'This import or export is not valid JavaScript, so the page leaves it out.';
      notices.push({
        message,
        hint: 'Correct it, or reword the line if it is prose.',
        span: { start, end: start + 6 },
      });
    }
    return [];
  };

  const all = (children: RootContent[], scope: Scope): RootContent[] => {
    const result: RootContent[] = [];
    let previous: RootContent | undefined;
    for (const child of children) {
      // The parser drops the space between elements that stand alone on their lines.
      const isApart =
        previous && child.type.startsWith('mdx') && /^\s+$/.test(text.slice(spanOf(previous).end, spanOf(child).start));
      const converted = one(child, scope);
      const [last, next] = [result.at(-1), converted[0]];
      if (isApart && last && next && isPhrasing(last) && isPhrasing(next)) {
        const isNewBlock = previous && /\n\s*\n/.test(text.slice(spanOf(previous).end, spanOf(child).start));
        if (isNewBlock) result.push(...asBlocks(result.splice(result.findLastIndex((each) => !isPhrasing(each)) + 1)));
        else result.push({ type: 'text', value: ' ' });
      }
      for (const node of converted) append(result, node);
      previous = child;
    }
    return result;
  };

  const one = (node: RootContent, scope: Scope): RootContent[] => {
    if (node.type === 'mdxjsEsm') return [];
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') return expression(node, scope);
    if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') return jsx(node, scope);
    if (node.type === 'code') return [fence(node)];
    if (!('children' in node)) return [node];
    const children = all(node.children, scope);
    if (node.type === 'paragraph' && !node.data && (!children.every(isPhrasing) || children.every(isUnseen)))
      return asBlocks(children);
    Object.assign(node, { children: HOLDS_BLOCKS.has(node.type) ? asBlocks(children) : children });
    if (node.type === 'heading') readHeadingId(node);
    return [node];
  };

  const expression = (node: RootContent & { value: string }, scope: Scope): RootContent[] => {
    const { value: code, position } = node;
    const { start, end } = spanOf(node);
    const written = text.slice(start, end);
    if (written.startsWith('import ')) return readScript(written, node);
    if (!code.trim()) return besideMdx(written, isLenient, position);
    if (!code.replace(COMMENTS, '').trim()) {
      const comment = code.replace(COMMENTS, '$1$2').replaceAll('-->', '- ->');
      return [{ type: 'html', value: `<!--${comment}-->`, position }];
    }
    const shown = content(evaluate(parseExpression(code), scope), scope, position);
    if (shown) return shown;
    const name = /^\s*([\w$]*)/.exec(code)?.[1] ?? '';
    if (isLenient && name !== 'props' && !scope.has(name) && !code.includes('('))
      return [{ type: 'text', value: written, position }];
    return [placeholder(`{${truncate(collapseSpace(code), 40)}}`, position)];
  };

  /** Nothing where the value is not known. */
  const content = (value: unknown, scope: Scope, position?: Position): RootContent[] | undefined => {
    if (isScalar(value)) return [{ type: 'text', value: String(value), position }];
    if (value === null || typeof value === 'boolean') return [];
    if (!(value instanceof Markup || Array.isArray(value)) || depth >= DEEPEST_EXPANSION || expansionsLeft <= 0)
      return undefined;
    depth += 1;
    expansionsLeft -= 1;
    const shown = Array.isArray(value)
      ? value.flatMap((item) => content(item, scope, position) ?? placeholder('{…}', position))
      : markup(value.node, scope, position);
    depth -= 1;
    return shown;
  };

  /** JSX within a script. All of it is placed where it is used. */
  const markup = (node: Markup['node'], scope: Scope, position?: Position): RootContent[] => {
    const children = node.children.flatMap((child): RootContent[] => {
      if (child.type === 'JSXText')
        return [{ type: 'text', value: child.value.replace(/^\s*\n\s*|\s*\n\s*$/g, ''), position }];
      const value = child.type === 'JSXSpreadChild' ? undefined : evaluate(child, scope);
      if (value instanceof Slot) return value.take();
      return content(value, scope, position) ?? [placeholder('{…}', position)];
    });
    if (node.type === 'JSXFragment') return children;
    const { name, attributes } = node.openingElement;
    const props = attributes.flatMap((each): [string, unknown][] =>
      each.type === 'JSXAttribute'
        ? [[nameOf(each.name), each.value ? evaluate(each.value, scope) : true]]
        : spread(evaluate(each.argument, scope)),
    );
    return element(nameOf(name), Object.fromEntries(props), children, scope, position);
  };

  const jsx = (node: MdxJsxFlowElement | MdxJsxTextElement, scope: Scope): RootContent[] => {
    const read = (code: string): unknown => evaluate(parseExpression(code), scope);
    const props = Object.fromEntries(
      node.attributes.flatMap((each): [string, unknown][] => {
        if (each.type !== 'mdxJsxAttribute') return spread(read(each.value.replace('...', '')));
        const { name, value } = each;
        return [[name, value && typeof value === 'object' ? read(value.value) : (value ?? true)]];
      }),
    );
    const name = node.name ?? '';
    // An included partial stands between its tags, and reads their attributes.
    if (scope.get(name) === PARTIAL && node.children.length > 0) return all(node.children, withProps(scope, props));
    return element(name, props, all(node.children, scope), scope, node.position);
  };

  const element = (
    name: string,
    props: Props,
    children: RootContent[],
    scope: Scope,
    position?: Position,
  ): RootContent[] => {
    if (!name) return children;
    const own = /^[a-z][^.]*$/.test(name) ? undefined : scope.get(name);
    if (own instanceof Markup) {
      const slot = new Slot(children);
      const shown = content(own, withProps(declared, { ...props, children: slot }), position);
      if (shown) return [...shown, ...slot.take()];
    }
    const show = (value: unknown): RootContent[] | undefined => content(value, scope, position);
    return shownTag(new Tag(name, props, children, position, { text, show, idFor: (words) => slugger.slug(words) }));
  };

  if (/import|export/.test(text))
    eachNode<Nodes>(tree, (node) => node.type === 'mdxjsEsm' && readScript(node.value, node));
  tree.children = asBlocks(all(tree.children, declared));
  return notices;
}

/** The children of a component that the page defines. They are shown once, since each has one place in the source. */
class Slot {
  readonly #children: RootContent[];

  constructor(children: RootContent[]) {
    this.#children = [...children];
  }

  take(): RootContent[] {
    return this.#children.splice(0);
  }
}

const withProps = (scope: Scope, props: Props): Scope =>
  new Map([...scope, ...Object.keys(props).map((key) => [key, memberOf(props, key)] as const), ['props', props]]);

const isUnseen = (node: RootContent): boolean => node.type === 'html' || isSpace(node);

/** Fields that follow one another make one list, and texts one text, within which ids and phrases are found. */
function append(siblings: RootContent[], node: RootContent): void {
  const last = siblings.at(-1);
  if (last?.type === 'blockquote' && node.type === 'blockquote' && isA(last, 'sf-fields') && isA(node, 'sf-fields'))
    last.children.push(...node.children);
  else if (last?.type === 'text' && node.type === 'text' && last.position && node.position) last.value += node.value;
  else return void siblings.push(node);
  if (last.position && node.position) last.position = { start: last.position.start, end: node.position.end };
}
