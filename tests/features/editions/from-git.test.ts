import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { publishedVerdict } from '../../../integrations/core/report/published.ts';
import { notRunOf } from '../../../integrations/core/report/not-run.ts';
import { shownFilesOf } from '../../../integrations/core/render/published-files.ts';
import { analyze, openProject, publishedModel } from '../../../integrations/features/index.ts';
import { commitAll, git, scratch, writeFiles } from '../../e2e/cli.ts';
import { publishedOf } from '../../in-memory.ts';
import { visitorOf, visitorTo } from '../generators/visitor.ts';

async function siteOf(dir) {
  const analysis = await analyze(openProject({ dir }));
  return visitorTo(publishedVerdict(analysis, await publishedModel(analysis.model)));
}

function tagged(files) {
  const dir = commitAll(scratch(files));
  git(dir, 'tag', 'v1');
  return dir;
}

const page = (name) => `# ${name}\n\n${`The ${name} page has words of its own. `.repeat(4)}\n`;
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, page(path)]));
const urlsOf = ({ model }) => model.documents.map(({ path }) => model.routes.urlOf(path)).sort();

test('what is held back today is held back in a version, on a laptop and in any clone', async () => {
  const names = ['kept', 'deleted', 'ignored', 'draft', 'moved', 'rewritten', 'unpublished', 'notes/a'];
  const laptop = tagged({
    ...pages(...names.map((name) => `docs/${name}.md`)),
    'docs/kept.md': '# Kept\n\n![Plan](plan.png) ![Map](map.png)\n',
    'docs/plan.png': 'A plan',
    'docs/map.png': 'A map',
    'mkdocs.yml': 'site_name: House\n',
  });
  mkdirSync(join(laptop, 'internal'));
  git(laptop, 'rm', '-r', '--cached', 'docs/ignored.md', 'docs/notes', 'docs/plan.png');
  git(laptop, 'rm', 'docs/deleted.md', 'docs/rewritten.md');
  git(laptop, 'mv', 'docs/moved.md', 'internal/other-name.md');
  writeFiles(laptop, {
    '.gitignore': 'ignored.md\nnotes/\nplan.png\n',
    'docs/draft.md': '---\ndraft: true\n---\n',
    'internal/rewritten.md': 'Nothing is left of it.\n',
    'mkdocs.yml': 'site_name: House\ndraft_docs: unpublished.md\n',
    'folio.config.yaml': "exclude: [internal]\nversions: [{ name: '1', ref: v1, path: docs }]\n",
  });
  commitAll(laptop);
  const [clone, shallow] = [scratch(), scratch()];
  git(clone, 'clone', laptop, '.');
  git(shallow, 'clone', '--depth=1', `file://${laptop}`, '.');
  git(shallow, 'fetch', '--depth=1', 'origin', 'tag', 'v1');
  for (const dir of [laptop, clone, shallow]) {
    const { model } = await siteOf(dir);
    expect(model.documents.map(({ path }) => path)).toEqual([
      'docs/kept.md',
      'versions/1/docs/deleted.md',
      'versions/1/docs/kept.md',
    ]);
    expect(shownFilesOf(model).map(({ path }) => path.replace(/.*-/, ''))).toEqual(['map.png', 'map.png']);
  }
});

test('a file that moved into an ignored folder is withheld, and a clone says what it cannot know', async () => {
  const config = (more = '') => ({ 'folio.config.yaml': `${more}versions: [{ name: '1', ref: v1, path: docs }]\n` });
  const dir = tagged({
    ...pages('docs/pay.md', 'docs/edited.md', 'docs/deleted.md'),
    'docs/kept.md': '# Kept\n\n![Plan](plan.png)\n',
    'docs/plan.png': 'A plan',
    '.gitignore': 'private/\n_site/\nnode_modules/\n',
  });
  git(dir, 'rm', 'docs/edited.md', 'docs/deleted.md');
  writeFiles(dir, {
    ...config(),
    'docs/kept.md': '# Kept\n',
    'private/edited.md': 'Other words.',
    'node_modules/a/deleted.md': '',
    '_site/.specfolio-site': '',
    '_site/deleted.md': page('docs/deleted.md'),
  });
  renameSync(join(dir, 'docs/pay.md'), join(dir, 'private/salaries.md'));
  renameSync(join(dir, 'docs/plan.png'), join(dir, 'private/floor.png'));
  const [here, site] = [await analyze(openProject({ dir: commitAll(dir) })), await siteOf(dir)];
  const published = ['docs/kept.md', 'versions/1/docs/deleted.md', 'versions/1/docs/kept.md'];
  expect(site.model.documents.map(({ path }) => path)).toEqual(published);
  expect([shownFilesOf(site.model), site.findings]).toEqual([[], []]);
  expect(here.findings.map(({ code, file }) => `${code} ${file}`)).toEqual(
    ['edited.md', 'floor.png', 'salaries.md'].map((name) => `version-file-hidden private/${name}`),
  );

  const clone = scratch();
  git(clone, 'clone', dir, '.');
  expect(notRunOf((await siteOf(clone)).model).at(-1).why).toContain('docs/deleted.md, docs/edited.md, docs/pay.md');
  for (const tree of [dir, clone]) {
    writeFiles(tree, config('exclude: [docs/pay.md, docs/edited.md, docs/plan.png]\n'));
    const { model, findings } = await analyze(openProject({ dir: tree }));
    expect([model.documents.map(({ path }) => path), findings]).toEqual([published, []]);
  }
});

