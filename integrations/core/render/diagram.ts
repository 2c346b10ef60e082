import type { Element } from 'hast';
import { DIAGRAM_SECONDS } from '../config/schema.ts';
import { type Cache, NO_CACHE } from '../cache.ts';
import { recentResults } from '../collections.ts';
import { sha256, shortHash } from '../hash.ts';
import { childElements, findElements } from '../syntax/tree.ts';
import { messageOf } from '../usage-error.ts';
import { type DiagramSource, diagramSvg, DiagramTimeout, ownIdOf } from './diagram-engines.ts';
import { applyTheme } from './drawing-themes.ts';
import { element, type Translate, trusted } from './html.ts';
import { serialize } from './serialize.ts';
import { type Inertness, makeInert } from './inert-drawing.ts';

export interface DrawOptions {
  /** Names the drawing for screen readers, unless its source has a title. */
  label?: string;
  /** Where a link in the drawing leads; nothing removes the link. By default only the site's own paths stay. */
  resolveHref?(href: string): string | undefined;
  /** Whether to offer the source as its text alternative. Leave it out where a list gives the same facts. */
  showSource?: boolean;
  /** Tells apart two drawings of one source on a page. */
  salt?: number;
  now?: number;
  /** How long the layout may take. */
  seconds?: number;
  onTimeout?(message: string): void;
  translate?: Translate;
}

/** A view's data with its chart as HTML that is safe in a page, and legible in both themes. */
export type Drawn<Data> = Data & { drawing?: string };

export async function drawn<Data extends { chart?: { source: string } }>(
  data: Data,
  label: string,
  cache: Cache = NO_CACHE,
): Promise<Drawn<Data>> {
  if (!data.chart) return { ...data, drawing: undefined };
  const { source } = data.chart;
  const key = `chart:${sha256(JSON.stringify([label, source]))}`;
  let drawing = cache.get<string>(key);
  if (drawing === undefined) {
    let isWhole = true;
    drawing = serialize(
      await diagramFigure({ language: 'mermaid', source }, { label, onTimeout: () => (isWhole = false) }),
    );
    if (isWhole) cache.set(key, drawing);
  }
  return { ...data, drawing };
}

export async function diagramFigure(diagram: DiagramSource, options: DrawOptions): Promise<Element> {
  const { salt = 0, now = 0, translate = (text) => text, label = translate('Diagram') } = options;
  const id = `sf-d${shortHash(`${salt}${diagram.source}`)}`;
  let markup: string;
  try {
    markup = await diagramSvg(diagram, { now, seconds: options.seconds ?? DIAGRAM_SECONDS });
  } catch (error) {
    if (error instanceof DiagramTimeout) options.onTimeout?.(error.message);
    return undrawn(diagram, messageOf(error).split('\n')[0] ?? '');
  }
  const finish = (): Promise<Finished> => finished(markup, diagram, label, options.resolveHref ?? ownPathsOnly);
  // Where a link leads depends on the page.
  const { html, fixedTheme } = await (markup.includes('href')
    ? finish()
    : ready(`${ownIdOf(diagram)} ${label} ${markup}`, finish));
  const svg = trusted(html.replaceAll(ownIdOf(diagram), id));

  const canvas = element('div', { className: ['drawing-canvas'], tabIndex: 0, dataFixedTheme: fixedTheme }, svg);
  const source = element(
    'details',
    { className: ['drawing-source'] },
    element('summary', {}, translate('Diagram source')),
    element('pre', { tabIndex: 0 }, diagram.source),
  );
  return element(
    'figure',
    { className: ['drawing'], dataLanguage: diagram.language },
    canvas,
    ...(options.showSource ? [source] : []),
  );
}

interface Finished {
  html: string;
  fixedTheme: string | undefined;
}

const ready = recentResults<Promise<Finished>>(200);
const ownPathsOnly: Inertness['resolveHref'] = (href) => (/^\/(?![/\\])/.test(href) ? href : undefined);

/** An engine's drawing as markup that is safe in a page. */
async function finished(
  markup: string,
  diagram: DiagramSource,
  label: string,
  resolveHref: Inertness['resolveHref'],
): Promise<Finished> {
  const svg = await parseSvg(markup);
  makeInert(svg, { isDot: diagram.language === 'dot', resolveHref });
  const fixedTheme = applyTheme(svg, diagram);
  // A picture's parts are hidden from assistive technology, which would hide its links too.
  svg.properties.role = findElements(svg, ({ tagName }) => tagName === 'a').length ? 'group' : 'img';
  if (!svg.properties.ariaLabelledBy) svg.properties.ariaLabel = label;
  return { html: serialize(svg), fixedTheme };
}

/** Draws a diagram, and gives the addresses that it links to. */
export async function linksInDrawing(diagram: DiagramSource, seconds: number): Promise<string[]> {
  const hrefs = new Set<string>();
  const markup = await diagramSvg(diagram, { now: 0, seconds });
  if (!markup.includes('href')) return [];
  makeInert(await parseSvg(markup), { isDot: diagram.language === 'dot', resolveHref: (href) => void hrefs.add(href) });
  return [...hrefs];
}

export function undrawn({ source }: DiagramSource, reason: string): Element {
  return element(
    'div',
    { className: ['drawing-error'] },
    element('p', {}, reason),
    element('pre', { tabIndex: 0 }, source),
  );
}

async function parseSvg(markup: string): Promise<Element> {
  const [{ unified }, { default: rehypeParse }] = await Promise.all([import('unified'), import('rehype-parse')]);
  const [svg] = childElements(unified().use(rehypeParse, { fragment: true }).parse(markup), 'svg');
  return svg ?? element('svg', {});
}
