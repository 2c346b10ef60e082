import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** The licence of each package that these modules belong to, which has to go with a copy of its code. */
export function licencesOf(modules: readonly string[]): string {
  const folders = new Set(modules.map((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? path));
  const notices = Array.from(folders, (folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
    const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
    return `# ${name} ${version}\n\n${read(file)}\n`;
  });
  return notices.sort().join('\n');
}
