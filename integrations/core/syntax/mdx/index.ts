import { once } from '../../collections.ts';
import { markdown } from '../markdown/index.ts';
import type { Syntax } from '../syntax.ts';

const loadParser = once(() => import('./parse.ts'));
const loadPartials = once(() => import('./partials.ts'));
const loadComponents = once(() => import('../dialects/components.ts'));

function mdxSyntax(name: string, endings: string[], isLenient: boolean): Syntax {
  return {
    ...markdown,
    name,
    endings,
    parse: async (text, settings) => (await loadParser()).parseMdx(text, settings, isLenient),
    codeAt(text, block) {
      const written = markdown.codeAt?.(text, block) ?? '';
      return text.charAt(block.start) === '<' ? written.replace(/<[^<>]*>|&#?\w+;/g, ' ') : written;
    },
    includeFinder: async ({ dialect }) => (await loadPartials()).partialFinder(dialect),
    callsIn: async (text) => (await loadComponents()).componentsIn(text),
    toMarkdown: undefined,
  };
}

export const mdx = mdxSyntax('mdx', ['.mdx'], false);

/** A `.md` file whose generator reads it as MDX. What is not MDX in it is read as Markdown, and is no fault. */
export const lenientMdx = mdxSyntax('markdown-with-mdx', [], true);
