import { groupBy, sortBy } from '../../../core/collections.ts';
import { ancestorsOf, folderOf, isUnder, nameOf, stemOf } from '../../../core/discover/paths.ts';
import type { Project } from '../../../core/discover/project.ts';
import type { ProseFormat, ReadingContext, SurveyContext, Surveyed } from '../../../core/formats/format.ts';
import { folderNamesOf } from '../../../core/formats/place.ts';
import type { Series } from '../../../core/model/document.ts';
import { isProse } from '../../../core/syntax/index.ts';
import { isInSkill } from '../../skills/index.ts';
import { depthOfRfcs, LOG_FOLDER, RFC_FOLDER } from '../format/names.ts';
import { type Member, membersAmong, unpadded } from './members.ts';
import { guessShape, shapeOf } from './shape.ts';

interface Found {
  folder: string;
  series: Series;
  members: Member[];
}

/** How many levels of groups a series may have below its folder. */
const DEPTH = 2;

/** Finds each series once for the whole project, so that no record has to list or read its siblings. */
export const survey: ProseFormat['survey'] = {
  run: surveySeries,
  concerns: (paths) => membersAmong(paths.filter(isProse)).map(({ path }) => path),
};

async function surveySeries(
  all: readonly string[],
  context: SurveyContext,
  project: Project,
): Promise<Map<string, Surveyed>> {
  const paths = all.filter(isProse);
  const settings = sortBy(
    Object.entries(project.config.series).map(([folder, rule]) => ({ folder: project.pathFromConfig(folder), rule })),
    ({ folder }) => folder,
  ).reverse();
  const settingFor = (path: string) => settings.find(({ folder }) => isUnder(folder, path));
  const members = groupBy(
    membersAmong(paths).filter(({ path }) => !isInSkill(path, context)),
    ({ path }) => settingFor(path),
  );

  const configured: Found[] = [];
  for (const setting of settings) {
    const { folder, rule } = setting;
    const own = withoutExtraPages(members.get(setting) ?? [], folder);
    if (!rule || own.length === 0) continue;
    const { series } = await shapeOf(folder, own, context);
    const { prefix = series.prefix, name, of } = rule === true ? {} : rule;
    const isProposal = of ? of === 'proposals' : prefix !== 'ADR';
    configured.push({ folder, members: own, series: { ...series, prefix, name, isProposal } });
  }
  const { guessed, known } = await byShape(members.get(undefined) ?? [], context);
  const copies = copiesAmong(guessed, configured);

  const surveyed = new Map<string, Surveyed>();
  for (const { path, log } of groupedRfcs(members.get(undefined) ?? [], context)) surveyed.set(path, { rfcLog: log });
  for (const { path, prefix } of known) surveyed.set(path, { ...surveyed.get(path), seriesAround: prefix });
  for (const path of paths) if (settingFor(path)?.rule === false) surveyed.set(path, { record: false });
  for (const found of [...configured, ...guessed]) {
    for (const { path, place, digits, slug } of found.members) {
      const record = {
        series: found.series,
        log: found.folder,
        ...(/^\d+$/.test(digits) ? { number: Number(digits) } : { code: digits }),
        slug,
        ownsFolder: place !== path,
      };
      surveyed.set(path, { record: !copies.has(found) && record });
    }
  }
  return surveyed;
}

