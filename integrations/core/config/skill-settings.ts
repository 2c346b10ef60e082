import { z } from 'zod';

export const skillSettings = {
  skill_rules: z
    .strictObject({
      time_limit_ms: z.int().positive().max(600_000).default(1000).describe('How long one rule may take on one file.'),
      handlers: z
        .record(z.string(), z.string().min(1))
        .default({})
        .describe('The module for each custom rule, by the rule’s id or pattern. Loaded under --allow-code.'),
    })
    .prefault({})
    .describe('How "skill validate" and "skill suggest" run.'),
};
