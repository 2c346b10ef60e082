import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { transform } from 'esbuild';
import { type CodeSplittingGroup, type Plugin, rolldown } from 'rolldown';
import { licencesOf } from './bundled-licences.ts';

const FOLDER = 'bundle';
const CLI = 'scripts/cli.js';
const COMMAND = /^scripts\/commands\/[^/]+\.js$/;
const THREADS = [
  'integrations/features/thread.js',
  'integrations/features/search/indexer.js',
  'integrations/core/render/diagram-worker.js',
];

/** Each gets one chunk, with all that it imports and no earlier one does. Left to itself, the bundler makes hundreds. */
const STAGES = {
  hooks: ['scripts/hooks/run-hook.js', 'scripts/hooks/caller-marker.js'],
  boundary: ['scripts/hooks/path-boundary.js'],
  diagrams: ['integrations/core/render/diagram-worker.js'],
  program: ['scripts/program.js'],
  model: ['integrations/features/index.js'],
  parse: ['integrations/core/syntax/markdown/parse.js', 'integrations/core/syntax/dialects/index.js'],
  render: ['integrations/core/render/tree-job.js'],
};

/** Plain JavaScript in many small modules, which nearly every run loads. What these depend on comes with them. */
const JOINED =
  /^(commander|diff|fastest-levenshtein|get-east-asian-width|github-slugger|hast-util-to-html|hastscript|ignore|jsonc-parser|picomatch|refractor\/core|rehype-\w+|remark-rehype|semver\/.+|smol-toml|unified|vfile|yaml|zod)$/;

const withSlashes = (path: string): string => path.replaceAll('\\', '/');
const isInPackage = (dist: string, path: string): boolean => relative(dist, path).startsWith('..');

/**
 * Joins the compiled modules in `dist` into a few chunks, since Node takes longer to find a small module than to run it.
 * The command and each thread's script then only lead to their chunks. All else stays as it is, for the package's exports.
 */
export async function bundleCommand(dist: string): Promise<void> {
  const paths = readdirSync(dist, { recursive: true, encoding: 'utf8' }).map(withSlashes);
  const entries = [CLI, ...paths.filter((path) => COMMAND.test(path)), ...THREADS];
  const nameOf = (path: string): string => path.replace(/\.js$/, '').replaceAll('/', '-');
  const bundle = await rolldown({
    cwd: dist,
    input: Object.fromEntries(entries.map((path) => [nameOf(path), join(dist, path)])),
    platform: 'node',
    preserveEntrySignatures: 'allow-extension',
    tsconfig: false,
    // The `main` of jsonc-parser hides its imports from a bundler.
    resolve: { mainFields: ['module', 'main'] },
    external: (id, importer) =>
      !!importer && !isInPackage(dist, importer) && !id.startsWith('.') && !isAbsolute(id) && !JOINED.test(id),
    plugins: [keepOwnUrls(dist)],
    checks: { ineffectiveDynamicImport: false },
  });
  const { output } = await bundle.write({
    dir: join(dist, FOLDER),
    format: 'esm',
    comments: false,
    codeSplitting: { groups: [stages(dist)], includeDependenciesRecursively: false },
  });
  await bundle.close();
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  const borrowed = modules.filter((path) => isAbsolute(path) && isInPackage(dist, path));
  writeFileSync(join(dist, FOLDER, 'LICENSES.txt'), licencesOf(borrowed));
  for (const path of entries) {
    const chunk = withSlashes(relative(dirname(path), join(FOLDER, `${nameOf(path)}.js`)));
    writeFileSync(join(dist, path), `${path === CLI ? '#!/usr/bin/env node\n' : ''}export * from '${chunk}';\n`);
  }
}

function stages(dist: string): CodeSplittingGroup {
  const stageOf = new Map<string, string>();
  return {
    debugName: 'stages',
    name(id, modules) {
      const take = (path: string, stage: string): void => {
        if (stageOf.has(path)) return;
        stageOf.set(path, stage);
        for (const imported of modules.getModuleInfo(path)?.importedIds ?? []) take(imported, stage);
      };
      if (stageOf.size === 0)
        for (const [stage, roots] of Object.entries(STAGES)) for (const root of roots) take(join(dist, root), stage);
      return stageOf.get(id) ?? null;
    },
  };
}

/** Keeps `import.meta.url` the address of the module that says it, so that it finds the files beside that module. */
function keepOwnUrls(dist: string): Plugin {
  return {
    name: 'keep-own-urls',
    async transform(source, path) {
      if (!isAbsolute(path) || isInPackage(dist, path) || !source.includes('import.meta')) return undefined;
      const { code } = await transform(source.replace(/^#!.*/, ''), { define: { 'import.meta.url': 'ownUrl$' } });
      if (/import\.meta\.(dirname|filename|resolve)/.test(code))
        throw new Error('Use import.meta.url, which is the only part of import.meta that the bundle keeps.');
      const address = JSON.stringify(`../${withSlashes(relative(dist, path))}`);
      return `const ownUrl$ = new URL(${address}, import.meta.url).href;\n${code}`;
    },
  };
}
