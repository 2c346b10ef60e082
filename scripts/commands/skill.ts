import { defineCommand } from '../define-command.ts';
import { command as delegate } from './skill/delegate.ts';
import { command as manifest } from './skill/manifest.ts';
import { command as mode } from './skill/mode.ts';
import { command as related } from './skill/related.ts';
import { command as suggest } from './skill/suggest.ts';
import { command as validate } from './skill/validate.ts';

export const command = defineCommand(
  'skill',
  'Run a skill’s rules, or ask about a skill.',
  'skill validate error-handling src',
);
for (const subcommand of [validate, suggest, related, delegate, mode, manifest]) command.addCommand(subcommand);
