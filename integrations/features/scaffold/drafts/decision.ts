import { h } from 'hastscript';
import { naturalKey, sortBy } from '../../../core/collections.ts';
import { readText } from '../../../core/discover/files.ts';
import { folderOf, isUnder, joinPath, nameOf, relativePath, stemOf } from '../../../core/discover/paths.ts';
import { isTemplate } from '../../../core/formats/metadata.ts';
import type { Document } from '../../../core/model/document.ts';
import type { Model } from '../../../core/model/model.ts';
import { escapeMarkdown } from '../../../core/text.ts';
import { followsFolio, specPathOf } from '../../spec-folder/index.ts';
import { sidecarDraft } from './decision-sidecar.ts';
import { decisionText } from './decision-text.ts';
import { commonest, type Draft, type DraftRequest, firstFolder, ownStem, slugOfTitle } from './draft.ts';
import { folioPage } from './folio-page.ts';

const USUAL_LOGS = ['docs/decisions', 'docs/adr', 'doc/adr', 'docs/architecture/decisions', 'decisions', 'adr'];
const DATED_NAME = /^(?:19|20)\d\d(-?)\d\d\1\d\d(?=\D)/;
const NUMBERED_NAME = /^([a-z]{2,5}[-_ ]?)?(\d{1,6})(?!\d)(.?)/i;

/** A record that owns a folder is in the log above it. */
const logOf = ({ path, scope, markup }: Document): string => (markup ? folderOf(path) : scope);

/** A series may group its records in subfolders. */
const isInLog = (record: Document, folder: string): boolean =>
  logOf(record) === folder ||
  (Boolean(record.series?.isProposal) && logOf(record) !== '' && isUnder(logOf(record), folder));

/** The file, or the folder that it stands for. */
function placeOf(record: Document): string {
  const [{ path }, folder] = [record, folderOf(record.path)];
  const isNumbered = (name: string): boolean => NUMBERED_NAME.test(name);
  const standsForFolder =
    stemOf(path) === nameOf(folder) ||
    /^(readme|_?index)\b/i.test(stemOf(path)) ||
    (!isNumbered(stemOf(path)) && isNumbered(nameOf(folder)));
  return folder !== logOf(record) && standsForFolder ? folder : path;
}

/** The next record of a log, named and laid out like the ones that are there. */
export function draftDecision(model: Model, request: DraftRequest): Draft {
  const { folder } = request;
  const records = model.documents.filter(({ kind }) => kind === 'adr');
  // A new log takes after the other decisions, and never after a series of proposals.
  const isNewLog = folder !== undefined && !records.some((record) => isInLog(record, folder));
  return nextRecord(model, request, isNewLog ? records.filter(({ series }) => !series?.isProposal) : records);
}

/** The next record of a proposal series, or the first of a new one. */
export function draftProposal(model: Model, request: DraftRequest): Draft {
  const proposals = model.documents.filter(({ kind, series }) => kind === 'adr' && series?.isProposal);
  if (proposals.length > 0) return nextRecord(model, request, proposals);
  const { title, day, folder = 'proposals' } = request;
  const { name, number = 1 } = nextName('0001-title', model.project.files.namesIn(folder), request);
  const series = { prefix: 'Proposal', isProposal: true, separator: '-', width: 4 };
  const sections = ['Summary', 'Motivation', 'Proposal', 'Alternatives'].map((heading) => `\n## ${heading}\n`);
  return {
    path: joinPath(folder, `${name}.md`),
    text: `# ${escapeMarkdown(title)}\n\n- Status: Draft\n- Created: ${day}\n${sections.join('')}`,
    surveyed: { record: { series, number, slug: name, log: folder, ownsFolder: false } },
  };
}

/** A template in the log, or beside it with a blank number, which that of a pull request lacks. */
function templateOf({ documents }: Model, log: string): Document | undefined {
  const templates = documents.filter(({ path, kind }) => kind !== 'adr' && isTemplate(path));
  const isBlankIn =
    (folder: string) =>
    ({ path }: Document): boolean =>
      isUnder(folder, path) &&
      /^(?:[a-z]+[-_])?(?:0+|n{3,}|x{3,})[-_][^/]*(?:\/readme\.\w+)?$/i.test(relativePath(folder, path));
  return (
    templates.find(isBlankIn(log)) ??
    templates.find(
      ({ path }) =>
        folderOf(path) === log && /^(?:[a-z]+[-_])?template$/i.test(stemOf(path)) && !/^issue/i.test(stemOf(path)),
    ) ??
    templates.find(isBlankIn(folderOf(log)))
  );
}

