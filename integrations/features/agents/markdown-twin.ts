import { memoize } from '../../core/collections.ts';
import { policyOf } from '../../core/formats/policy.ts';
import type { Document } from '../../core/model/document.ts';
import type { Model } from '../../core/model/model.ts';
import { twinPathOf } from '../../core/model/routes.ts';
import { addressOf } from '../../core/render/addresses.ts';
import { madeAhead } from '../../core/render/ahead.ts';
import { markdownOf } from '../../core/render/tree-job.ts';
import { syntaxOf } from '../../core/syntax/index.ts';
import { withAddresses } from '../../core/syntax/markdown/rewrite.ts';
import type { Link } from '../../core/syntax/outline.ts';
import { safeTreesOf } from '../../core/syntax/safe-trees.ts';
import type { Readdress } from '../../core/syntax/syntax.ts';
import { interfaceMarkdownOf } from '../interfaces/index.ts';
import { skillFilesOf, skillsOf } from '../skills/index.ts';
import { shownFrontMatterOf } from './shown-front-matter.ts';

/** With the origin where it is known, and with nothing that would end a Markdown link. */
export function absoluteUrl({ routes }: Model, url: string): string {
  return ((url.startsWith('/') && routes.origin) || '') + url.replaceAll('(', '%28').replaceAll(')', '%29');
}

/** A document as Markdown. The twin does not lie where the source does, so its relative links are replaced. */
export async function markdownTwinOf(model: Model, document: Document): Promise<string> {
  if (document.interface) return interfaceMarkdownOf(model, document);
  const readdress: Readdress = (link) => twinUrlOf(model, document, link);
  const [syntax, settings] = [syntaxOf(document), { ...policyOf(model.project).markdown, dialect: document.dialect }];
  if (isKeptAsWritten(model, document)) return withAddresses(document, readdress);
  const frontMatter = shownFrontMatterOf(model, document);
  const ofTree = async (): Promise<string | undefined> => {
    const made = await madeAhead(document);
    if (made) return made.markdown;
    const trees = await safeTreesOf({ text: document.text, syntax: document.syntax, markdown: settings });
    return markdownOf(trees, document, readdress);
  };
  const body =
    (needsTree(document) ? await ofTree() : undefined) ?? (await syntax.toMarkdown?.(document, readdress, settings));
  return frontMatter + (body ?? '');
}

/** How a twin's links are replaced, where it may be written from the document's tree. */
export function treeReaddressingOf(model: Model, document: Document): Readdress | undefined {
  if (document.interface || isKeptAsWritten(model, document) || !needsTree(document)) return undefined;
  return (link) => twinUrlOf(model, document, link);
}

const needsTree = (document: Document): boolean => !!document.dialect || !syntaxOf(document).toMarkdown;

/** An agent that is given a skill's file must get what it would have installed. */
const isKeptAsWritten = (model: Model, document: Document): boolean =>
  syntaxOf(document).isProse && filesOfSkills(model).has(document.path);

const filesOfSkills = memoize(
  (model: Model) => new Set(skillsOf(model).flatMap((skill) => skillFilesOf(model, skill).map(({ path }) => path))),
);

/** Nothing where the link may stay as it is written. */
function twinUrlOf(model: Model, from: Document, link: Pick<Link, 'href' | 'role'>): string | undefined {
  const target = model.resolveLink(from, link.href);
  if (target.kind === 'external' || link.href.startsWith('#') || link.href === '') return undefined;
  const isTwin = target.kind === 'document' && link.role !== 'image';
  const url = isTwin
    ? model.routes.href(twinPathOf(model, target.document), target.anchor)
    : addressOf(model, from, link).url;
  return url && !url.startsWith('data:') ? absoluteUrl(model, url) : undefined;
}