describe('a version with a url', () => {
  const config = (path, url = '/spec/v1.0/') => ({
    'folio.config.yaml': `versions: [{ name: '1.0', ref: v1, path: ${path}, url: ${url} }]\n`,
  });

  test('is published there from git, and its former address leads there', async () => {
    const dir = tagged(pages('README.md', 'spec/README.md', 'spec/parts/doors.md'));
    const site = await siteOf(writeFiles(dir, config('spec')));
    expect(urlsOf(site)).toEqual(['/', '/spec/', '/spec/parts/doors/', '/spec/v1.0/', '/spec/v1.0/parts/doors/']);
    expect(site.visit('/spec/v1.0/parts/')).toBe('versions/1.0/spec/parts');
    expect(site.visit('/versions/1-0/spec/parts/doors/')).toBe('versions/1.0/spec/parts/doors.md');
    expect(site.findings).toEqual([]);
  });

  test.each([
    ['docs/spec', '/spec/v1.0/', ['/spec/v1.0/', '/spec/v1.0/Big_Doors.html']],
    ['docs', '/v1.0', ['/v1.0/', '/v1.0/spec/', '/v1.0/spec/Big_Doors.html']],
  ])('keeps its generator’s addresses below it: %s', async (path, url, expected) => {
    const dir = tagged({
      ...pages('docs/index.md', 'docs/spec/index.md', 'docs/spec/Big_Doors.md'),
      'mkdocs.yml': 'site_name: House\nuse_directory_urls: false\n',
    });
    const site = await siteOf(writeFiles(dir, config(path, url)));
    expect(urlsOf(site)).toEqual(['/', '/spec/', '/spec/Big_Doors.html', ...expected].sort());
  });

  test('is published although it is older than the generator', async () => {
    const dir = tagged(pages('docs/doors.md'));
    writeFiles(dir, { ...config('docs'), ...pages('docs/index.md'), 'mkdocs.yml': 'site_name: House\n' });
    expect(urlsOf(await siteOf(dir))).toEqual(['/', '/doors/', '/spec/v1.0/doors/']);
  });

  test.each([[{}], [{ 'mkdocs.yml': 'site_name: House\n' }]])('needs no ref, beside %j', async (generator) => {
    const site = await visitorOf(
      {
        ...pages('docs/index.md', 'docs/new/a.md', 'docs/old/a.md', 'docs/first.md'),
        ...generator,
        'folio.config.yaml': `versions:
          - { name: '2', path: docs/new, url: /std/ }
          - { name: '1', path: docs/old, url: /std/1.0/ }
          - { name: '0', path: docs/first.md, url: /std/first.html }`,
      },
      { base: '/x/' },
    );
    expect(['std/a/', 'std/1.0/a/', 'std/first.html', 'docs/old/a/'].map((url) => site.visit(`/x/${url}`))).toEqual([
      'docs/new/a.md',
      'docs/old/a.md',
      'docs/first.md',
      'docs/old/a.md',
    ]);
  });

  test('says where another page has its address', async () => {
    const { findings } = await publishedOf({
      ...pages('new/a.md', 'old/a.md'),
      'folio.config.yaml': "versions: [{ name: '2', path: new, url: /s/ }, { name: '1', path: old, url: /s/ }]",
    });
    expect(findings).toMatchObject([{ code: 'version-url-taken', message: expect.stringContaining('old/a.md') }]);
  });

  test.each(['spec/', '/../a/', '/-/a/', '/pagefind/', '//host/', '/a/*'])('cannot be %s', async (url) => {
    const files = { 'folio.config.yaml': `versions: [{ name: '1', url: '${url}' }]` };
    await expect(async () => publishedOf(files)).rejects.toThrow(/plain path/);
  });
});
