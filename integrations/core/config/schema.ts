import { z } from 'zod';
import { GATE_IDS } from '../model/finding.ts';
import { evidenceSettings } from './evidence-settings.ts';
import { siteSettings } from './site-settings.ts';
import { skillSettings } from './skill-settings.ts';
import { traitSettings } from './trait-settings.ts';
import { writingSettings } from './writing-settings.ts';

// A lone value stands for a list of one.
const globs = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string().min(1)));
const gateLevels = z.partialRecord(z.enum(GATE_IDS), z.enum(['error', 'warning', 'off']));
const limit = (value: number, description: string) => z.int().positive().default(value).describe(description);

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1).describe('The version of this file’s format.'),
  include: globs.default([]).describe('Globs of the documents to read. Empty means all.'),
  exclude: globs.default([]).describe('Globs of documents to leave out.'),
  gates: gateLevels.default({}).describe('The level of each gate. Naming a gate also switches it on.'),
  overrides: z
    .array(
      z.strictObject({
        paths: globs.describe('Globs of the files.'),
        gates: gateLevels.describe('The levels for those files.'),
      }),
    )
    .default([])
    .describe('Gate levels by path. The last entry that matches wins.'),
  limits: z
    .strictObject({
      file_bytes: limit(5_000_000, 'The largest document, in bytes.'),
      documents: limit(50_000, 'The most documents in a project.'),
      nesting: limit(100, 'The deepest nesting of lists, quotes and elements.'),
      yaml_aliases: limit(100, 'The most alias expansions in one YAML block.'),
      diagram_bytes: limit(50_000, 'The largest diagram source, in bytes.'),
    })
    .prefault({})
    .describe('Sizes past which input is reported instead of read.'),
  markdown: z
    .strictObject({
      parser: z.enum(['native', 'remark']).default('native').describe('Both give the same pages; native is faster.'),
      remark_plugins: globs.default([]).describe('Modules of remark plugins, loaded under --allow-code.'),
      rehype_plugins: globs.default([]).describe('Modules of rehype plugins, loaded under --allow-code.'),
    })
    .prefault({})
    .describe('How Markdown is parsed and extended.'),
  ...siteSettings,
  ...writingSettings,
  ...skillSettings,
  ...traitSettings,
  ...evidenceSettings,
});

export type Config = z.output<typeof configSchema>;
export type Limits = Config['limits'];
