import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { planFixes } from '../../../integrations/core/fix/plan-fixes.ts';
import { analyze, configSchema, openProject } from '../../../integrations/features/index.ts';
import { unsearchedForLinks } from '../../../integrations/features/links/index.ts';
import { commitAll, git, scratch, writeFiles } from '../../e2e/cli.ts';
import { analysisOf, modelOf } from '../../in-memory.ts';

const repository = (files) => commitAll(scratch(files));
const CONFIG = 'folio.config.yaml';

function move(dir, from, to) {
  mkdirSync(dirname(join(dir, to)), { recursive: true });
  git(dir, 'mv', from, to);
}

async function look(dir) {
  const { model, findings } = await analyze(openProject({ dir }));
  const { changes } = await planFixes(openProject({ dir }), { analyze, configSchema });
  const fixed = Object.fromEntries(changes.map(({ path, after }) => [path, Buffer.from(after).toString()]));
  return { pages: model.documents.map(({ path }) => path), findings, fixed };
}

test.each(['staged', 'committed', 'without history'])(
  'excluded files stay withheld after a move, %s',
  async (state) => {
    const files = (top) => ({
      [`${top}/internal/pay.md`]: '# Pay',
      [`${top}/p.md`]: '# P',
      [CONFIG]: 'exclude: [docs/internal]',
    });
    const dir = state === 'without history' ? scratch(files('handbook')) : repository(files('docs'));
    if (state !== 'without history') move(dir, 'docs', 'handbook');
    if (state === 'committed') commitAll(dir);
    const { pages, findings, fixed } = await look(writeFiles(dir, { 'handbook/internal/new.md': '# New' }));
    expect(pages).toEqual(['handbook/p.md']);
    expect(findings).toMatchObject([{ code: 'config-path-idle', hint: expect.stringContaining('specfolio fix') }]);
    expect(fixed).toEqual(state === 'without history' ? {} : { [CONFIG]: 'exclude: [handbook/internal]' });
  },
);

test('a precaution is no warning, while a removed or misspelt path is', async () => {
  const dir = repository({ 'old/a.md': '# A', 'gone/b.md': '# B', 'private/c.md': '# C', '.gitignore': 'out/' });
  move(dir, 'old', 'new');
  const config =
    'exclude: [old, out, absent/here, "**/*.tmp.md", "new/*.tmp.md", privte]\noverrides: [{ paths: [gone], gates: {} }]';
  commitAll(writeFiles(commitAll(dir), { [CONFIG]: config }));
  git(dir, 'rm', '-r', 'gone');
  const { pages, findings } = await look(dir);
  expect(pages).toContain('new/a.md');
  expect(findings.map(({ message }) => message)).toEqual([
    '"privte" in "exclude" matches no file.',
    '"gone" in "overrides" matches no file.',
  ]);
});

const record = (title) => `# ${title}\n\n${'The words of the template, which nobody replaced.\n'.repeat(9)}`;

test.each([
  ['0020-use-mysql.md', record('20. Use MySQL'), '0021-hire.md', record('21. Hire'), false],
  ['a/README.md', record('Alpha'), 'b/README.md', record('Beta'), false],
  ['empty.md', '', 'other.md', '', false],
  ['one.md', 'A twin.', 'other.md', 'A twin.', false],
  ['0020-use-mysql.md', record('20. Use MySQL'), '0020-use-maria.md', record('20. Use Maria'), true],
  ['0020-use-mysql.md', record('20. Use MySQL'), '0021-database.md', record('21. Use MySQL'), true],
  ['one.md', 'A twin.', 'in/one.md', 'A twin.', true],
])('%s, replaced (case %#)', async (from, old, to, now, isFollowed) => {
  const dir = repository({ 'x.md': `[l](${from})`, 'twin.md': 'A twin.', [from]: old });
  git(dir, 'rm', from);
  const { findings, fixed } = await look(commitAll(writeFiles(dir, { [to]: now })));
  expect(fixed).toEqual(isFollowed ? { 'x.md': `[l](${to})` } : {});
  expect(findings.find(({ code }) => code === 'link-missing-file').hint).toContain(`"${to}"`);
});

test('the name of a file that moved out of sight is in no repair and no hint', async () => {
  const dir = repository({
    'x.md': '[a](a.md) [b](b.md)',
    'y.md': '[c](internal/c.md)',
    'a.md': '# A',
    'b.md': '---\ndraft: true\n---\n# B',
    'internal/c.md': '# C',
    [CONFIG]: 'exclude: [internal]',
  });
  move(dir, 'a.md', 'internal/layoffs/a.md');
  move(dir, 'b.md', 'layoffs.md');
  move(dir, 'y.md', 'in/y.md');
  const { findings, fixed } = await look(dir);
  expect(fixed).toEqual({ 'in/y.md': '[c](../internal/c.md)' });
  expect(JSON.stringify(findings)).not.toContain('layoffs');
});

const DRAFT = { 'draft.md': '---\ndraft: true\n---\n# D' };

test('a link to a draft is a warning, and one to an excluded file is none', async () => {
  const files = { ...DRAFT, 'a.md': '[d](draft.md) [c](c.md)', 'c.md': '# C', [CONFIG]: 'exclude: [c.md]' };
  expect((await analysisOf(files)).findings).toMatchObject([
    { code: 'link-unpublished', severity: 'warning', message: expect.stringContaining('it is a draft') },
  ]);
});

test('fix names the places in which it does not look', async () => {
  const diagram = (to) => `~~~mermaid\nflowchart LR\n  A\n  click A "${to}"\n~~~\n`;
  const model = await modelOf({ ...DRAFT, 'a.md': diagram('b.md'), 'b.md': diagram('https://example.com') });
  expect(unsearchedForLinks(model)).toEqual([
    expect.stringMatching(/drafts.*: draft\.md\.$/),
    expect.stringMatching(/Mermaid.*: a\.md\.$/),
  ]);
});

test.each(['staged', 'committed'])('a link that reaches another file since a %s move is a warning', async (state) => {
  const dir = repository({ 'README.md': '# Top', 'in/README.md': '# In', 'a.md': '[r](README.md) [t](/README.md)' });
  move(dir, 'a.md', 'in/a.md');
  const { findings, fixed } = await look(state === 'staged' ? dir : commitAll(dir));
  expect(findings).toMatchObject([{ code: 'link-moved', severity: 'warning', hint: 'Write "../README.md".' }]);
  expect((await look(writeFiles(dir, fixed))).findings).toEqual([]);
});
