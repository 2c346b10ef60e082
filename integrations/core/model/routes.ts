import { ancestorsOf, folderOf } from '../discover/paths.ts';
import { shortHash } from '../hash.ts';
import type { PageEndings, ProjectPath, Route, Url } from '../places.ts';
import { decodeHref } from '../text.ts';
import type { Part } from './document.ts';
import { partsByAnchor } from './parts.ts';
import type { SiteAddress } from './site-address.ts';
import { type Routed, sourceRoutesOf } from './source-routes.ts';

/** Generated pages and files live below this route, which no document can take. */
export const GENERATED = '-/';

/** An address that a page has for another reason than its path. */
export interface Claim {
  route: Route;
  /** Whether its URL leaves off the route's `/` or `.html`. */
  isBare?: boolean;
  /** The config that gives it. */
  statedIn?: ProjectPath;
}

/** By document or folder. Of two claims to one route, the first holds. */
export type Claims = ReadonlyMap<ProjectPath, Claim>;

export interface Routes extends SiteAddress {
  /** The route of a document, or of a folder that holds one. */
  routeOf(path: ProjectPath): Route | undefined;
  routeOfPart(part: Part): Route;
  /** The route that its path alone would give it. */
  sourceRouteOf(path: ProjectPath): Route | undefined;
  /** The neighbour that has the name which its route would otherwise end in. */
  rivalOf(path: ProjectPath): ProjectPath | undefined;
  /** Whether its route ends in a digest, because another has the one that its name gives. */
  isDisplaced(path: ProjectPath): boolean;
  /** The claim that gave it its route, if one did. */
  claimOf(path: ProjectPath): Claim | undefined;
  /** The encoded URL path, base included, of a route or of a file in the site (REQ-SITE-002). */
  href(route: Route, fragment?: string): Url;
  /** The file of the page at a route. */
  fileOf(route: Route): string;
  /** The route that a page at this URL path would have, however the path ends. */
  routeAt(url: Url): Route | undefined;
  /** The encoded URL path of a folder or a document: of its page that has the fragment. */
  urlOf(path: ProjectPath, fragment?: string): Url;
  /** The document that stands for a folder, such as its README. */
  indexOf(folder: ProjectPath): ProjectPath | undefined;
  /** A document with an address of its own that the root shows too. */
  opening?: ProjectPath;
  /** Every folder that holds a listed document at any depth. */
  folders: readonly ProjectPath[];
}

interface Wishes {
  endings?: PageEndings;
  /** The document that has the root for its address, whatever else claims that. */
  home?: ProjectPath;
  /** The document that the root shows, if nothing claims that. */
  opening?: ProjectPath;
  /** These get routes, and stand for no folder. */
  unlisted?: readonly Routed[];
  claims?: Claims;
}

