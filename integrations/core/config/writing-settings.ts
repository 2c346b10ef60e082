import { z } from 'zod';

// Phrases stand in for regular expressions, so that no config can make a search run away.
const phrase = z
  .string()
  .trim()
  .max(200)
  .regex(/[^\s*]/, 'expected some text')
  .regex(/^[^*]*(\*[^*]*){0,2}$/, 'expected at most two * in a phrase');
const phrases = (description: string) => z.array(phrase).default([]).describe(description);

const wording = (gate: string) =>
  z
    .strictObject({
      error: phrases('More phrases that are errors.'),
      warning: phrases('More phrases that are warnings.'),
      allow: phrases('Phrases within which nothing is reported.'),
    })
    .prefault({})
    .describe(`The project’s own phrases for ${gate}. Case is ignored, and * stands for part of a word.`);

export const writingSettings = {
  folio_version: z.coerce.string().optional().describe('The folio rules that the project follows. Opts in to them.'),
  spec_path: z.string().min(1).optional().describe('The folder of specs. Opts in to folio’s writing rules.'),
  caller_marker_env: z.string().min(1).optional().describe('The variable that lets an agent edit specs.'),
  caller_marker_value: z.string().min(1).optional().describe('The value that this variable must have.'),
  review_model: z.string().min(1).optional().describe('The model for review agents.'),
  requirement_prefixes: z
    .array(z.string().regex(/^[A-Z][A-Z\d]*-?$/, 'expected capitals, such as SYS'))
    .default([])
    .describe('Prefixes of requirement ids, beside REQ, FR, NFR and SC.'),
  declarative_form: wording('declarative-form'),
  what_only: wording('what-only'),
};