function nextRecord(model: Model, request: DraftRequest, all: readonly Document[]): Draft {
  const folder = request.folder ?? commonest(all.map(logOf)) ?? emptyLog(model);
  const own = all.filter((record) => isInLog(record, folder));
  const records = sortBy(own.length ? own : all, (record) => naturalKey(record.definitions[0]?.id ?? record.path));
  // A hexadecimal id, such as `EE`, shows no pattern for the next name.
  const latest = records.findLast(({ path }) => !/^\d*[A-F][\dA-F]*$/.test(stemOf(path))) ?? records.at(-1);
  const place = latest && placeOf(latest);
  const pattern = latest && place ? relativePath(folderOf(place), latest.path) : '0001-title.md';
  const ending = /(\/[^/]+)?\.\w+$/.exec(pattern)?.[0] ?? '.md';
  // A series numbers its records across all of its groups.
  const groups = new Set([folder, ...own.map((record) => folderOf(placeOf(record)))]);
  const taken = [...groups].flatMap((group) => model.project.files.namesIn(group));
  const { name, number } = nextName(pattern.slice(0, -ending.length), taken, request);
  const group =
    request.folder ??
    (latest?.series?.isProposal ? commonest(own.map((record) => folderOf(placeOf(record)))) : undefined);
  const path = joinPath(group ?? folder, name + ending.replace(`/${nameOf(place ?? '')}.`, `/${name}.`));
  if (!latest?.markup) {
    const sidecar = latest && sidecarDraft(model, records, path, { ...request, number });
    const series = own.length ? latest?.series : undefined;
    const ownsFolder = ending.startsWith('/');
    const surveyed = series && number ? { record: { series, number, slug: name, log: folder, ownsFolder } } : undefined;
    const template = templateOf(model, own[0] ? logOf(own[0]) : folder);
    return { path, text: decisionText(records, { ...request, number, template }, Boolean(sidecar)), sidecar, surveyed };
  }

  const id = String(number ?? 1).padStart(4, '0');
  return folioPage({
    path,
    title: `ADR-${id}: ${request.title}`,
    metas: { 'doc-type': 'adr', status: 'proposed', 'adr-id': id, 'adr-date': request.day },
    sections: Object.fromEntries(
      ['Context', 'Decision', 'Consequences', 'Alternatives', 'Trace'].map((heading) => [heading, [h('p')]]),
    ),
  });
}

function emptyLog(model: Model): string {
  const { files, name, isCheckout } = model.project;
  const specPath = specPathOf(model.project);
  const configured = readText(files, '.adr-dir')?.trim();
  if (configured) return joinPath(configured);
  if (!isCheckout && /^(adrs?|decisions)$/i.test(name)) return '';
  const beside = joinPath(folderOf(specPath), 'decisions');
  return firstFolder(model, [beside, ...USUAL_LOGS]) ?? (followsFolio(model.project) ? beside : 'docs/decisions');
}

/** Numbers come from every name in the folder, since a draft or an excluded file holds its number too. */
function nextName(
  pattern: string,
  taken: readonly string[],
  { title, day }: DraftRequest,
): { name: string; number?: number } {
  const slug = slugOfTitle(title);
  const dated = DATED_NAME.exec(pattern);
  if (dated) return { name: `${day.replaceAll('-', dated[1] ?? '')}-${slug}` };
  const [, prefix = '', digits, separator] = NUMBERED_NAME.exec(nameOf(pattern)) ?? [];
  if (!digits) return { name: ownStem(slug, 'decision') };
  const used = taken.map((name) => (DATED_NAME.test(name) ? 0 : Number(NUMBERED_NAME.exec(name)?.[2] ?? 0)));
  const number = used.reduce((most, each) => Math.max(most, each), 0) + 1;
  const start = prefix + String(number).padStart(digits.length, '0');
  return {
    name: separator ? `${start}${separator === '_' ? `_${slug.replaceAll('-', '_')}` : `-${slug}`}` : start,
    number,
  };
}
