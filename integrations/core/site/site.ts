import { groupBy } from '../collections.ts';
import type { Analysis } from '../gates/run.ts';
import type { Document, Part } from '../model/document.ts';
import { frameOf } from '../navigation/frame.ts';
import { siteIdentity, UNTITLED } from '../navigation/site-identity.ts';
import type { Route } from '../places.ts';
import { type Wanted, workAhead } from '../render/ahead.ts';
import { type Body, bodyOf, type RenderSettings } from '../render/body.ts';
import { treeKeptOf } from '../syntax/safe-trees.ts';
import { type BodyAt, type GeneratedPage, loadView, type Output } from './output.ts';
import type { Assets, SitePage, Translator } from './site-page.ts';

/** The pages of one analysis. Nothing is rendered until it is asked for. */
export interface Site {
  analysis: Analysis;
  outputs: readonly Output[];
  assets: Assets;
  generatedPages: readonly GeneratedPage[];
  /** Whether the pages are part of another site. */
  isGuest: boolean;
  /** Every page's route. */
  routes: readonly Route[];
  has(route: Route): boolean;
  documentAt(route: Route): Document | undefined;
  /** The page at a route, else the 404 page. */
  page(route: Route | undefined, translator: Translator): Promise<SitePage>;
  /** A document's sanitised HTML, without its title. With a route, as much as the page there shows. */
  body(document: Document, translator: Translator, route?: Route): Promise<string>;
  /** That HTML's name in the cache, if it has one. */
  bodyKey(document: Document, translator: Translator, route?: Route): string | undefined;
  /** Begins what a build of the whole site needs of each document's tree. */
  workAhead(translator: Translator, threadScript: string): void;
}

export function createSite(
  analysis: Analysis,
  outputs: readonly Output[],
  assets: Assets,
  { isGuest, ...settings }: RenderSettings & Pick<Site, 'isGuest'>,
): Site {
  const { model } = analysis;
  const generatedPages = outputs.flatMap((output) => output.pages?.(analysis) ?? []);
  const routeOf = (path: string): string => model.routes.routeOf(path) ?? '';
  const subjects = new Map<string, { folder: string } | { document: Document; part?: Part } | { page: GeneratedPage }>([
    ...model.routes.folders.map((folder) => [routeOf(folder), { folder }] as const),
    ...[...model.documents, ...(model.unlisted ?? [])].map(
      (document) => [routeOf(document.path), { document }] as const,
    ),
    ...[...model.linking.documents.values()].flatMap((document) =>
      (document.parts ?? []).map((part) => [model.routes.routeOfPart(part), { document, part }] as const),
    ),
    ...generatedPages.map((page) => [page.route, { page }] as const),
  ]);
  const opening = model.byPath.get(model.routes.opening ?? '');
  if (opening) subjects.set('', { document: opening });

  const repeated = new Set(generatedPages.flatMap(({ repeats = [] }) => repeats));
  const bodies = new Map<object, Body>();
  const bodyFor = (document: Document, translator: Translator, route?: Route): Body => {
    const subject = route === undefined || !document.parts ? undefined : subjects.get(route);
    const page = subject && 'document' in subject ? subject : undefined;
    const translate = translator(document.edition?.language ?? siteIdentity(model).interfaceLang);
    const known = bodies.get(page ?? document);
    if (known) return known;
    const fresh = bodyOf(model, document, settings, translate, page);
    const body = repeated.has(document) ? renderedOnce(fresh) : fresh;
    bodies.set(page ?? document, body);
    return body;
  };
  const jsonLdOf = (document: Document): string | undefined => {
    const node = outputs.map((output) => output.jsonLd?.(document, analysis)).find(Boolean);
    return node && JSON.stringify(node).replaceAll('<', '\\u003c');
  };

  const wantedOf = (document: Document, routes: Route[], translator: Translator): Wanted[] => {
    const due = [...new Set(routes.map((route) => bodyFor(document, translator, route)))].flatMap(
      ({ key, portable }) => (portable && !settings.cache.has?.(key() ?? '') ? [portable] : []),
    );
    const isListed = model.byPath.has(document.path);
    const readdress = isListed && outputs.map((output) => output.readdressing?.(document, analysis)).find(Boolean);
    if (due.length === 0 && !readdress) return [];
    const { resolve = () => ({}), translate = String, sourceUrl = () => undefined } = due[0]?.answers ?? {};
    return [
      {
        document,
        plans: due.map(({ plan }) => plan),
        markdown: { ...settings.markdown, remarkPlugins: [], dialect: document.dialect },
        kept: treeKeptOf(document, settings.trees),
        wantsMarkdown: !!readdress,
        oracle: { resolve, translate, sourceUrl, readdress: readdress || (() => undefined) },
      },
    ];
  };

  return {
    analysis,
    outputs,
    assets,
    generatedPages,
    isGuest,
    routes: [...subjects.keys()],
    has: (route) => subjects.has(route),
    documentAt(route) {
      const subject = subjects.get(route);
      return subject && 'document' in subject ? subject.document : undefined;
    },
    body: (...asked) => bodyFor(...asked).html(),
    bodyKey: (...asked) => bodyFor(...asked).key(),
    workAhead(translator, threadScript) {
      const pages = [...subjects].flatMap(([route, subject]) => ('document' in subject ? [{ route, ...subject }] : []));
      const list = [...groupBy(pages, ({ document }) => document)].flatMap(([document, own]) =>
        wantedOf(
          document,
          own.map(({ route }) => route),
          translator,
        ),
      );
      // Pages are written before any other file.
      workAhead(
        list.sort((a, b) => Math.sign(b.plans.length) - Math.sign(a.plans.length)),
        threadScript,
      );
    },
    async page(route, translator) {
      const subject = (route !== undefined && subjects.get(route)) || { notFound: true as const };
      const frame = frameOf(model, subject, generatedPages);
      const translate = translator(frame.interfaceLang);
      if (frame.site.title === UNTITLED) {
        frame.site = { ...frame.site, title: translate(UNTITLED) };
        if (frame.type === 'home' && frame.title === UNTITLED) frame.title = frame.site.title;
      }
      const bodyAt: BodyAt = (document, at) => bodyFor(document, translator, at);
      // The features know nothing of an unlisted page.
      const listed = 'document' in subject ? model.byPath.get(subject.document.path) : undefined;
      const panels = outputs
        .flatMap((output) => (listed && output.panels?.(listed, analysis)) ?? [])
        .map(async (panel) => ({ ...panel, ...(await loadView(panel, translate, settings.cache, bodyAt)) }));
      const page: SitePage = { frame, assets, isGuest, panels: await Promise.all(panels) };
      if (listed) return { ...page, jsonLd: jsonLdOf(listed) };
      if ('page' in subject) return { ...page, view: await loadView(subject.page, translate, settings.cache, bodyAt) };
      return page;
    },
  };
}

function renderedOnce(body: Body): Body {
  let rendered: Promise<string> | undefined;
  return { ...body, html: () => (rendered ??= body.html()) };
}
