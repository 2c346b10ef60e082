import { version } from '../../integrations/core/package-info.ts';
import { defineCommand } from '../define-command.ts';
import { print } from '../terminal.ts';

export const command = defineCommand('version', 'Print the version.', 'version').action(() =>
  print(`specfolio ${version}`),
);
