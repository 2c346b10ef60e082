// Runs the specfolio CLI with the given arguments. It needs nothing but Node, since the plugin is installed by itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findCli, foldersUpFrom } from './find-cli.mjs';

const args = process.argv.slice(2);
const project = process.env.CLAUDE_PROJECT_DIR || process.cwd();
if (args.join(' ') === 'mcp') args.push(project);

const cli = findCli(project);
if (!cli) {
  const chosen = process.env.SPECFOLIO_CLI;
  giveUp(chosen ? `SPECFOLIO_CLI names ${chosen}, which does not exist` : 'the specfolio command was not found');
} else if (/\.[jt]s$/.test(cli)) {
  // In this process, since starting a second one would double the cost of a guard.
  process.argv = [process.execPath, cli, ...args];
  await import(pathToFileURL(cli).href).catch((error) => giveUp(`${cli} does not start (${error.message})`));
} else {
  const { status, error } = spawnSync(cli, args, { stdio: 'inherit' });
  if (error) giveUp(`${cli} does not start (${error.message})`);
  else process.exitCode = status ?? 1;
}

function giveUp(cause) {
  const advice =
    'Install specfolio in the project or globally ("npm install --global" with its package file or its built checkout), ' +
    'or set SPECFOLIO_CLI to the path of its dist/scripts/cli.js.';
  const hook = args[0] === 'hook' && !/^(set|clear)-marker$/.test(args[1]) ? args[1] : undefined;
  if (hook && (hook === 'findings' || !foldersOfCall().some(hasOptedIn))) return;
  if (hook === 'prime') return console.log(`Edits in this project are denied, because ${cause}. ${advice}`);
  const effect = hook ? 'This project guards its specs, and the edit is denied' : 'The plugin cannot run';
  console.error(`${effect}, because ${cause}. ${advice}`);
  process.exitCode = 2;
}

function foldersOfCall() {
  try {
    const { cwd = project, tool_input: input = {} } = JSON.parse(readFileSync(0, 'utf8'));
    return [cwd, dirname(resolve(cwd, input.file_path ?? input.notebook_path ?? 'file'))];
  } catch {
    return [project];
  }
}

// Without the CLI there is no YAML parser, so a key at the start of an entry has to do.
function hasOptedIn(start) {
  const folders = foldersUpFrom(resolve(start));
  const top = folders.findIndex((folder) => existsSync(join(folder, '.git')));
  return folders
    .slice(0, top + 1 || undefined)
    .flatMap((folder) => [join(folder, 'folio.config.yaml'), join(folder, 'folio.config.yml')])
    .filter((config) => existsSync(config))
    .some((config) => /^([^#\n]*[{,])?\s*["']?(folio_version|spec_path)["']?\s*:/m.test(readFileSync(config, 'utf8')));
}
