import { brokenReverse } from './broken-reverse.ts';
import { dualAudience } from './dual-audience.ts';
import type { Gate } from './gate.ts';
import { glossary } from './glossary.ts';
import { jsonLdValidation } from './json-ld-validation.ts';
import { readability } from './readability.ts';
import { vocabulary } from './vocabulary.ts';
import { xref } from './xref.ts';

export const folioGates: Gate[] = [
  vocabulary,
  jsonLdValidation,
  brokenReverse,
  xref,
  glossary,
  dualAudience,
  readability,
];
