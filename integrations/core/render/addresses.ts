import { memoize } from '../collections.ts';
import { ancestorsOf, folderOf, nameOf } from '../discover/paths.ts';
import type { Definition } from '../model/definition.ts';
import type { Document, Link } from '../model/document.ts';
import type { Defined } from '../model/ids.ts';
import type { Target } from '../model/links.ts';
import type { Model } from '../model/model.ts';
import { GENERATED } from '../model/routes.ts';
import { truncate } from '../text.ts';
import { isShownFile, publishedFile, publishedImageUrl } from '../views/published-files.ts';
import { skillFilesOf } from '../views/skill-files.ts';

/** What a link or image becomes in the site. With no `url` it is shown as plain text. */
export interface Address {
  url?: string;
  download?: string;
  broken?: boolean;
  preview?: Preview;
}

export interface Preview {
  title: string;
  text: string;
}

const SAFE_LINK = /^(https?:|mailto:|tel:|ircs?:|xmpp:|\/\/)/i;
const INLINE_IMAGE = /^data:image\/(png|jpeg|gif|webp|avif|svg\+xml)[;,]/i;

const definitionsByAnchor = memoize(
  ({ definitions }: Document) =>
    new Map<string | undefined, Definition>(definitions.map((definition) => [definition.anchor, definition])),
);

export function previewOf({ document, definition }: Defined): Preview {
  const isDecision = definition.class === 'decision';
  const title = isDecision ? document.title : definition.title;
  const named = !title
    ? definition.id
    : title.includes(definition.id) || definition.id.length > 24
      ? title
      : `${definition.id}: ${title}`;
  const text = isDecision
    ? [document.status?.text, document.summary].filter(Boolean).join(' · ')
    : definition.essence || definition.statement;
  return { title: truncate(named, 120), text: truncate(text, 280) };
}

export function addressOf(model: Model, from: Document, { href, role }: Pick<Link, 'href' | 'role'>): Address {
  const target = model.resolveLink(from, href);
  if (role === 'image') return imageAddress(model, target);
  switch (target.kind) {
    case 'external':
      return { url: SAFE_LINK.test(target.url) ? target.url : model.evidence?.externalOf(target.url)?.url };
    case 'document': {
      const { document, anchor } = target;
      const isHere = document === from && anchor;
      const definition = document === from && !anchor ? undefined : definitionsByAnchor(document).get(anchor);
      const url = isHere ? `#${encodeURIComponent(anchor.toWellFormed())}` : model.routes.urlOf(document.path, anchor);
      return { url, preview: definition && previewOf({ document, definition }) };
    }
    case 'listing':
      return { url: model.routes.urlOf(target.path) };
    case 'file':
      return fileAddress(model, from, target.path, target.fragment);
    default:
      return { broken: target.kind === 'missing' };
  }
}

function imageAddress(model: Model, target: Target): Address {
  if (target.kind === 'file') return { url: publishedImageUrl(model, target.path) };
  if (target.kind !== 'external') return { broken: true };
  return { url: /^(https?:)?\/\//i.test(target.url) || INLINE_IMAGE.test(target.url) ? target.url : undefined };
}

function fileAddress(model: Model, from: Document, path: string, fragment: string): Address {
  const { routes, project } = model;
  if (isShownFile(model, path)) return { url: publishedFile(model, path).url };
  const standIn = from.syntax === 'html' ? standInFor(model, path, fragment) : undefined;
  if (standIn) return { url: standIn };
  const skill = ancestorsOf(from.path)
    .map((folder) => model.byPath.get(routes.indexOf(folder) ?? ''))
    .find((index) => index?.skill);
  if (skill && skillFilesOf(model, skill).some((file) => file.path === path)) {
    const { url, name } = publishedFile(model, path);
    return { url, download: name };
  }
  const part = fragment ? model.evidence?.schemaTargetOf(path, fragment) : undefined;
  if (part?.found) return { url: project.repository.sourceUrl(path, { line: part.line }) };
  const source = project.repository.sourceUrl(path);
  return { url: source && source + (fragment && `#${encodeURIComponent(fragment.toWellFormed())}`) };
}

/** folio generates an index and a glossary beside its clusters. The site has its own of each. */
function standInFor({ routes, vocabulary }: Model, path: string, fragment: string): string | undefined {
  if (routes.routeOf(folderOf(path)) === undefined) return undefined;
  if (nameOf(path) === 'index.html') return routes.urlOf(folderOf(path));
  const defined = vocabulary?.terms.filter(({ definition }) => definition) ?? [];
  if (nameOf(path) !== 'glossary.html' || defined.length === 0) return undefined;
  return routes.href(`${GENERATED}glossary/`, defined.some(({ anchor }) => anchor === fragment) ? fragment : '');
}
