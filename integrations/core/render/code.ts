import type { Element, ElementContent } from 'hast';
import { classesOf, isElement, rawText } from '../markdown/tree.ts';
import { element, escapeHtml, trusted } from './html.ts';

const ALIASES: Record<string, string> = {
  zsh: 'bash',
  console: 'shell-session',
  jsonc: 'json',
  jsonl: 'json',
  env: 'bash',
  dotenv: 'bash',
  terraform: 'hcl',
  tf: 'hcl',
  vue: 'html',
  svelte: 'html',
  astro: 'tsx',
  'c++': 'cpp',
  'c#': 'csharp',
  golang: 'go',
  rs: 'rust',
  proto: 'protobuf',
  ps1: 'powershell',
  mjs: 'javascript',
};

// Grammars backtrack, so a minified line or a huge block is left plain.
const MOST_CHARACTERS = 60_000;
const LONG_LINE = /^.{1500}/m;

export function languageOf(code: ElementContent | undefined): string | undefined {
  const name = isElement(code) ? classesOf(code).find((name) => name.startsWith('language-')) : undefined;
  return name && /^language-([\w+#-]*)/.exec(name)?.[1]?.toLowerCase();
}

export async function codeBlock(pre: Element): Promise<Element> {
  const language = languageOf(pre.children[0]) || undefined;
  const code = element('code', {}, trusted(await highlight(rawText(pre).replace(/\n$/, ''), language)));
  return element(
    'div',
    { className: ['code-block'], dataLanguage: language, id: pre.properties.id },
    element('pre', { tabIndex: 0 }, code),
  );
}

async function highlight(code: string, language: string | undefined): Promise<string> {
  if (!language || code.length > MOST_CHARACTERS || LONG_LINE.test(code)) return escapeHtml(code);
  const { refractor } = await import('refractor/all');
  const name = Object.hasOwn(ALIASES, language) ? (ALIASES[language] ?? language) : language;
  const grammar = Object.hasOwn(refractor.languages, name) ? refractor.languages[name] : undefined;
  return typeof grammar === 'object' ? tokenHtml(refractor.highlight(code, name).children) : escapeHtml(code);
}

// Code is half of a typical page, and writing its spans directly is far quicker than the general serialiser.
function tokenHtml(nodes: readonly { type: string }[]): string {
  let html = '';
  for (const node of nodes as ElementContent[]) {
    if (node.type === 'text') html += escapeHtml(node.value);
    else if (node.type === 'element')
      html += `<span class="${escapeHtml(classesOf(node).join(' '))}">${tokenHtml(node.children)}</span>`;
  }
  return html;
}

/** TeX as MathML, or as typed where it does not parse. */
export async function maths(tex: string, isBlock: boolean): Promise<Element> {
  const { default: temml } = await import('temml');
  try {
    const mathml = trusted(temml.renderToString(tex, { displayMode: isBlock, throwOnError: true, maxSize: [20, 320] }));
    return isBlock ? element('div', { className: ['maths'], tabIndex: 0 }, mathml) : element('span', {}, mathml);
  } catch {
    return isBlock ? element('pre', { tabIndex: 0 }, tex) : element('span', {}, `$${tex}$`);
  }
}
