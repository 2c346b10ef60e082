import { Command } from 'commander';

export interface ProjectFlags {
  root?: string;
  config?: string;
  allowCode?: boolean;
}

export function defineCommand(name: string, summary: string, example: string): Command {
  return new Command(name).description(summary).addHelpText('after', `\nExample:\n  specfolio ${example}`);
}

/** Adds `[dir]` and the flags that say which project to read. The action calls `openProject({ dir, ...flags })`. */
export function withProject(command: Command): Command {
  return command
    .argument('[dir]', 'the project folder (default: the current one)')
    .option('--root <dir>', 'the folder that holds spec/, decisions/ and research/; the config may be in its parent')
    .option('--config <file>', 'the config to use, instead of the nearest folio.config.yaml')
    .option('--allow-code', 'load the plugins, adapters and rule handlers that the config names');
}
