import type { Element } from 'hast';
import { attribute, childElements, findElements, rawText } from '../syntax/tree.ts';
import { type DiagramSource, DOT_INK, ownIdOf } from './diagram-engines.ts';

/** Makes a drawing legible in both of the site's themes. Returns the theme, where its colours fix one. */
export function applyTheme(svg: Element, diagram: DiagramSource): string | undefined {
  if (diagram.language === 'dot') return themeDot(svg);
  return diagram.language === 'mermaid' ? themeMermaid(svg, diagram.source) : themePlantuml(svg, ownIdOf(diagram));
}

const DARK_RULES = /@media \(prefers-color-scheme:dark\)\{((?:[^{}]+\{[^{}]*\})+)\}/g;
// A fill with no text colour beside it was chosen for dark text.
const OWN_FILL = /^[ \t]*((style|classDef) (?!.*[\s,]color:).*fill:|rect |box )/m;

/** Makes Mermaid's dark palette follow the site's switch. */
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
