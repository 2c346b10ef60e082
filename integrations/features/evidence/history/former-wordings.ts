import { groupBy } from '../../../core/collections.ts';
import type { Observing } from '../../../core/feature.ts';
import type { Definition } from '../../../core/model/definition.ts';
import type { Defined } from '../../../core/model/ids.ts';
import { fullWordingOf } from '../../requirements/index.ts';
import type { Evidence, FormerWording } from '../evidence.ts';
import { lastEditsOf, UNCOMMITTED } from './last-edits.ts';
import type { Past } from './past.ts';

const MOST_ROUNDS = 50;

/**
 * Compares each cited requirement with its wording in the last commit that edited the code that cites it.
 * Comparing trees, not dates, holds across merges, rebases and commits within one second.
 */
export async function formerWordingsOf(
  cited: readonly [Defined, readonly Evidence[]][],
  past: Past,
  observing: Observing,
): Promise<Map<Definition, FormerWording>> {
  const code = cited.map(([, evidence]) => evidence.filter(({ authority }) => authority === 'implementation_observed'));
  const lastEdits = lastEditsOf(code, past, observing);
  let round = cited.flatMap(([defined], index) => {
    const at = lastEdits[index] ?? Infinity;
    // Code that is being edited is as new as any wording.
    const commit = at === UNCOMMITTED ? undefined : past.commits[at];
    return commit ? [{ ...defined, commit, at }] : [];
  });

  // A requirement that is younger than its code is compared with its first wording, so those take further rounds.
  const reworded = new Map<Definition, FormerWording>();
  for (let left = MOST_ROUNDS; left > 0 && round.length > 0; left--) {
    const groups = [...groupBy(round, ({ at, document }) => `${at}:${document.path}`).values()];
    const wordings = await past.wordingsAt(
      groups.flatMap((group) => group.slice(0, 1)).map(({ document, at }) => [document, past.commits[at]?.id]),
    );
    round = [];
    for (const [index, group] of groups.entries()) {
      for (const entry of group) {
        const { definition, document, commit } = entry;
        const wording = wordings[index]?.get(definition.id);
        const next = past.changesOf(document.path).findLast((change) => change < entry.at);
        if (wording === undefined && next !== undefined) round.push({ ...entry, at: next });
        else if (wording !== undefined && wording !== fullWordingOf(definition))
          reworded.set(definition, { commit: commit.id, date: commit.date.slice(0, 10), wording });
      }
    }
  }
  return reworded;
}
