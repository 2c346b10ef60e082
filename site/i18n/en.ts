import type { Table } from './table.ts';

/** Only the texts that do not read as their keys do. */
export const en: Table = {
  adr: 'Decision',
  change: 'Change',
  page: 'Page',
  requirement: 'Requirement',
  research: 'Research',
  skill: 'Skill',
  spec: 'Spec',
  '{count} pages': { one: '{count} page', other: '{count} pages' },
};
