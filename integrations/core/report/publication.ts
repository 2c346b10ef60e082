import { groupBy, sortBy } from '../collections.ts';
import { filesUnder } from '../discover/files.ts';
import { folderOf } from '../discover/paths.ts';
import { whyWithheld } from '../discover/privacy.ts';
import { allKinds, kindOf } from '../model/kinds.ts';
import type { Model } from '../model/model.ts';
import type { ProjectPath } from '../places.ts';
import { linkedFilesOf, whyNotShown } from '../render/published-files.ts';
import { plural } from '../text.ts';
import { leftOutLines, leftOutOf } from './left-out.ts';
import { oneLine } from './one-line.ts';
import { counted, describeStandings } from './standings.ts';

/** What a site holds and what it leaves out, as lines for a person. */
export function describePublication(model: Model): string[] {
  const { documents, project } = model;
  const byKind = groupBy(documents, ({ kind }) => kind);
  const counts = allKinds().flatMap(({ name, noun }) =>
    byKind.has(name) ? plural(byKind.get(name)?.length ?? 0, noun) : [],
  );
  return [
    documents.length
      ? `Found ${plural(documents.length, 'document')}: ${counts.join(', ')}.`
      : 'Found no documents. Add a Markdown file, or run "specfolio init".',
    ...leftOutLines(leftOutOf(model)),
    ...describeStandings(model, 'did not'),
    ...describeWithheld(model),
    ...(project.repository.failure()?.cause === 'no-repository'
      ? ['Pages have no last-updated dates, because the project is not in a git repository.']
      : []),
    ...(project.repository.isShallow()
      ? ['Pages have no last-updated dates, because this clone is shallow. Fetch the whole history to get them.']
      : []),
  ];
}

/** How many pages and other files of the project a site holds, by top folder. */
export function describePublished(pages: readonly ProjectPath[], files: readonly ProjectPath[]): string[] {
  const topOf = (path: ProjectPath): string => (path.includes('/') ? `${path.split('/')[0]}/` : './');
  const [pagesIn, filesIn] = [groupBy(pages, topOf), groupBy(files, topOf)];
  const counts = (own?: readonly string[], other?: readonly string[]): string =>
    [own && plural(own.length, 'page'), other && plural(other.length, 'other file')].filter(Boolean).join(' and ');
  const tops = sortBy(new Set([...pagesIn.keys(), ...filesIn.keys()]), (top) => top);
  const width = Math.max(0, ...tops.map(({ length }) => length));
  return [
    `Published ${counts(pages, files)} of the project. "specfolio explain <path>" says why for any file.`,
    ...tops.map((top) => `  ${oneLine(top).padEnd(width)}  ${counts(pagesIn.get(top), filesIn.get(top))}`),
  ];
}

/** The linked files, and those in a document's own folder, that have no copy in the site. */
function describeWithheld(model: Model): string[] {
  const { documents, leftOut, project } = model;
  const owned = documents.flatMap((one) => (kindOf(one).isFolder ? filesUnder(project.files, folderOf(one.path)) : []));
  const reasons = new Map([
    ...owned.map((path) => [path, whyWithheld(model, path, 'copy')?.reason] as const),
    ...linkedFilesOf(model).map((path) => [path, whyNotShown(model, path)?.reason] as const),
  ]);
  for (const { path } of [...documents, ...leftOut]) reasons.delete(path);
  return Array.from(groupBy(reasons.keys(), (path) => reasons.get(path))).flatMap(([reason, paths]) =>
    reason ? [`Withheld ${counted(reason, paths)}`] : [],
  );
}
