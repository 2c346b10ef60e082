import { ancestorsOf, joinPath } from '../../discover/paths.ts';
import { findFrontMatter } from '../../markdown/front-matter.ts';
import type { DocumentKind } from '../../model/document.ts';
import type { AdapterContext } from '../adapter.ts';
import { kindOfType } from '../markdown/declared-type.ts';

/** The names of the folders that hold a file, nearest first. The project's own counts, since it may be `docs/adr`. */
export function folderNamesOf(path: string, { policy }: AdapterContext): string[] {
  return [policy.projectName, ...path.split('/').slice(0, -1)].reverse();
}

/** A skill's own files are its references, whatever they are called. */
export function isInSkill(path: string, context: AdapterContext): boolean {
  return ancestorsOf(path).some((folder) => folder !== '' && context.exists(joinPath(folder, 'SKILL.md')));
}

/** The kind that the front matter declares, found without parsing it, as a probe must. */
export function declaredKindOf(text: string): DocumentKind | undefined {
  const block = text.slice(0, findFrontMatter(text)?.span.end ?? 0);
  const [, type = ''] =
    /^(?:folio-)?doc[-_]?type *[:=] *["']?([\w-]+)/im.exec(block) ??
    /^type *[:=] *["']?([\w-]+)["']? *(?:#.*)?$/im.exec(block) ??
    [];
  return kindOfType(type);
}
