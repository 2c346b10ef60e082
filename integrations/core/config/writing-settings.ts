import { z } from 'zod';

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
};
