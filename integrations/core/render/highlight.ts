import { recentResults } from '../collections.ts';
import { type TokenContent, tokensOf, typesOf } from '../grammars.ts';
import { escapeHtml } from '../text.ts';

/** The kinds of token that the theme colours, by class. The rest get no element, which halves a page of code. */
const TOKEN_TYPES = {
  comment: 'comment prolog doctype cdata blockquote',
  keyword: 'keyword atrule important rule directive',
  string: 'string char attr-value regex inserted url code-snippet',
  value: 'number boolean constant symbol class-name builtin attr-name variable',
  name: 'function property key selector title coord',
  tag: 'tag deleted',
  plain: 'interpolation script',
};
const CLASSES = new Map(
  Object.entries(TOKEN_TYPES).flatMap(([name, types]) => types.split(' ').map((type) => [type, `hl-${name}`])),
);

// Grammars backtrack, so a minified line or a huge block is left plain.
const MOST_CHARACTERS = 60_000;
const LONG_LINE = /^.{1500}/m;

/** The versions of a specification repeat most of their code. */
const highlighted = recentResults<Promise<string>>(2000);

/** Code as HTML. It stays plain where the language is unknown. */
export async function highlight(code: string, language: string | undefined): Promise<string> {
  const isPlain = !language || code.length > MOST_CHARACTERS || LONG_LINE.test(code);
  if (isPlain) return escapeHtml(code);
  return highlighted(`${language} ${code}`, async () => htmlOf((await tokensOf(code, language)) ?? code));
}

function htmlOf(content: TokenContent): string {
  if (typeof content === 'string') return escapeHtml(content);
  if (Array.isArray(content)) return content.reduce<string>((html, part) => html + htmlOf(part), '');
  const name = CLASSES.get(content.alias ? (typesOf(content).find((type) => CLASSES.has(type)) ?? '') : content.type);
  return name ? `<span class="${name}">${htmlOf(content.content)}</span>` : htmlOf(content.content);
}