/** The one function from sources to URLs. */
export function assignRoutes(documents: readonly Routed[], address: SiteAddress, wishes: Wishes = {}): Routes {
  const { endings = { page: '/', home: '/' }, unlisted = [], claims = new Map<ProjectPath, Claim>() } = wishes;
  const listed = new Set(documents.map(({ path }) => path));
  const folders = [...new Set(['', ...[...listed].flatMap(ancestorsOf)])].sort();
  const [pages, isFolder] = [[...documents, ...unlisted], new Set(folders)];
  const claimant = [...listed].find((path) => claims.get(path)?.route === '');
  const [chosen, opening] = [wishes.home, wishes.opening].map((path) => (path && listed.has(path) ? path : undefined));
  const home = chosen ?? claimant;
  // An index at the top gives way to whatever else the root shows.
  const mayBeIndex = (path: ProjectPath): boolean =>
    listed.has(path) && (folderOf(path) !== '' || [undefined, path].includes(home ?? opening));
  const source = sourceRoutesOf(pages, mayBeIndex);
  const { indexes } = source;
  if (home) indexes.set('', home);

  const routes = new Map<ProjectPath, Route>([['', '']]);
  const [taken, bare] = [new Set<Route>(['']), new Set<Route>()];
  const give = (path: ProjectPath, route: Route): void => void (routes.set(path, route) && taken.add(route));
  const top = indexes.get('');
  if (top && (top === home || !claims.has(top))) give(top, '');
  const isPage = new Set(pages.map(({ path }) => path));
  for (const [path, { route, isBare }] of claims) {
    const hasPage = isPage.has(path) || (isFolder.has(path) && !indexes.has(path));
    if (!hasPage || routes.has(path) || taken.has(route)) continue;
    give(path, route);
    if (isBare) bare.add(route);
  }
  const displaced = new Set<ProjectPath>();
  for (const path of isPage) {
    const route = source.routes.get(path) ?? '';
    if (routes.has(path)) continue;
    if (taken.has(route)) displaced.add(path);
    give(path, taken.has(route) ? `${route.slice(0, -1) || 'page'}-${shortHash(path)}/` : route);
  }
  // Among another's addresses, a list of ours would be a page that the owner never had.
  const moved = new Set([...claims.keys()].flatMap(ancestorsOf));
  for (const folder of folders.filter((one) => !routes.has(one))) {
    const [index, route = ''] = [indexes.get(folder), source.routes.get(folder)];
    if (index && (index !== chosen || moved.has(folder))) routes.set(folder, routes.get(index) ?? '');
    else give(folder, moved.has(folder) || taken.has(route) ? `${GENERATED}folders/${route}` : route);
  }

  const parted = new Map(pages.filter(({ parts }) => parts).map((page) => [page.path, page]));
  const partRoutes = new Map<Part, Route>();
  for (const [path, { parts = [] }] of parted) {
    for (const part of parts) {
      const wanted = `${routes.get(path)?.replace(/\.html$/, '/')}${part.name}`;
      const route = taken.has(`${wanted}/`) ? `${wanted}-${shortHash(path)}/` : `${wanted}/`;
      partRoutes.set(part, route);
      taken.add(route);
    }
  }

  const href = (route: Route, fragment = ''): Url => {
    const path = address.base + route.split('/').map(encodeURIComponent).join('/');
    const ended = path !== '/' && path.endsWith('/') ? path.slice(0, -1) + (route ? endings.page : endings.home) : path;
    const shown = bare.has(route) ? path.replace(/(\.html|\/)$/, '') : ended;
    return shown + (fragment && `#${encodeURIComponent(fragment.toWellFormed())}`);
  };
  const rivalOf = (path: ProjectPath): ProjectPath | undefined =>
    routes.get(path) === source.routes.get(path) ? source.rivals.get(path) : undefined;
  return {
    ...address,
    folders,
    href,
    opening: routes.get(top ?? '') === '' && top ? undefined : (opening ?? top),
    fileOf: (route) => (route && endings.page === '.html' ? route.replace(/\/$/, '.html') : fileOfRoute(route)),
    routeAt(url) {
      const [written, base] = [decodeHref(url.replace(/\?.*/, '')), decodeHref(address.base)];
      const file = `${written.slice(base.length).replace(/\.html$/, '')}.html`;
      if (written.startsWith(base) && taken.has(file)) return file;
      const path = `${written.replace(/(\/index)?\.html$|\/$/, '')}/`;
      return path.startsWith(base) ? path.slice(base.length) : undefined;
    },
    routeOf: (path) => routes.get(path),
    sourceRouteOf: (path) => source.routes.get(path),
    rivalOf,
    isDisplaced: (path) => displaced.has(path) || rivalOf(path) !== undefined,
    claimOf: (path) => (claims.get(path)?.route === routes.get(path) ? claims.get(path) : undefined),
    routeOfPart: (part) => partRoutes.get(part) ?? '',
    urlOf(path, fragment = '') {
      const page = parted.get(path);
      const part = page && partsByAnchor(page).get(fragment);
      return href((part ? partRoutes.get(part) : routes.get(path)) ?? '', fragment);
    },
    indexOf: (folder) => indexes.get(folder),
  };
}

export const fileOfRoute = (route: Route): string => (route.endsWith('.html') ? route : `${route}index.html`);

/** The file of a document's Markdown twin, as llmstxt.org names it. */
export function twinPathOf({ routes }: { routes: Routes }, { path }: { path: ProjectPath }): Route {
  return `${fileOfRoute(routes.routeOf(path) ?? '')}.md`;
}
