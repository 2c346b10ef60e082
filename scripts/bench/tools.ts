import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../integrations/core/package-info.ts';

/** A site generator under test. Commands are arguments for `node`. */
export interface Tool {
  name: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  build: string[];
  dev(port: number): string[];
  out: string;
  /** Removes the output and every cache. */
  clean(): void;
}

export const compiledCli = join(packageRoot, 'dist/scripts/cli.js');

const remove = (...paths: string[]): void => paths.forEach((path) => rmSync(path, { recursive: true, force: true }));
const npm = (cwd: string, ...args: string[]): void =>
  void execFileSync('npm', args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** Both tools read this one folder. */
export const docsOf = (scratch: string): string => join(scratch, 'starlight/src/content/docs');

/** specfolio as it ships, compiled, with every default gate and search on. */
export function specfolio(scratch: string): Tool {
  npm(packageRoot, 'run', 'prepare');
  const [docs, out, cache] = [docsOf(scratch), join(scratch, 'specfolio-site'), join(scratch, 'specfolio-cache')];
  return {
    name: 'specfolio',
    cwd: scratch,
    env: { SPECFOLIO_CACHE_DIR: cache },
    build: [compiledCli, 'build', docs, '--out', out, '--no-fail'],
    dev: (port) => [compiledCli, 'dev', docs, '--port', String(port)],
    out,
    clean: () => remove(out, cache),
  };
}

const STARLIGHT_FILES = {
  'package.json': '{ "type": "module", "private": true }\n',
  'astro.config.mjs': `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Benchmark' })] };\n`,
  'src/content.config.ts': `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };\n`,
};

/** Starlight with its defaults, on the same version of Astro. */
export function starlight(scratch: string): Tool {
  const cwd = join(scratch, 'starlight');
  const manifestOf = (root: string, name: string) =>
    JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'), 'utf8')) as {
      version: string;
      bin: Record<string, string>;
    };
  if (!existsSync(join(cwd, 'node_modules/@astrojs/starlight'))) {
    mkdirSync(join(cwd, 'src'), { recursive: true });
    for (const [path, text] of Object.entries(STARLIGHT_FILES)) writeFileSync(join(cwd, path), text);
    npm(cwd, 'install', '@astrojs/starlight', `astro@${manifestOf(packageRoot, 'astro').version}`);
  }
  const astro = join(cwd, 'node_modules/astro', manifestOf(cwd, 'astro').bin.astro ?? '');
  return {
    name: `Starlight ${manifestOf(cwd, '@astrojs/starlight').version}`,
    cwd,
    env: { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' },
    build: [astro, 'build'],
    dev: (port) => [astro, 'dev', '--host', '127.0.0.1', '--port', String(port)],
    out: join(cwd, 'dist'),
    clean: () =>
      remove(...['dist', '.astro', 'node_modules/.astro', 'node_modules/.vite'].map((path) => join(cwd, path))),
  };
}
