import { groupBy } from '../collections.ts';
import { ancestorsOf } from '../discover/paths.ts';
import { standingsOf } from '../model/audience.ts';
import type { Model } from '../model/model.ts';
import { plural } from '../text.ts';
import { oneLine } from './one-line.ts';

const MOST_NAMED = 3;

/** The documents that were checked and are not public, or not at the address that their path suggests. */
export function describeStandings(model: Model, tense: 'did not' | 'would not'): string[] {
  return [...describeHidden(model, tense), ...describeDisplaced(model)].map(oneLine);
}

function describeHidden(model: Model, tense: string): string[] {
  const hidden = [...standingsOf(model)].filter(([, { visibility }]) => visibility !== 'public');
  return Array.from(
    groupBy(hidden, ([, { visibility, ruling }]) => (visibility === 'unlisted' ? visibility : ruling?.group)),
    ([group = '', entries]) => {
      const paths = entries.map(([path]) => path);
      return group === 'unlisted'
        ? `Unlisted ${counted('reached by URL alone', paths)}`
        : `Checked but ${tense} publish ${counted(group, paths)}`;
    },
  );
}

function describeDisplaced(model: Model): string[] {
  const { routes, documents } = model;
  const shown = documents
    .map(({ path }) => path)
    .filter((path) => standingsOf(model).get(path)?.visibility !== 'withheld');
  const displaced = [...new Set(shown.flatMap((path) => [path, ...ancestorsOf(path)]))].filter(routes.isDisplaced);
  const lines = displaced.slice(0, MOST_NAMED).map((path) => {
    const taker = routes.rivalOf(path) ?? 'another page';
    return `${path} is at ${routes.urlOf(path)}, because ${taker} has the address that it would have. Rename one of them for a plain address.`;
  });
  const more = displaced.length - lines.length;
  return more > 0
    ? [...lines, `The same holds for ${more} more. "specfolio explain <path>" gives each address.`]
    : lines;
}

export function counted(reason: string, paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ', …' : '';
  return `${plural(paths.length, 'file')} (${reason}): ${paths.slice(0, MOST_NAMED).join(', ')}${more}`;
}
