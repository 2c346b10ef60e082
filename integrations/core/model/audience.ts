import { groupBy, memoize, uniqueBy } from '../collections.ts';
import { pathsInNavigation } from '../config/navigation.ts';
import { ancestorsOf, folderOf, isUnder } from '../discover/paths.ts';
import { rulingOn } from '../discover/privacy.ts';
import type { Ruling } from '../discover/ruling.ts';
import type { ProjectPath } from '../places.ts';
import type { Document } from './document.ts';
import { kindOf } from './kinds.ts';
import type { Model } from './model.ts';

export type Visibility = 'public' | 'unlisted' | 'withheld';

/** Whether a document is published, and why. */
export interface Standing {
  visibility: Visibility;
  ruling?: Ruling;
  /** What publishes it although the ruling sets it aside: the end of a sentence, after "but". */
  despite?: string;
}

/** How the documents of a kind are published, where none is until something asks for it. */
export interface OnDemand {
  /** An `aside`, which holds beside any ruling on the path. */
  rulingOn(project: Model['project'], document: Document): Ruling;
  /** Says what asks for a document, other than a link. */
  wantedIn(model: Model, published: readonly Document[]): (document: Document) => string | undefined;
  /** The documents that one cannot do without. */
  referredFrom(model: Model, document: Document): Document[];
}

declare module './kinds.ts' {
  interface Kind {
    onDemand?: OnDemand;
  }
}

function rulingFor({ project }: Model, document: Document): Ruling | undefined {
  const [onPath, onKind] = [rulingOn(project, document.path), kindOf(document).onDemand?.rulingOn(project, document)];
  return onPath?.effect === 'unsure' || onPath?.isFinal ? onPath : (onKind ?? onPath);
}

/** The standing of each document that was read. Only the rule's `aside` needs more than a path (REQ-SITE-005). */
export const standingsOf = memoize((model: Model): ReadonlyMap<ProjectPath, Standing> => {
  const { project, documents } = model;
  const standings = new Map<ProjectPath, Standing>();
  const aside = new Set<Document>();
  for (const document of documents) {
    const ruling = rulingFor(model, document);
    const effect = ruling?.effect;
    // A preview stays on its author's machine, and is where a broken config gets mended.
    const isHeld = effect === 'aside' || (effect === 'unsure' && !project.options.previewing);
    standings.set(document.path, {
      ruling,
      visibility: isHeld ? 'withheld' : effect === 'unlisted' ? effect : 'public',
    });
    if (effect === 'aside' && !ruling?.isFinal) aside.add(document);
  }
  if (aside.size === 0) return standings;

  const admit = (document: Document, visibility: Visibility, despite: string): void => {
    if (aside.delete(document)) standings.set(document.path, { ...standings.get(document.path), visibility, despite });
  };
  const reasonFor = wantedAnyway(model);
  for (const document of aside) {
    const reason = !kindOf(document).onDemand && reasonFor(document);
    if (reason) admit(document, 'public', reason);
  }
  const published = documents.filter(({ path }) => standings.get(path)?.visibility === 'public');
  for (const [onDemand, waiting] of groupBy(aside, (document) => kindOf(document).onDemand)) {
    const whatAsksFor = onDemand?.wantedIn(model, published);
    for (const document of waiting) {
      const reason = whatAsksFor?.(document);
      if (reason) admit(document, 'public', reason);
    }
  }
  // What only an unlisted page links to is unlisted too.
  for (const visibility of ['public', 'unlisted'] as const) {
    const reached = documents.filter(({ path }) => standings.get(path)?.visibility === visibility);
    for (const from of reached) {
      for (const target of aside.size > 0 ? documentsLinkedFrom(model, from) : []) {
        if (aside.has(target)) reached.push(target);
        admit(target, visibility, `${from.path} ${kindOf(from).onDemand ? 'refers' : 'links'} to it`);
      }
    }
  }
  return standings;
});

function documentsLinkedFrom(model: Model, from: Document): Document[] {
  const { resolveLink, graph } = model;
  return [
    ...(kindOf(from).onDemand?.referredFrom(model, from) ?? []),
    ...from.links
      .map(({ href }) => resolveLink(from, href))
      .flatMap((to) => (to.kind === 'document' ? to.document : [])),
    ...graph.edgesFrom(from).flatMap(({ derived, to }) => (derived ? [] : to)),
  ];
}

/** What the config asks to have published: its home page, and the entries of `navigation` and `include`. */
export const pathsNamedInConfig = ({ config, pathFromConfig }: Model['project']): ProjectPath[] =>
  [config.home ?? [], pathsInNavigation(config.navigation).map(({ path }) => path), config.include]
    .flat()
    .map(pathFromConfig);

/** The kinds that are always published, with what belongs to them, and what the config names. */
function wantedAnyway({ project, documents, routes }: Model): (document: Document) => string | undefined {
  const named = pathsNamedInConfig(project);
  const own = documents.filter((document) => kindOf(document).isAlwaysPublished);
  const wholeFolders = new Set(own.map((one) => (kindOf(one).isFolder ? folderOf(one.path) : one.scope)));
  // A document that has a folder to itself is listed by the folder above.
  const indexed = own.flatMap(({ path }) => {
    const folder = folderOf(path);
    return routes.indexOf(folder) === path || wholeFolders.has(folder) ? [folder, folderOf(folder)] : [folder];
  });
  const indexes = new Set(indexed.filter(Boolean).map(routes.indexOf));
  const isTopOwned = own.some((one) => kindOf(one).isFolder && !folderOf(one.path));

  return ({ kind, path, edition }) => {
    if (edition?.version?.isNamed) return 'the config names its version';
    if (project.config.include.length > 0) return '"include" names it';
    if (named.some((place) => place === path || (place && isUnder(place, path)))) return 'the config names it';
    if (kindOf({ kind }).isAlwaysPublished) return `it is a ${kindOf({ kind }).noun}`;
    if (
      ancestorsOf(path).some((folder) => (folder ? wholeFolders.has(folder) : isTopOwned && /^references\//.test(path)))
    )
      return 'it lies in the folder of a published document';
    return indexes.has(path) ? 'it is the index of published documents' : undefined;
  };
}

/** The reasons for which no site may be written, each once. */
export function doubtsOf(model: Model): Ruling[] {
  const rulings = Array.from(standingsOf(model).values()).flatMap(({ ruling }) =>
    ruling?.effect === 'unsure' ? ruling : [],
  );
  return uniqueBy(rulings, ({ reason }) => reason);
}
