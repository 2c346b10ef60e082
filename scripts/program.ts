import { Console } from 'node:console';
import { Command, CommanderError } from 'commander';
import { version } from '../integrations/core/package-info.ts';
import { UsageError } from '../integrations/core/usage-error.ts';
import { note } from './terminal.ts';

/** Parses the arguments and runs a command. Commands set `process.exitCode` to 1 themselves; anything thrown exits 2. */
export async function runProgram(commands: Command[]): Promise<void> {
  const program = new Command('specfolio')
    .description('A checked, cross-linked, searchable site for specs, decision records and agent skills.')
    .version(version)
    .enablePositionalOptions()
    .addHelpText('after', '\nExample:\n  specfolio dev path/to/repository');
  for (const command of commands) program.addCommand(command);
  throwInsteadOfExiting(program);
  // Stdout is for results, whatever a plugin or a rule handler logs.
  globalThis.console = new Console(process.stderr);
  // A reader such as `head` may close the pipe before the end.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : 2));

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof CommanderError)) note(describe(error));
  }
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().showHelpAfterError('Add --help to see the options and an example.');
  command.commands.forEach(throwInsteadOfExiting);
}

function describe(error: unknown): string {
  if (error instanceof UsageError) return error.message;
  if (!(error instanceof Error)) return String(error);
  if ('syscall' in error)
    return `The system refused: ${error.message}. Check the path, its permissions and the free space.`;
  return `specfolio met an unexpected error, which is worth reporting:\n${error.stack}`;
}
