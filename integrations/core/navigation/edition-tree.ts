import { memoize } from '../collections.ts';
import { isUnder } from '../discover/paths.ts';
import type { Document } from '../model/document.ts';
import { isInVersion, type Viewpoint, viewpointKey, viewpointOf } from '../model/edition.ts';
import type { Model } from '../model/model.ts';
import type { Url } from '../places.ts';
import { type DocumentTree, documentTree } from './document-tree.ts';
import { adopt, flatten, type NavNode, type Subject } from './subject.ts';

/** The id of the notice that a page shows to those who wanted it in another language. */
export const untranslatedId = (language: string): string => `sf-not-in-${language}`;

/** A folder's page has the version and the language that all its documents share. */
export function viewpointAt(model: Model, subject: Subject): Viewpoint {
  if ('document' in subject) return viewpointOf(subject.document);
  if ('page' in subject) return viewpointOf(subject.page.repeats?.[0] ?? {});
  if (!('folder' in subject) || !treesOf(model)) return {};
  const [first, ...rest] = model.documents.filter(({ path }) => isUnder(subject.folder, path)).map(viewpointOf);
  const shared = (key: keyof Viewpoint): string | undefined =>
    rest.every((other) => other[key] === first?.[key]) ? first?.[key] : undefined;
  return { version: shared('version'), language: shared('language') };
}

const treesOf = memoize(({ documents }: Model) =>
  documents.some(({ edition }) => edition) ? new Map<string, DocumentTree>() : undefined,
);

/** The navigation with one version of each text, and each page in one language. A translation takes its source's place. */
export function editionTree(model: Model, viewpoint: Viewpoint): DocumentTree {
  const [trees, key] = [treesOf(model), viewpointKey(viewpoint)];
  if (!trees) return documentTree(model);
  const tree = trees.get(key) ?? narrowed(model, viewpoint);
  trees.set(key, tree);
  return tree;
}

const holdsEdition = ({ document, children }: NavNode): boolean =>
  Boolean(document?.edition?.version ?? document?.edition?.language) || children.some(holdsEdition);

function narrowed(model: Model, { version, language }: Viewpoint): DocumentTree {
  const whole = documentTree(model);
  const copies = new Map<NavNode, NavNode>();
  const translated = new Map<string, NavNode>();

  const hasOwnPlace = (document: Document, isWrittenForLanguage: boolean): boolean => {
    const { language: own, source } = document.edition ?? {};
    return (
      isInVersion(document, version) && (!own || (own === language && (isWrittenForLanguage || source === undefined)))
    );
  };
  const fallbackUrl = ({ url, document }: NavNode): Url =>
    language && document && !document.edition?.language ? `${url}#${untranslatedId(language)}` : url;

  const speaksLanguage = ({ document, children }: NavNode): boolean =>
    document ? document.edition?.language === language : children.some(speaksLanguage);

  const copyOf = (node: NavNode, isWrittenForLanguage = false): NavNode[] => {
    // A navigation that was written for the reader's language stands in for those of the others.
    const written = language ? node.children.filter((child) => child.isEdition && speaksLanguage(child)) : [];
    const kept = node.children
      .filter((child) => written.length === 0 || !child.isEdition || written.includes(child))
      .flatMap((child) => copyOf(child, isWrittenForLanguage || written.includes(child)));
    const isSole = kept.filter(({ isEdition }) => isEdition).length === 1;
    const children = kept.flatMap((child) => (isSole && child.isEdition ? child.children : [child]));
    if (node.hasNoPage) {
      const first = children.find(({ isAside }) => !isAside);
      if (!first || (node.isEdition && holdsEdition(node) && !children.some(holdsEdition))) return [];
      // A folder that is all that is left of a group adds nothing to it.
      const isMereFolder = children.length === 1 && !first.document && !first.hasNoPage;
      return [adopt({ ...node, url: first.url }, isMereFolder ? first.children : children)];
    }
    const document = node.document && hasOwnPlace(node.document, isWrittenForLanguage) ? node.document : undefined;
    const [only] = children;
    if (!document && node !== whole.root) {
      if (!only && (node.document || node.children.length > 0)) return [];
      // A group of versions, of which one is left.
      if (only && children.length === 1 && node.children.length > 1) {
        if (only.children.length > 0) only.label = node.label;
        copies.set(node, only);
        return [only];
      }
    }
    const translation = model.byPath.get((language && document?.edition?.translations?.[language]) ?? '');
    const copy: NavNode = translation
      ? { ...node, label: translation.title, url: model.routes.urlOf(translation.path), document: translation }
      : { ...node, url: fallbackUrl({ ...node, document }), document };
    copies.set(node, copy);
    if (translation) translated.set(translation.path, copy);
    return [adopt(copy, children)];
  };

  const [root = whole.root] = copyOf(whole.root);
  // What is not shown keeps its node, so that a folder's page still lists what it holds.
  const byPath = new Map(Array.from(whole.byPath, ([path, node]) => [path, copies.get(node) ?? node]));
  const sequence = flatten(root).filter(({ document }) => document);
  return {
    ...whole,
    root,
    byPath: new Map([...byPath, ...translated]),
    sequence,
    placeInSequence: new Map(sequence.map((node, place) => [node, place])),
  };
}
