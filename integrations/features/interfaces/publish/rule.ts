import { groupBy, memoize } from '../../../core/collections.ts';
import { ancestorsOf, folderOf } from '../../../core/discover/paths.ts';
import type { Project, Rule } from '../../../core/discover/project.ts';
import type { Ruling } from '../../../core/discover/ruling.ts';
import { whyUntracked } from '../../../core/discover/secrets.ts';
import { type OnDemand, pathsNamedInConfig } from '../../../core/model/audience.ts';
import type { Document } from '../../../core/model/document.ts';
import type { Model } from '../../../core/model/model.ts';
import type { NavEntry } from '../../../core/model/presentation.ts';
import type { ProjectPath } from '../../../core/places.ts';
import { interfacesOf } from '../model/interfaces.ts';
import { mayBeSchemaFile } from '../read/find.ts';
import { namedBy } from '../settings.ts';
import { unnamedSchemaData } from './unnamed.ts';

const NAMED = '"interfaces" in the config names it';

/** To name a schema has it read, wherever it lies. */
export const namedSchemas: Rule = (project, path) =>
  mayBeSchemaFile(path) && namedBy(project)(path)
    ? { effect: 'public', isIncluded: true, group: 'schemas', reason: NAMED, hint: '' }
    : undefined;

const outwardReferences = memoize((model: Model) =>
  groupBy(
    interfacesOf(model)
      .references()
      .filter(({ file, target }) => target && target.file !== file),
    ({ file }) => file,
  ),
);

const pathsIn = (entries: readonly NavEntry[] = []): (string | undefined)[] =>
  entries.flatMap(({ path, children }) => [path, ...pathsIn(children)]);

const UNUSED: Ruling = {
  effect: 'aside',
  group: 'schemas that no page uses',
  reason: 'a schema is published only where it is asked for',
  hint: 'Link to it from a published page, or name it under "interfaces" in the config.',
};

/** The ways in which tools mark an operation or a field as not for the public. */
const KEEPS_BACK = /^x-(?:[\w-]+-)?(?:internal|excluded?|hidden|private|ignore)(?:-only)?$/i;
const RESTRICTED = /\(google\.api\.\w+_visibility\)/;

function markIn(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    const mark = KEEPS_BACK.test(key) && (inner === true || inner === 'true') ? key : markIn(inner);
    if (mark) return mark;
  }
  return undefined;
}

/** Whether a file marks a part as not for the public, so that no copy of it may be served either. */
export const keepsPartsBack = (project: Project, path: ProjectPath): boolean =>
  markIn(unnamedSchemaData(project, path, /\bx-/i)) !== undefined;

/** Other parts refer to a marked one, and the file itself is served, so it cannot be published in part (REQ-API-004). */
const rulingOnMarks = memoize(({ path, text, interface: file }: Document): Ruling | undefined => {
  const mark = file?.format === 'protobuf' ? RESTRICTED.exec(text)?.[0] : markIn(file?.data);
  if (!mark) return undefined;
  return {
    effect: 'aside',
    isFinal: true,
    group: 'schemas with parts that are kept back',
    reason: `it marks a part with "${mark}"`,
    stated: { file: path, words: mark },
    hint: 'Publish a copy without those parts, or name the file under "interfaces" in the config to publish all of it.',
  };
});

export const onDemand: OnDemand = {
  rulingOn: (project, document) => (!namedBy(project)(document.path) && rulingOnMarks(document)) || UNUSED,
  wantedIn({ project, presentation }, published) {
    const inNavigation = new Set(pathsIn(presentation?.plan?.entries));
    const named = new Set(pathsNamedInConfig(project));
    const specs = published.filter(({ kind, path }) => kind === 'spec' && folderOf(path) !== '');
    const beside = new Map(specs.map(({ path }) => [folderOf(path), path]));
    // A page that only its key words make a spec may lie at the top of all the docs, and says nothing of those below.
    const above = new Map(specs.flatMap((one) => (one.isSpecByKeyWords ? [] : [[folderOf(one.path), one.path]])));
    return ({ path }) => {
      if (namedBy(project)(path)) return NAMED;
      if (named.has(path)) return 'the config names it';
      if (inNavigation.has(path)) return 'the navigation of the project’s generator names it';
      const spec = beside.get(folderOf(path)) ?? above.get(ancestorsOf(path).find((up) => above.has(up)) ?? '');
      return spec && !whyUntracked(project.files, path) ? `it lies in the folder of the spec ${spec}` : undefined;
    };
  },
  referredFrom: (model, { path }) =>
    (outwardReferences(model).get(path) ?? []).flatMap(({ target }) => model.byPath.get(target?.file ?? '') ?? []),
};
