import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { markdownToMdast } from 'satteri';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { astro, ASTRO_ENV, astroProject, INTEGRATION, OWN_CACHES } from './astro-host.ts';
import { repositoryRoot, run, scratch, writeFiles } from './cli.ts';
import { filesIn } from './crawl.ts';

const configOf = (settings, ...instances) => `import specfolio from ${INTEGRATION};
  export default { ${OWN_CACHES}, ${settings}, integrations: [${instances.map((options) => `specfolio(${options})`)}] };`;

const FILES = {
  'astro.config.mjs': `import { handbook } from './src/handbook.ts';
    ${configOf("base: '/x', build: { format: 'file' }, trailingSlash: 'never'", 'handbook', "{ dir: 'notes' }")}`,
  'src/handbook.ts': `import { z } from 'astro/zod';
    export const handbook = { dir: 'handbook', prefix: 'team/handbook', extend: {
      adrs: z.object({ costCentre: z.number(), risk: z.enum(['low', 'high']).default('low') }),
    } };`,
  'src/content.config.ts': `import { defineCollection } from 'astro:content';
    import { collectionConfigs, collectionsOf } from ${INTEGRATION};
    import { handbook } from './handbook.ts';
    export const collections = {
      records: defineCollection(collectionsOf(handbook).adrs),
      notes: defineCollection(collectionConfigs.pages),
    };`,
  'src/pages/index.astro': 'The host is at home.',
  'src/pages/404.astro': 'The host has no such page.',
  'src/pages/[name].astro':
    "---\nexport const getStaticPaths = () => [{ params: { name: 'shared' } }];\n---\nThe host shares.",
  'src/pages/record.astro': `---
import { getEntry, render } from 'astro:content';
const { Content, headings } = await render((await getEntry('records', 'adr/0001-queue.md'))!);
---
<Content /><script type="application/json" set:html={JSON.stringify(headings)} />`,
  'src/pages/entries.json.ts': `import { getCollection } from 'astro:content';
    export const GET = async () => Response.json([...(await getCollection('records')), ...(await getCollection('notes'))]);`,
  'public/llms.txt': 'the host’s',
  'public/static.html': 'The host’s file.',
  'handbook/README.md': '# Handbook\n\nSee [the queue](adr/0001-queue.md#context).',
  'handbook/adr/0001-queue.md':
    '# Use a queue\n\n- Status: accepted\n- Cost centre: 42\n\n## Context\n\nBack to [the start](../README.md).',
  'handbook/folio.config.yaml': 'redirects: { old.md: adr/0001-queue.md }',
  'notes/README.md': '# Notes',
  'notes/shared.md': '# Shared',
  'notes/static.md': '# Static',
  'notes/zoo.md':
    '---\nkeeper: { name: Ann, __proto__: x }\nurl: elsewhere\ncover: __ASTRO_IMAGE_./secret.png\n---\n# Zoo',
};

