import type { Element } from 'hast';
import { DIAGRAM_SECONDS } from '../config/schema.ts';
import { type Cache, NO_CACHE } from '../cache.ts';
import { recentResults } from '../collections.ts';
import { sha256, shortHash } from '../hash.ts';
import { attribute, childElements, findElements, rawText } from '../syntax/tree.ts';
import { messageOf } from '../usage-error.ts';
import { type DiagramSource, diagramSvg, DiagramTimeout, DOT_INK, ownIdOf } from './diagram-engines.ts';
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
  const fixedTheme = {
    dot: () => themeDot(svg),
    mermaid: () => themeMermaid(svg, diagram.source),
    plantuml: () => themePlantuml(svg, ownIdOf(diagram)),
  }[diagram.language]();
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

const DARK_RULES = /@media \(prefers-color-scheme:dark\)\{((?:[^{}]+\{[^{}]*\})+)\}/g;
// A fill with no text colour beside it was chosen for dark text.
const OWN_FILL = /^[ \t]*((style|classDef) (?!.*[\s,]color:).*fill:|rect |box )/m;

/** Makes Mermaid's dark palette follow the site's switch. Returns the theme, where the author's choices fix one. */
function themeMermaid(svg: Element, source: string): string | undefined {
  const named = /\btheme["']?\s*:\s*["']?(?!auto)([\w-]+)/.exec(source)?.[1];
  const fixed = named?.includes('dark') ? 'dark' : named || OWN_FILL.test(source) ? 'light' : undefined;
  const under = (root: string, rules: string): string => rules.replace(/(^|\})(?=.)/g, `$1${root} `);
  const switched = (_: string, rules: string): string =>
    `@media screen and (prefers-color-scheme:dark){${under(':root:not([data-theme=light])', rules)}}` +
    `@media screen{${under(':root[data-theme=dark]', rules)}}`;
  for (const style of childElements(svg, 'style')) {
    style.children = [{ type: 'text', value: rawText(style).replace(DARK_RULES, fixed ? () => '' : switched) }];
  }
  return fixed;
}

/** PlantUML's colours are chosen for a light ground. An SVG that the source embeds may not style or name the page. */
function themePlantuml(svg: Element, id: string): string {
  const ground = /background(?:-color)?:\s*(#\w+)/.exec(attribute(svg, 'style') ?? '')?.[1];
  for (const part of findElements(svg, () => true)) {
    const { properties } = part;
    if (part.tagName === 'style') part.children = [];
    Object.assign(properties, {
      style: undefined,
      className: undefined,
      id: properties.id && `${id}-${String(properties.id)}`,
    });
    for (const [name, value] of Object.entries(properties))
      if (typeof value === 'string') properties[name] = value.replace(name === 'href' ? /^#/ : /^url\(#/, `$&${id}-`);
  }
  const style = `max-width:${parseFloat(attribute(svg, 'width') ?? '')}px${ground ? `;background:${ground}` : ''}`;
  Object.assign(svg.properties, { width: '100%', height: undefined, style });
  return 'light';
}

/** Swaps the default ink for the text colour. A drawing with colours of its own keeps a light ground. */
function themeDot(svg: Element): string | undefined {
  let hasOwnColours = false;
  for (const part of findElements(svg, () => true)) {
    if (part.tagName === 'g') delete part.properties.id;
    if (part.tagName === 'style') part.children = [];
    for (const paint of ['fill', 'stroke']) {
      const colour = attribute(part, paint);
      if (colour === DOT_INK) part.properties[paint] = 'currentColor';
      else hasOwnColours ||= colour !== undefined && colour !== 'none' && colour !== 'transparent';
    }
  }
  const points = parseFloat(attribute(svg, 'width') ?? '');
  Object.assign(svg.properties, {
    width: '100%',
    height: undefined,
    style: `max-width:${Math.round(points * 1.15)}px`,
  });
  return hasOwnColours ? 'light' : undefined;
}
