import { nameOf } from '../discover/paths.ts';
import type { Adapter } from './adapter.ts';
import { isMarkdown } from './document-adapter.ts';
import { folioAdapters } from './folio/index.ts';
import { page } from './page.ts';
import { skillAdapters } from './skill/index.ts';
import { specAdapters } from './spec/index.ts';

export const documentAdapters: readonly Adapter[] = [...skillAdapters, ...specAdapters, ...folioAdapters, page];

/** Whether a file is worth reading and offering to the adapters. */
export function isCandidate(path: string): boolean {
  return isMarkdown(path) || /\.html?$/i.test(path) || nameOf(path) === 'skill.yaml';
}