describe('a host that writes pages as files', () => {
  let dir, build, entries;
  beforeAll(async () => {
    dir = astroProject(FILES);
    build = await astro(dir, 'build');
    expect(build.code, build.log).toBe(0);
    entries = Object.fromEntries(JSON.parse(build.read('entries.json')).map((entry) => [entry.id, entry]));
  });

  test('an entry has the author’s metadata beside specfolio’s fields, and no body', () => {
    expect(entries['adr/0001-queue.md'].data).toMatchObject({
      title: 'Use a queue',
      url: '/x/team/handbook/adr/0001-queue.html',
      statusGroup: 'accepted',
      'cost-centre': '42',
    });
    expect(entries['zoo.md'].data).toMatchObject({
      keeper: { name: 'Ann' },
      url: '/x/zoo.html',
      fields: { url: 'elsewhere' },
    });
    expect(entries['zoo.md'].assetImports).toBeUndefined();
    expect(build.read('entries.json')).not.toContain('<h2');
  });

  test('an entry has what the host’s schema made of its fields', () => {
    const extended = { costCentre: 42, risk: 'low' };
    expect(entries['adr/0001-queue.md'].data).toMatchObject({ ...extended, fields: extended });
  });

  test('render(entry) gives the body and its headings', () => {
    expect(build.read('record.html')).toContain('href="/x/team/handbook.html">the start</a>');
    expect(build.read('record.html')).toContain('[{"depth":2,"slug":"context","text":"Context"}]');
  });

  test('a moved page redirects from where this format had it', () => {
    expect(build.read('team/handbook/old.html')).toContain('url=/x/team/handbook/adr/0001-queue.html');
  });

  test('every link leads to a file', () => {
    const files = filesIn(join(dir, 'dist'));
    const links = files
      .filter((file) => file.endsWith('.html'))
      .flatMap((file) => [...build.read(file).matchAll(/ (?:href|src)="(\/[^"#?]*)/g)].map(([, url]) => url));
    expect(links).toContain('/x/team/handbook/adr/0001-queue.html');
    expect(links.filter((url) => url !== '/x' && !files.includes(decodeURI(url).slice('/x/'.length)))).toEqual([]);
  });

  test('the host’s pages and files win, and each clash is reported', () => {
    for (const file of ['index.html', 'shared.html', 'static.html']) expect(build.read(file)).toContain('The host');
    expect(build.log).toMatch(/already has \/, \/shared\/, \/static\/, so/);
    expect(build.log).toContain('already has /llms.txt, so');
  });

  test('astro dev serves both, and follows an edit', async () => {
    const env = { ...process.env, ...ASTRO_ENV, NO_COLOR: '1' };
    const script = `import { dev } from 'astro';
      const { address } = await dev({ server: { host: '127.0.0.1', port: 0 }, devToolbar: { enabled: false }, logLevel: 'silent' });
      console.log(address.port);`;
    const child = spawn(process.execPath, ['--input-type=module', '--eval', script], { cwd: dir, env });
    onTestFinished(() => void child.kill());
    const [port] = await once(child.stdout, 'data');
    const text = async (path) => (await fetch(`http://127.0.0.1:${Number(port)}/x${path}`)).text();

    expect(await text('')).toContain('The host is at home.');
    expect(await text('/shared.html')).toContain('The host shares.');
    expect(await text('/llms.txt')).toBe('the host’s');
    expect(await text('/no/such/page')).toContain('The host has no such page.');
    expect(await text('/team/handbook.html')).toContain('/x/team/handbook/adr/0001-queue.html#context');
    expect(await text('/team/handbook/inventory.json')).toContain('0001-queue.md');
    const { folder } = JSON.parse(await text('/team/handbook/-/search.json'));
    expect(JSON.parse(await text(`/team/handbook/${folder}pagefind-entry.json`))).toHaveProperty('languages.en');

    writeFiles(dir, { 'handbook/adr/0001-queue.md': `${FILES['handbook/adr/0001-queue.md']}\n\nAn afterthought.` });
    await vi.waitFor(async () => expect(await text('/record.html')).toContain('An afterthought.'), 20_000);
    expect(await text('/team/handbook/adr/0001-queue.html')).toContain('An afterthought.');
  });
});

test.each([
  ['two instances at one prefix', ["{ prefix: 'a' }", "{ prefix: '/a/' }"], 'added twice at /a/'],
  ['a prefix that is no path in the site', ["{ prefix: '../up' }"], 'The prefix of specfolio() is "../up"'],
])('%s is refused', async (_, instances, message) => {
  const { code, log } = await astro(astroProject({ 'astro.config.mjs': configOf("base: '/'", ...instances) }), 'build');
  expect(log).toContain(message);
  expect(code).toBe(1);
});

test('a document that breaks the host’s schema fails the build at its line', async () => {
  const options = "{ dir: 'docs', extend: { adrs: z.object({ risk: z.enum(['low', 'high']) }) } }";
  const { code, log } = await astro(
    astroProject({
      'astro.config.mjs': `import { z } from 'astro/zod';\n${configOf("base: '/'", options)}`,
      'docs/adr/0001-a.md': '# A\n\n- Status: accepted\n- Risk: grave\n',
    }),
    'build',
  );
  expect(log).toMatch(/0001-a\.md\D+4:\d+.*grave/);
  expect(log).toContain('specfolio baseline');
  expect(code).toBe(1);
});

test('the guide’s project prints what the guide shows', async () => {
  const guide = markdownToMdast(readFileSync(join(repositoryRoot, 'content/guides/astro.md'), 'utf8'));
  const listings = guide.children.filter(({ type }) => type === 'code');
  const files = listings.flatMap(({ meta, value }) => {
    const path = /title="(.+?)"/.exec(meta ?? '')?.[1];
    return path ? [[path, value.replace("'specfolio/astro'", INTEGRATION)]] : [];
  });
  const { code, log } = await astro(astroProject(Object.fromEntries(files)), 'build');
  const linesOf = (text) => text.split('\n').flatMap((line) => line.trim() || []);
  const shown = linesOf(listings.find(({ lang }) => lang === 'text').value);
  // The report and Astro's error go to different streams, so their order is open.
  expect(linesOf(log)).toEqual(expect.arrayContaining(shown));
  expect(code).toBe(1);
});

test('the command cannot build without its collections', async () => {
  const copy = astroProject({});
  for (const path of ['package.json', 'integrations', 'scripts', 'site'])
    cpSync(join(repositoryRoot, path), join(copy, path), { recursive: true });
  rmSync(join(copy, 'site/content.config.ts'));
  const dir = scratch({ 'README.md': '# Shop' });
  const { code, stderr } = await run(process.execPath, [join(copy, 'scripts/cli.ts'), 'build', dir, '--no-cache']);
  expect(stderr).toContain('No content collection holds README.md');
  expect(code).not.toBe(0);
  expect(existsSync(join(dir, '_site'))).toBe(false);
});
