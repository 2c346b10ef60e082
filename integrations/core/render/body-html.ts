import type { Element, Parents, Root } from 'hast';
import type { Plugin } from 'unified';
import type { Document } from '../model/document.ts';
import { contains, type Span } from '../span.ts';
import { syntaxOf } from '../syntax/index.ts';
import { type Link, loneLinkIn } from '../syntax/outline.ts';
import type { ParseSettings } from '../syntax/syntax.ts';
import { findElements, headingDepth, isElement, spanOf } from '../syntax/tree.ts';
import { type definitionPlaces, markDefinition, showConditions } from './definitions.ts';
import { dress, type Dressing } from './dress.ts';
import { addHeadingAliases } from './heading-aliases.ts';
import { element, trusted } from './html.ts';
import { serialize } from './serialize.ts';
import { labelInformative, markInformative } from './informative.ts';
import { markStatements, type statementPlaces } from './statements.ts';

/** All that the model says about a body, as plain data for its key in the cache. */
export interface BodyPlan
  extends
    Pick<Document, 'text' | 'syntax' | 'headingAliases' | 'informative'>,
    Pick<Dressing, 'marks' | 'now' | 'maxDiagramBytes' | 'plantuml'> {
  markdown: ParseSettings;
  titleStart: number | undefined;
  /** Where only a stretch of the text is shown. */
  extent?: Span;
  shownInPanels: readonly Span[];
  places: ReturnType<typeof definitionPlaces>;
  statements: ReturnType<typeof statementPlaces>;
  normative: Span[];
}

/** What is asked while a body is made. */
export interface Answers extends Pick<Dressing, 'resolve' | 'translate' | 'sourceUrl' | 'diagramTime'> {
  rehypePlugins: Plugin[];
  /** The HTML that takes the place of a paragraph with only this link. */
  embed?(link: Pick<Link, 'href' | 'shows'>): Promise<string> | undefined;
  /** The line that a block is to carry, by which the preview places findings. */
  lineAt?(offset: number): number | undefined;
}

const BLOCKS = ['p', 'li', 'pre', 'tr', 'dt', 'dd', 'summary'];

/** A document's content as safe HTML, without its title. It changes the sanitised tree that it is given. */
export async function bodyHtml(
  plan: BodyPlan,
  { rehypePlugins, lineAt, embed, ...answers }: Answers,
  safe: Root,
): Promise<string> {
  const { text, titleStart, shownInPanels, places, statements, marks, now, maxDiagramBytes } = plan;
  const { translate } = answers;
  const syntax = syntaxOf(plan);
  const tree = await withPlugins(safe, rehypePlugins);
  addHeadingAliases(tree, plan);
  if (plan.extent) keepWithin(tree, plan.extent);
  if (titleStart !== undefined) dropHeading(tree, titleStart);
  tree.children = tree.children.filter((node) => !shownInPanels.some((span) => contains(span, spanOf(node).start)));
  await syntax.decorate?.(tree, text);
  if (embed) await replaceLoneLinks(tree, embed);
  markStatements(tree, statements, text, translate);
  showConditions(tree, places, translate);
  const unplaced = new Map(places.map((place) => [place.start, place]));
  await dress(tree, {
    ...answers,
    marks,
    now,
    maxDiagramBytes,
    plantuml: plan.plantuml,
    onElement(node) {
      if (!node.position || isElement(node, 'ul', 'ol')) return;
      const { start } = spanOf(node);
      if (lineAt && (headingDepth(node) || isElement(node, ...BLOCKS))) node.properties.dataLine = lineAt(start);
      if (plan.informative) labelInformative(node, plan.informative, translate);
      const place = unplaced.get(start);
      if (place && unplaced.delete(start)) markDefinition(node, place, translate);
    },
  });
  if (statements.length > 0) markInformative(tree, plan.normative);
  return serialize(tree);
}

async function replaceLoneLinks(tree: Root, embed: NonNullable<Answers['embed']>): Promise<void> {
  for (const paragraph of findElements(tree, ({ tagName }) => tagName === 'p')) {
    const link = loneLinkIn(paragraph);
    const html = link && (await embed(link));
    if (html) Object.assign(paragraph, { tagName: 'div', children: [trusted(html)] });
  }
}

/** What has no position of its own, such as the footnotes, goes with what comes before it. */
function keepWithin(tree: Root, extent: Span): void {
  let at = 0;
  tree.children = tree.children.filter((node) => contains(extent, (at = Math.max(at, spanOf(node).start))));
}

async function withPlugins(tree: Root, plugins: Plugin[]): Promise<Root> {
  if (plugins.length === 0) return tree;
  const { unified } = await import('unified');
  return (await unified().use(plugins).run(tree)) as Root;
}

/** Removes the title, which the layout shows, and keeps the images and anchors inside it. */
function dropHeading(parent: Parents, start: number): void {
  for (const node of parent.children) {
    if (node.type !== 'element' || spanOf(node).start > start || (node.position && spanOf(node).end <= start)) continue;
    if (!headingDepth(node)) dropHeading(node, start);
    else Object.assign(node, element('span', {}, ...node.children.filter(holdsImageOrId)));
  }
}

function holdsImageOrId(node: Element['children'][number]): boolean {
  return (
    node.type === 'element' &&
    (node.tagName === 'img' ||
      'id' in node.properties ||
      'name' in node.properties ||
      node.children.some(holdsImageOrId))
  );
}
