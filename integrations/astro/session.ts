import { type Cache, keep, memoryCache, NO_CACHE } from '../core/cache.ts';
import { memoize } from '../core/collections.ts';
import { recorded } from '../core/discover/files.ts';
import { loadPlugins } from '../core/discover/load-code.ts';
import type { Project, ProjectOptions } from '../core/discover/project.ts';
import { policyOf } from '../core/formats/policy.ts';
import type { Analysis } from '../core/gates/run.ts';
import { sha256 } from '../core/hash.ts';
import type { Document } from '../core/model/document.ts';
import { GENERATED } from '../core/model/routes.ts';
import type { ProjectPath, Route } from '../core/places.ts';
import { refuseIfUnsure } from '../core/report/doubts.ts';
import { publishedVerdict } from '../core/report/published.ts';
import type { SiteFile } from '../core/site/output.ts';
import { pageKey } from '../core/site/page-key.ts';
import type { SitePage, Translator } from '../core/site/site-page.ts';
import { createSite, type Site } from '../core/site/site.ts';
import type { KeptTrees } from '../core/syntax/safe-trees.ts';
import { type CollectionName, collectionOf } from '../features/house-rules/collections.ts';
import { analyze, loadOutputs, openProject, publishedModel } from '../features/index.ts';
import { buildSearchIndex } from '../features/search/pagefind.ts';
import { assetsOf, type Bundle, bundleTheme } from './assets.ts';
import { type EarlierSite, fileOfPage } from './earlier-site.ts';
import { entryDataOf } from './entry-schemas.ts';
import type { Host } from './host.ts';

export interface PreviewOptions {
  log(text: string): void;
}

export interface SessionOptions {
  project: ProjectOptions;
  /** Where the site starts below Astro's base: `''`, or a path that ends in `/`. */
  prefix: string;
  /** For a build. A preview keeps one in memory. */
  cache?: Cache & { sweep(): void };
  /** For a build into a folder of its own. */
  earlier?: EarlierSite;
  preview?: PreviewOptions;
  /** Absent when the whole Astro project is specfolio's. */
  host?: Host;
}

/** A document as its collection holds it. `rendered` names the instance that makes the body when `render` is called. */
export interface Entry {
  id: string;
  data: Record<string, unknown>;
  rendered: { html: string; metadata: { specfolio: string; route?: Route } };
}

export const RENDERED_APART = `${GENERATED}apart/`;
const NO_BODY_YET = '<!-- specfolio: render(entry) gives the body. -->';

/** One build or one preview: the latest analysis of a project, and the site that follows from it. */
export class Session {
  readonly options: SessionOptions;
  /** Called as each page is asked for, to show progress. */
  onPage: (() => void) | undefined;
  /** The paths that a preview's latest reading asked about. */
  consulted = new Set<ProjectPath>();
  readonly #searchIndexOf = memoize((site: Site) => buildSearchIndex(site, this.options.cache));
  readonly #pageKeys = new Map<Route | undefined, string | undefined>();
  #bundle: Promise<Bundle> | undefined;
  #current: { analysis: Analysis; site: Site; assetFiles: SiteFile[] } | undefined;

  constructor(options: SessionOptions) {
    this.options = { ...options, cache: options.preview ? memoryCache() : options.cache };
  }

