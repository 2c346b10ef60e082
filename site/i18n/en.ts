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
  'The download holds {count} more files.': {
    one: 'The download holds {count} more file.',
    other: 'The download holds {count} more files.',
  },
  'Used on {count} pages': { one: 'Used on {count} page', other: 'Used on {count} pages' },
  '{count} errors': { one: '{count} error', other: '{count} errors' },
  '{count} more findings are not listed here.': {
    one: '{count} more finding is not listed here.',
    other: '{count} more findings are not listed here.',
  },
  '{count} more lines are left out for legibility.': {
    one: '{count} more line is left out for legibility.',
    other: '{count} more lines are left out for legibility.',
  },
  '{count} pages': { one: '{count} page', other: '{count} pages' },
  '{count} relations': { one: '{count} relation', other: '{count} relations' },
  '{count} scenarios': { one: '{count} scenario', other: '{count} scenarios' },
  '{count} scenarios unchanged': { one: '{count} scenario unchanged', other: '{count} scenarios unchanged' },
  '{count} sharp edges': { one: '{count} sharp edge', other: '{count} sharp edges' },
  '{count} skills': { one: '{count} skill', other: '{count} skills' },
  '{count} validations': { one: '{count} validation', other: '{count} validations' },
  '{count} warnings': { one: '{count} warning', other: '{count} warnings' },
};
