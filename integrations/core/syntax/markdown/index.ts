import { once } from '../../collections.ts';
import { readFrontMatter } from '../front-matter.ts';
import { addressesOf, definitionsIn } from '../link-addresses.ts';
import type { Syntax } from '../syntax.ts';
import { replaceShortcodes } from './emoji.ts';
import { shownBodyOf } from './rewrite.ts';

const FENCE_LINES = /^[ \t>]*(`{3,}|~{3,}).*$/gm;

const loadParser = once(() => import('./parse.ts'));
const loadDialects = once(() => import('../dialects/index.ts'));
const loadCalls = once(() => import('../dialects/expand-calls.ts'));

export const markdown: Syntax = {
  name: 'markdown',
  endings: ['.md', '.markdown', '.mdown', '.mkd', '.mkdn', '.mdwn', '.mkdown'],
  isProse: true,
  parse: async (text, settings) => (await loadParser()).parseMarkdown(text, settings),
  readHead: readFrontMatter,
  addressesOf,
  definitionsIn,
  includeFinder: async ({ dialect }, page) => dialect && (await loadDialects()).includeFinder(dialect, page),
  callsIn: async (text, dialect, frontMatter) =>
    dialect ? (await loadCalls()).callsIn(text, dialect, frontMatter) : [],
  classes:
    /^(language-.*|contains-task-list|task-list-item|footnotes|sr-only|data-footnote-backref|delta|term|xref|informative|mermaid)$/,
  decorate: replaceShortcodes,
  codeAt: (text, { start, end }) => text.slice(start, end).replace(FENCE_LINES, ''),
  endOfBlock({ text, headings }, start) {
    const heading = headings.find(({ span }) => span.start === start);
    if (heading) return heading.span.end;
    const rest = text.slice(start);
    const fence = /^(`{3,}|~{3,})/.exec(rest)?.[0];
    const end = fence ? rest.indexOf(fence, fence.length) : rest.search(/\n[ \t>]*(\n|#{1,6} )/);
    return end === -1 ? text.length : start + end;
  },
  toMarkdown: shownBodyOf,
};