  get site(): Site {
    if (!this.#current) throw new Error('The project has not been read yet.');
    return this.#current.site;
  }

  /** Of every document. The site's own analysis holds only what is published. */
  get analysis(): Analysis {
    if (!this.#current) throw new Error('The project has not been read yet.');
    return this.#current.analysis;
  }

  /** The content collections that hold a document. */
  get collections(): CollectionName[] {
    return [...new Set(this.site.analysis.model.documents.map(collectionOf))];
  }

  get assetFiles(): SiteFile[] {
    return this.#current?.assetFiles ?? [];
  }

  /** The name of one of this instance's integrations. */
  nameOf(job: string): string {
    return `specfolio:${job}${this.options.prefix && `:${this.options.prefix}`}`;
  }

  /** The route for a path below Astro's base, if that lies under the prefix. */
  routeOf(path: string): string | undefined {
    const { prefix } = this.options;
    return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
  }

  /** Whether this instance makes the page at a path below Astro's base. */
  hasPage(path: string): boolean {
    const route = this.routeOf(path);
    return route !== undefined && this.site.has(route) && !this.options.host?.hasPage(path);
  }

  /** Astro writes each page as a folder's index. One that is a file by itself is written apart, and then moved. */
  renderedAt(route: Route): string {
    return this.options.prefix + (route.endsWith('.html') ? `${RENDERED_APART}${sha256(route)}/` : route);
  }

  /** With a route, its body is only what the page there shows. */
  entryOf(document: Document, route?: Route): Entry {
    return {
      id: document.path,
      data: entryDataOf(this.site.analysis.model, document),
      rendered: {
        html: NO_BODY_YET,
        metadata: { specfolio: this.options.prefix, ...(route !== undefined && { route }) },
      },
    };
  }

  /** The search index, which is begun when it is first asked for. */
  searchIndex(): Promise<SiteFile[]> {
    return this.#searchIndexOf(this.site);
  }

  /** Names all that a build's page is made from, where that can be named. `page` spares loading it again. */
  async keyOfPage(route: Route | undefined, translator: Translator, page?: SitePage): Promise<string | undefined> {
    const document = route === undefined ? undefined : this.site.documentAt(route);
    const bodyKey = document ? this.site.bodyKey(document, translator, route) : '';
    if (bodyKey === undefined) return undefined;
    // A page that is taken over leaves its body unread, and a later change to the sidebar will need it.
    if (bodyKey) keep(this.options.cache ?? NO_CACHE, bodyKey);
    if (!this.#pageKeys.has(route))
      this.#pageKeys.set(route, pageKey(page ?? (await this.site.page(route, translator)), bodyKey));
    return this.#pageKeys.get(route);
  }

  /** Takes over each page of the earlier site that would come out the same, and gives the routes of the others. */
  async routesToRender(translator: Translator): Promise<readonly Route[]> {
    const { earlier } = this.options;
    if (!earlier?.isKnown) return this.site.routes;
    const left: Route[] = [];
    for (const route of this.site.routes) {
      if (earlier.takeOver(fileOfPage(route), await this.keyOfPage(route, translator))) this.onPage?.();
      else left.push(route);
    }
    return left;
  }

  /** Notes what a page was made from, once its body is known to be whole. */
  async notePage(route: Route | undefined, translator: Translator, page: SitePage): Promise<void> {
    this.options.earlier?.note(fileOfPage(route), await this.keyOfPage(route, translator, page));
  }

  #openWatched(): Project {
    const project = openProject({ ...this.options.project, previewing: true });
    const { read, stat, kindOf } = project.files;
    const consulted = (this.consulted = new Set());
    const noting = recorded({ read, stat, kindOf }, (_, path) => consulted.add(path));
    return { ...project, files: { ...project.files, ...noting } };
  }

  /** Reads the project again. If that throws, the last good site stays. */
  async refresh(): Promise<Analysis> {
    const { cache = NO_CACHE, preview } = this.options;
    const isPreview = preview !== undefined;
    const project = isPreview ? this.#openWatched() : openProject(this.options.project);

    const { remark_plugins, rehype_plugins } = project.config.markdown;
    this.#bundle ??= bundleTheme(isPreview);
    // A preview makes few pages, and a plugin may need more of a tree than is kept.
    const trees: KeptTrees | undefined = isPreview || rehype_plugins.length > 0 ? undefined : new Map();
    const [analysis, bundle, outputs] = await Promise.all([
      analyze(project, cache, trees),
      this.#bundle,
      loadOutputs(),
    ]);
    if (!isPreview) refuseIfUnsure(analysis.model);
    const published = publishedVerdict(analysis, await publishedModel(analysis.model));
    const { assets, files } = await assetsOf(published.model, bundle);
    const site = createSite(published, outputs, assets, {
      markdown: policyOf(project, await loadPlugins(project, remark_plugins)).markdown,
      rehypePlugins: await loadPlugins(project, rehype_plugins),
      sourceLines: isPreview,
      isGuest: this.options.host !== undefined,
      cache,
      trees,
    });
    this.#current = { analysis, site, assetFiles: files };
    return analysis;
  }
}
