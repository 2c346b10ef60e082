import type { Plugin } from 'unified';
import { type Cache, cached } from '../cache.ts';
import { sha256 } from '../hash.ts';
import type { Document, Part } from '../model/document.ts';
import { madeFor } from '../model/made.ts';
import type { Model } from '../model/model.ts';
import { extentOf } from '../model/parts.ts';
import type { Made } from '../model/shown.ts';
import { lineFinder } from '../model/written-place.ts';
import { type KeptTree, type KeptTrees, type SafeTrees, safeTreesOf, treeKeptOf } from '../syntax/safe-trees.ts';
import type { ParseSettings } from '../syntax/syntax.ts';
import { addressOf } from './addresses.ts';
import { madeAhead } from './ahead.ts';
import { type Answers, bodyHtml, type BodyPlan } from './body-html.ts';
import { definitionPlaces } from './definitions.ts';
import { mayLink } from './diagram-engines.ts';
import type { Translate } from './html.ts';
import { marksOf } from './marks.ts';
import { statementPlaces } from './statements.ts';

export interface RenderSettings {
  markdown: ParseSettings;
  rehypePlugins: Plugin[];
  /** Whether blocks carry their source line, by which the preview places findings. */
  sourceLines: boolean;
  cache: Cache;
  trees?: KeptTrees;
}

/** A document's content as safe HTML, without its title. */
export interface Body {
  /** Its name in the cache. Absent where the next build may give other HTML for the same inputs. */
  key(): string | undefined;
  html(): Promise<string>;
  /** Set where it follows from plain data, so that any thread can make it. */
  portable?: { plan: BodyPlan; answers: Answers };
}

/** `page` chooses one page of a document that has several. */
export function bodyOf(
  model: Model,
  document: Document,
  settings: RenderSettings,
  translate: Translate,
  page?: { part?: Part },
): Body {
  const { markdown, rehypePlugins, sourceLines } = settings;
  const { config, repository } = model.project;
  const made = madeFor(model, document, { part: page?.part });
  if (made) return madeBody(made, settings.cache, translate);
  const embeds = document.links.flatMap((link) => {
    const embed = link.shows && madeFor(model, document, { link });
    return embed ? [{ link, ...embed }] : [];
  });
  const whole = planOf(model, document, markdown);
  const titleStart = page?.part?.heading.span.start ?? whole.titleStart;
  const plan = page && document.parts ? { ...whole, titleStart, extent: extentOf(document, page.part) } : whole;
  const writtenAt = lineFinder(document);
  const lineAt = (offset: number): number | undefined => {
    const { file, line } = writtenAt(offset);
    return file === document.path ? line : undefined;
  };
  let hasTimedOut = false;
  const answers: Answers = {
    translate,
    rehypePlugins,
    lineAt: sourceLines ? lineAt : undefined,
    resolve: (link) => addressOf(model, document, link),
    embed:
      embeds.length > 0
        ? ({ href, shows }) => embeds.find(({ link }) => link.href === href && link.shows === shows)?.html(translate)
        : undefined,
    sourceUrl(offset) {
      const { file, line } = writtenAt(offset);
      return repository.sourceUrl(file, { line });
    },
    diagramTime: {
      seconds: config.limits.diagram_seconds,
      onTimeout(message) {
        hasTimedOut = true;
        console.warn(`${document.path}: ${message}`);
      },
    },
  };

  const html = async (): Promise<string> =>
    bodyHtml(plan, answers, (await treesOf(plan, treeKeptOf(document, settings.trees))).take());

  // Plugins, and links inside diagrams, depend on more than the key can name.
  const hasPlugins = rehypePlugins.length + markdown.remarkPlugins.length > 0;
  if (hasPlugins || document.diagrams.some(mayLink) || embeds.some(({ key }) => !key))
    return { key: () => undefined, html };

  const links = document.links.map((link) => ({ href: link.href, role: link.role, address: answers.resolve(link) }));
  const inputs = [
    { ...plan, text: undefined },
    links,
    embeds.map(({ key }) => key),
    document.included?.origins,
    document.unshown && answers.sourceUrl?.(0),
    config.limits,
    sourceLines,
    translate('Link to this section'),
  ];
  const key = `body:${sha256(JSON.stringify(inputs) + document.text)}`;
  // The next build may have more time to spare.
  const cache: Cache = {
    get: (key) => settings.cache.get(key),
    set: (key, value) => (hasTimedOut ? undefined : settings.cache.set(key, value)),
  };
  return {
    key: () => (hasTimedOut ? undefined : key),
    html: () => cached(cache, key, async () => (await madeAhead(plan))?.html ?? html()),
    // Diagrams have a thread of their own.
    portable: sourceLines || embeds.length + document.diagrams.length > 0 ? undefined : { plan, answers },
  };
}

let lastSplit: { text: string; how: string; trees: Promise<SafeTrees> } | undefined;

/** The pages of a split document share one parse. */
function treesOf(plan: BodyPlan, kept?: KeptTree): Promise<SafeTrees> {
  const { text, syntax, markdown, extent } = plan;
  if (!extent || markdown.remarkPlugins.length > 0) return safeTreesOf(plan, kept);
  const how = JSON.stringify([syntax, markdown]);
  if (lastSplit?.text !== text || lastSplit.how !== how) lastSplit = { text, how, trees: safeTreesOf(plan, kept) };
  return lastSplit.trees;
}

function madeBody(made: Made, cache: Cache, translate: Translate): Body {
  const key = made.key && `body:${sha256(made.key + translate('Link to this section'))}`;
  const html = (): Promise<string> => made.html(translate);
  return { key: () => key, html: key ? () => cached(cache, key, html) : html };
}

function planOf(model: Model, document: Document, markdown: ParseSettings): BodyPlan {
  const { config, repository } = model.project;
  const { text, syntax, dialect, headingAliases, titleHeading, shownInPanels = [] } = document;
  return {
    text,
    syntax,
    headingAliases,
    shownInPanels,
    markdown: { ...markdown, dialect },
    titleStart: titleHeading?.span.start,
    informative: document.informative,
    marks: marksOf(model, document),
    places: definitionPlaces(model, document),
    statements: statementPlaces(model, document),
    normative: [
      ...document.definitions.filter(({ anchor }) => anchor),
      ...(document.statements ?? []).flatMap(({ introduces }) => introduces ?? []),
    ].map(({ span }) => span),
    now: document.diagrams.some(({ source }) => /gantt|%date|%now/.test(source)) ? repository.now().getTime() : 0,
    plantuml: document.diagrams.filter(({ program }) => program),
    maxDiagramBytes: config.limits.diagram_bytes,
  };
}
