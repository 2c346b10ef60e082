import { groupBy } from '../../collections.ts';
import type { Document } from '../../model/document.ts';
import type { Succession } from '../../model/succession.ts';

/** Loops of supersession, each as its steps in order. A chain may be too long for recursion. */
export function* loopsAmong(successions: readonly Succession[]): Generator<Succession[]> {
  const unwalked = groupBy(successions.toReversed(), ({ newer }) => newer);
  for (const { newer: start } of successions) {
    const trail: Succession[] = [];
    const depths = new Map<Document, number>([[start, 0]]);
    for (;;) {
      const here = trail.at(-1)?.older ?? start;
      const step = unwalked.get(here)?.pop();
      if (!step) {
        if (!trail.pop()) break;
        depths.delete(here);
        continue;
      }
      const depth = depths.get(step.older);
      if (depth === undefined) depths.set(step.older, trail.push(step));
      else yield [...trail.slice(depth), step];
    }
  }
}
