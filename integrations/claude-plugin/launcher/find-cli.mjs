import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export function foldersUpFrom(folder) {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** The real path of the CLI. It is never fetched by name, which could run someone else's package. */
export function findCli(project) {
  const { SPECFOLIO_CLI: chosen, PATH = '' } = process.env;
  if (chosen) return existsSync(chosen) ? realpathSync(chosen) : undefined;
  const installedIn = (folder) => join(folder, 'node_modules/specfolio/dist/scripts/cli.js');
  // A plugin's own bin/ leads back to this launcher.
  const commandFolders = PATH.split(delimiter).filter(
    (folder) => isAbsolute(folder) && !existsSync(join(folder, '../.claude-plugin/plugin.json')),
  );
  const found = [
    ...foldersUpFrom(resolve(project)).map(installedIn),
    // On Windows npm puts a global package beside its command, and the command is no script for Node.
    ...commandFolders.flatMap((folder) => [installedIn(folder), join(folder, 'specfolio')]),
    ...besideThePlugin(),
  ].find((file) => existsSync(file));
  return found && realpathSync(found);
}

/** The CLI of the package or checkout that the plugin lies in. A marketplace's clone lacks the dependencies. */
function besideThePlugin() {
  const root = fileURLToPath(new URL('../../..', import.meta.url));
  const manifest = join(root, 'package.json');
  const isUsable =
    existsSync(manifest) &&
    readFileSync(manifest, 'utf8').includes('"name": "specfolio"') &&
    foldersUpFrom(root).some((folder) => existsSync(join(folder, 'node_modules/yaml')));
  const sources = process.features.typescript ? [join(root, 'scripts/cli.ts')] : [];
  return isUsable ? [join(root, 'dist/scripts/cli.js'), ...sources] : [];
}
