import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { githubWorkflow } from '../../integrations/features/scaffold/init/github-workflow.ts';
import { commitAll, git, repositoryRoot, run, scratch, writeFiles } from './cli.ts';
import { filesIn } from './crawl.ts';

const DOCUMENTS = {
  'README.md': '# Shop\n\n```mermaid\ngraph TD\nA-->B\n```',
  'docs/adr/0001-a.md': '---\nstatus: accepted\n---\n# A\n\nBecause.',
  'skills/s/SKILL.md': '---\nname: s\ndescription: D\n---\n',
};

// npm's own variables would make a nested npm act on this repository.
const clean = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(?!config_(registry|cache|userconfig))/.test(name))
    .map((name) => [name, undefined]),
);
const systemNode = process.env.SPECFOLIO_SYSTEM_NODE || process.execPath;
const onSystemNode = { PATH: dirname(systemNode) + delimiter + process.env.PATH };

async function succeed(program, args, cwd, env = {}) {
  const result = await run(program, args, { cwd, env: { ...clean, ASTRO_TELEMETRY_DISABLED: '1', ...env } });
  expect(result).toMatchObject({ code: 0 });
  return result.stdout.trim();
}

const install = (cwd, args, env = {}) =>
  succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...args], cwd, env);
const host = () => scratch({ 'package.json': '{ "type": "module", "private": true }' });

async function expectItBuilds(command, env = {}) {
  const dir = scratch(DOCUMENTS);
  await succeed(command, ['build', dir], scratch(), env);
  expect(readFileSync(join(dir, '_site/index.html'), 'utf8')).toContain('mermaid-flowchart');
  expect(existsSync(join(dir, '_site/pagefind/pagefind.js'))).toBe(true);
}

let source, tarball;
beforeAll(async () => {
  source = scratch();
  for (const path of git(repositoryRoot, 'ls-files', '-z', '-co', '--exclude-standard').split('\0')) {
    if (path && existsSync(join(repositoryRoot, path))) cpSync(join(repositoryRoot, path), join(source, path));
  }
  commitAll(source);
  symlinkSync(join(repositoryRoot, 'node_modules'), join(source, 'node_modules'));
  tarball = join(source, (await succeed('npm', ['pack', '--silent'], source)).split('\n').at(-1));
});

test('a global install builds on the machine’s own Node, and writes nothing into the package', async () => {
  const prefix = scratch();
  await install(prefix, ['--global', '--prefix', prefix, tarball], onSystemNode);
  const before = filesIn(prefix);
  await expectItBuilds(join(prefix, 'bin/specfolio'), onSystemNode);
  expect(filesIn(prefix)).toEqual(before);
  const licences = readFileSync(join(prefix, 'lib/node_modules/specfolio/dist/bundle/LICENSES.txt'), 'utf8');
  for (const name of ['yaml', 'zod', 'parse5']) expect(licences).toMatch(new RegExp(`^# ${name} \\d.*\\n\\n.`, 'm'));
});

test('a local install builds, from the command and as an integration of an Astro project', async () => {
  const dir = host();
  await install(dir, [tarball]);
  await expectItBuilds(join(dir, 'node_modules/.bin/specfolio'));

  writeFiles(join(dir, 'handbook'), DOCUMENTS);
  writeFiles(dir, {
    'astro.config.mjs':
      "import specfolio from 'specfolio/astro';\nexport default { base: '/x', integrations: [specfolio({ dir: 'handbook' })] };",
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
      import { collectionConfigs } from 'specfolio/astro';
      export const collections = { adrs: defineCollection(collectionConfigs.adrs) };`,
    'src/pages/own.astro':
      "---\nimport { getCollection, render } from 'astro:content';\nconst [entry] = await getCollection('adrs');\nconst { Content } = await render(entry);\n---\n{entry.data.statusGroup} {entry.data.url}<Content />",
  });
  await succeed(join(dir, 'node_modules/.bin/astro'), ['build'], dir);
  expect(readFileSync(join(dir, 'dist/own/index.html'), 'utf8')).toContain('accepted /x/docs/adr/0001-a/');
  expect(readFileSync(join(dir, 'dist/own/index.html'), 'utf8')).toContain('<p>Because.</p>');
  expect(filesIn(join(dir, 'dist'))).toEqual(
    expect.arrayContaining(['docs/adr/0001-a/index.html', 'inventory.json', 'pagefind/pagefind.js']),
  );
});

test('an install from a git URL builds, as the GitHub workflow makes it', async () => {
  const step = parse(githubWorkflow('')).jobs.validate.steps.find(({ run }) => run?.includes('npm install'));
  const RUNNER_TEMP = scratch();
  const [SPECFOLIO, GITHUB_PATH] = [`git+${pathToFileURL(source)}`, join(RUNNER_TEMP, 'path')];
  const quickly = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  await succeed('sh', ['-ec', step.run], scratch(), { SPECFOLIO, RUNNER_TEMP, GITHUB_PATH, ...quickly });
  await expectItBuilds(join(readFileSync(GITHUB_PATH, 'utf8').trim(), 'specfolio'));
});

test('an install with pnpm builds', async () => {
  const dir = host();
  await succeed('npm', ['exec', '--yes', '--prefer-offline', '--', 'pnpm@10', 'add', '--ignore-scripts', tarball], dir);
  await expectItBuilds(join(dir, 'node_modules/.bin/specfolio'));
});
