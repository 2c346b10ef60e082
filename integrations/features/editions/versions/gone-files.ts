import { groupBy } from '../../../core/collections.ts';
import { rulingOn } from '../../../core/discover/privacy.ts';
import { standingsOf } from '../../../core/model/audience.ts';
import type { Problem } from '../../../core/model/finding.ts';
import type { Model } from '../../../core/model/model.ts';
import type { NotRun } from '../../../core/report/not-run.ts';
import { counted } from '../../../core/report/standings.ts';
import { FILE_START } from '../../../core/span.ts';
import { hidingPlaceOf } from './hidden-moves.ts';
import { fateOf, HIDDEN_HERE } from './rule.ts';

/** The files that only this work tree knows to withhold. Each is reported at the ignored file, which no site names. */
export function* hiddenOnlyHere({ project, leftOut, documents, resolveLink }: Model): Generator<Problem> {
  if (!project.isFrozen) return;
  const linked = documents
    .filter(({ path }) => project.isFrozen?.(path))
    .flatMap((from) => from.links.map(({ href }) => resolveLink(from, href)))
    .flatMap((target) => ('path' in target ? target.path : []));
  for (const path of new Set([...leftOut.map((one) => one.path), ...linked])) {
    if (!project.isFrozen(path) || rulingOn(project, path) !== HIDDEN_HERE) continue;
    const [fate, file] = [fateOf(project, path), hidingPlaceOf(project, path)];
    if (!fate || !file) continue;
    yield {
      code: 'version-file-hidden',
      subject: path,
      file,
      span: FILE_START,
      message: `This ignored file seems to be ${fate.then} of the version "${fate.version}". It is withheld here, but a clone cannot know of the move, and would publish it.`,
      hint: `Name ${fate.then} under "exclude" in the config.`,
    };
  }
}

/** A clone cannot tell a page that was deleted from one that was moved out of git's sight. */
export function gonePagesIn(model: Model): NotRun[] {
  const { project, documents } = model;
  const gone = documents.flatMap(({ path }) => {
    const fate = fateOf(project, path);
    return fate?.isGone && standingsOf(model).get(path)?.visibility === 'public' ? [fate] : [];
  });
  return Array.from(
    groupBy(gone, ({ version }) => version),
    ([version, fates]) => ({
      what: `the check that version ${version} has no page that was made private`,
      why: `It publishes ${counted(
        'gone from the repository',
        fates.map(({ then }) => then),
      )}. Name a private one under "exclude".`,
    }),
  );
}
