import { join } from 'node:path';
import { describe } from 'vitest';

const folder = process.env.SPECFOLIO_CORPORA;

export const corpus = (name) => join(folder!, name);

/** A suite over real repositories, which is skipped by name when they are absent. */
export const describeCorpora = (name, suite) =>
  folder ? describe(name, suite) : describe.skip(`${name} (skipped: SPECFOLIO_CORPORA is not set)`, suite);
