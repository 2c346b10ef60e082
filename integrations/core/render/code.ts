import type { Element, ElementContent } from 'hast';
import { once } from '../collections.ts';
import { classesOf, isElement, rawText } from '../syntax/tree.ts';
import { highlight } from './highlight.ts';
import { element, trusted } from './html.ts';
import { withLineMarks } from './line-marks.ts';

export function languageOf(code: ElementContent | undefined): string | undefined {
  const name = isElement(code) ? classesOf(code).find((name) => name.startsWith('language-')) : undefined;
  return name && /^language-([\w+#-]*)/.exec(name)?.[1]?.toLowerCase();
}

export async function codeBlock(pre: Element): Promise<Element> {
  const language = languageOf(pre.children[0]) || undefined;
  const html = await highlight(rawText(pre).replace(/\n$/, ''), language);
  const code = element('code', {}, trusted(isElement(pre.children[0]) ? withLineMarks(html, pre.children[0]) : html));
  return element(
    'div',
    { className: ['code-block'], dataLanguage: language, id: pre.properties.id },
    element('pre', { tabIndex: 0 }, code),
  );
}

const loadTemml = once(() => import('temml'));

/** TeX as MathML, or as typed where it does not parse. */
export async function maths(tex: string, isBlock: boolean): Promise<Element> {
  const { default: temml } = await loadTemml();
  try {
    const mathml = trusted(temml.renderToString(tex, { displayMode: isBlock, throwOnError: true, maxSize: [20, 320] }));
    return isBlock ? element('div', { className: ['maths'], tabIndex: 0 }, mathml) : element('span', {}, mathml);
  } catch {
    return isBlock ? element('pre', { tabIndex: 0 }, tex) : element('span', {}, `$${tex}$`);
  }
}
