import { memoize } from '../collections.ts';
import type { Document } from './document.ts';
import { contains } from './span.ts';

const DEFINITION = /^( {0,3}\[[^\]\n]+\]:[ \t]*<?)([^\s>]+)/gm;

/** Where the addresses of reference-style links are written. The tree keeps only the places that use them. */
export const linkDefinitionsOf = memoize(({ text, codeBlocks }: Document): { start: number; href: string }[] =>
  Array.from(text.matchAll(DEFINITION))
    .filter(({ index }) => !codeBlocks.some((block) => contains(block, index)))
    .map(({ index, 1: lead = '', 2: href = '' }) => ({ start: index + lead.length, href })),
);