/** From the top down, so that a series takes in its groups. `known` are named as records are that need no survey. */
async function byShape(
  members: readonly Member[],
  context: SurveyContext,
): Promise<{ guessed: Found[]; known: Member[] }> {
  const below = groupBy(
    members.flatMap((member) =>
      ancestorsOf(member.place)
        .slice(0, DEPTH + 1)
        .map((folder) => ({ folder, member })),
    ),
    ({ folder }) => folder,
  );
  const taken = new Set<string>();
  const isFree = ({ place }: Member): boolean => ![place, ...ancestorsOf(place)].some((each) => taken.has(each));
  const known: Member[] = [];
  const guessed: Found[] = [];
  for (const [folder, entries] of sortBy(below, ([folder]) => folder)) {
    const free = entries
      .map(({ member }) => member)
      .filter((member) => isFree(member) && !isInKnownLog(member, context));
    const all = withoutOwnRuns(withoutExtraPages(free, folder), folder);
    const direct = all.filter(({ place }) => folderOf(place) === folder);
    if (all.length === 0) continue;
    const whole = await guessShape(folder, all, context);
    // Only a folder that is named for a series, or that has its records, speaks for the folders below it.
    const own =
      direct.length === all.length ? whole : direct.length ? await guessShape(folder, direct, context) : undefined;
    const isWhole = folder !== '' && whole?.isSeries && (whole.isNamed || own?.isSeries) && isOneRun(all);
    const shape = isWhole ? whole : own;
    for (const member of direct) if (own?.known && member.prefix === own.known) known.push(member);
    if (!shape?.isSeries) continue;
    const found = { folder, series: shape.series, members: isWhole ? all : direct };
    for (const { place } of found.members) taken.add(place);
    guessed.push(found);
  }
  return { guessed, known };
}

/** The groups below a folder of RFCs are one log, where they share one run of numbers. */
function groupedRfcs(members: readonly Member[], context: ReadingContext): { path: string; log: string }[] {
  const logOf = ({ place }: Member): string | undefined =>
    ancestorsOf(place)[depthOfRfcs(folderNamesOf(place, context))];
  return [...groupBy(members, logOf)].flatMap(([log, inside]) =>
    log !== undefined && isOneRun(inside)
      ? inside.flatMap(({ path, place }) => (folderOf(place) === log ? [] : { path, log }))
      : [],
  );
}

/** A subfolder that uses the folder's numbers again is a series of its own, or a translation. */
function withoutOwnRuns(members: readonly Member[], folder: string): Member[] {
  const groups = groupBy(members, ({ place }) => folderOf(place));
  const used = new Set(groups.get(folder)?.map(unpadded));
  return [...groups].flatMap(([group, inside]) =>
    group !== folder && inside.filter((member) => used.has(unpadded(member))).length * 2 > inside.length ? [] : inside,
  );
}

/** Groups that each count from 1 are several series, and a translation repeats every number. */
function isOneRun(members: readonly Member[]): boolean {
  const foldersByNumber = groupBy(members, unpadded);
  const shared = [...foldersByNumber.values()].filter(
    (same) => new Set(same.map(({ place }) => folderOf(place))).size > 1,
  );
  return shared.length <= foldersByNumber.size / 5;
}

function isInKnownLog({ place }: Member, context: ReadingContext): boolean {
  return folderNamesOf(place, context)
    .slice(0, 2)
    .some((name) => LOG_FOLDER.test(name) || RFC_FOLDER.test(name));
}

/** The numbered files in a record's own folder are its parts. */
function withoutExtraPages(members: readonly Member[], folder: string): Member[] {
  const places = new Set(members.map(({ place }) => place).filter((place) => place !== folder));
  return members.filter(({ place }) => place !== folder && !ancestorsOf(place).some((above) => places.has(above)));
}

/** A site often holds a generated copy of each record. The folder nearest the top is the source. */
function copiesAmong(guessed: readonly Found[], configured: readonly Found[]): Set<Found> {
  const keyOf = ({ series }: Found, { path, place }: Member): string =>
    `${series.prefix} ${place === path ? stemOf(path) : nameOf(place)}`;
  const seen = new Set(configured.flatMap((found) => found.members.map((member) => keyOf(found, member))));
  const copies = new Set<Found>();
  for (const found of guessed.toSorted((a, b) => ancestorsOf(a.folder).length - ancestorsOf(b.folder).length)) {
    const keys = found.members.map((member) => keyOf(found, member));
    const hasTitles = found.members.every(({ slug }) => slug);
    if (hasTitles && keys.every((key) => seen.has(key))) copies.add(found);
    for (const key of keys) seen.add(key);
  }
  return copies;
}
