import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { commitAll, git, scratch, specfolio, writeFiles } from './cli.ts';

const read = (dir, path) => readFileSync(join(dir, path), 'utf8');

test('validate fails on a warning only with --strict, and annotates from the repository’s root', async () => {
  const files = { 'docs/a.md': '[x](gone.md)', 'folio.config.yaml': 'gates: { link-integrity: warning }' };
  const docs = join(commitAll(scratch(files)), 'docs');
  const lenient = await specfolio(['validate', docs, '--format', 'github']);
  expect(lenient.stdout).toMatch(
    /^::warning file=docs\/a\.md,line=1,endLine=1,col=1,endColumn=\d+,title=link-integrity\/link-missing-file::/,
  );
  const strict = await specfolio(['validate', docs, '--strict'], { env: { NO_COLOR: '' } });
  expect([lenient.code, strict.code]).toEqual([0, 1]);
  expect(strict.stdout).not.toContain('\x1b');
});

test('a finding in an ignored file does not quote it', async () => {
  const dir = scratch({ '.gitignore': 'folio.config.yaml', 'folio.config.yaml': 'logo: gone.png # private' });
  const { stdout } = await specfolio(['validate', dir]);
  expect(stdout).toContain('folio.config.yaml:1:7 error');
  expect(stdout).not.toContain('# private');
});

test('a baseline passes old faults, and pruning it accepts no new one', async () => {
  const dir = scratch({ 'a.md': '[x](gone.md)', 'b.md': '[x](lost.md)' });
  expect((await specfolio(['baseline', dir])).stdout).toBe(
    'specfolio-baseline.json accepts 2 findings (2 added, 0 dropped). Commit it.\n',
  );
  writeFiles(dir, { 'a.md': '# A\n\n[x](gone.md)', 'b.md': '# B' });
  const stale = await specfolio(['validate', dir, '--strict']);
  expect(stale.code).toBe(0);
  expect(stale.stdout).toContain('Stale in the baseline: b.md [link-missing-file]');

  writeFiles(dir, { 'c.md': '[x](new.md)' });
  expect((await specfolio(['baseline', dir, '--prune'])).stdout).toContain('1 finding (0 added, 1 dropped)');
  expect((await specfolio(['validate', dir])).code).toBe(1);
});

test('fix shows a diff, then writes it, keeping the mode and following no symlink', async () => {
  const text = '# A\r\n\r\n[s](setup.md)\r\n';
  const elsewhere = scratch({ 'b.md': text });
  const dir = commitAll(scratch({ 'a.md': text, 'setup.md': '# Setup' }));
  git(dir, 'rm', 'setup.md');
  writeFiles(dir, { 'guides/setup.md': '# Setup' });
  git(dir, 'add', 'guides');
  symlinkSync(join(elsewhere, 'b.md'), join(dir, 'b.md'));
  chmodSync(join(dir, 'a.md'), 0o766);

  expect((await specfolio(['fix', dir, '--dry-run'])).stdout).toBe(
    '--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n # A\n \n-[s](setup.md)\n+[s](guides/setup.md)\n',
  );
  expect(read(dir, 'a.md')).toBe(text);

  expect(await specfolio(['fix', dir])).toMatchObject({ code: 0, stdout: 'a.md: 1 link-missing-file\n' });
  expect(read(dir, 'a.md')).toBe('# A\r\n\r\n[s](guides/setup.md)\r\n');
  expect(statSync(join(dir, 'a.md')).mode & 0o777).toBe(0o766);
  expect(read(elsewhere, 'b.md')).toBe(text);
  expect(readdirSync(dir).sort()).toEqual(['.git', 'a.md', 'b.md', 'guides']);
});

describe('init', () => {
  test('makes a project that passes with --strict, and offers the workflow', async () => {
    const dir = join(scratch(), 'new');
    const { stdout, stderr } = await specfolio(['init', dir]);
    expect(stdout.trim().split('\n')).toEqual([
      'create folio.config.yaml',
      'create architecture/spec/README.md',
      'create architecture/decisions/README.md',
      'create architecture/research/README.md',
      'create architecture/vocabulary.yaml',
    ]);
    expect(stderr).toContain('--workflow-only');
    expect((await specfolio(['validate', dir, '--strict'])).code).toBe(0);
  });

  test('follows an existing config, and overwrites or doubles nothing', async () => {
    const files = { 'folio.config.yml': 'spec_path: docs/what', 'docs/what/index.md': '# Mine', 'vocabulary.yaml': '' };
    const dir = scratch(files);
    expect((await specfolio(['init', dir])).stdout.match(/^create.*/gm)).toEqual([
      'create docs/decisions/README.md',
      'create docs/research/README.md',
    ]);
    for (const [path, text] of Object.entries(files)) expect(read(dir, path)).toBe(text);
  });

  test('records the agents, and puts the workflow at the repository’s root', async () => {
    const root = commitAll(scratch({ '.claude/settings.json': '{}' }));
    await specfolio(['init', join(root, 'my docs'), '--github']);
    expect(parse(read(root, 'my docs/folio.config.yaml')).agents).toEqual({ targets: ['claude-code'] });
    const { env, jobs } = parse(read(root, '.github/workflows/specfolio.yml'));
    expect(env.PROJECT).toBe('./my docs');
    expect(jobs.validate.steps.map(({ run }) => run)).toContain('specfolio validate "$PROJECT" --format github');
    expect(jobs.deploy.steps[0].with['fetch-depth']).toBe(0);
  });

  test('writes nothing behind a symlink', async () => {
    const [dir, elsewhere] = [scratch(), scratch()];
    mkdirSync(join(elsewhere, 'spec'));
    symlinkSync(elsewhere, join(dir, 'architecture'));
    expect((await specfolio(['init', dir])).code).toBe(2);
    expect([readdirSync(join(elsewhere, 'spec')), existsSync(join(dir, 'folio.config.yaml'))]).toEqual([[], false]);
  });
});

test('a comment or baseline entry for wording that no pattern matches passes --strict', async () => {
  const text = `# A

Totals are in memory. <!-- specfolio-ignore what-only: the customer asks for it -->

<!-- specfolio-ignore spec-rationale, spec-history: a quotation -->
Two forms are tedious.
`;
  const entry = {
    file: 'spec/README.md',
    gate: 'what-only',
    code: 'spec-rationale',
    message: '"tedious" suggests that the text argues why, where a spec says what.',
    count: 1,
  };
  const dir = scratch({
    'folio.config.yaml': 'spec_path: spec',
    'spec/README.md': text,
    'specfolio-baseline.json': JSON.stringify({ version: 1, findings: [entry] }),
  });
  const { code, stdout } = await specfolio(['validate', dir, '--strict', '--format', 'json']);
  expect(JSON.parse(stdout)).toMatchObject({ findings: [], baseline: { stale: [entry] } });
  expect(code).toBe(0);
});

test('validate names what build would not publish, and a page that cannot have its plain address', async () => {
  const dir = scratch({
    'SPEC.md': '# Overview\n',
    'spec/doors.md': '# Doors\n',
    'api/cart.json': '{ "$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object" }',
  });
  const { code, stdout, stderr } = await specfolio(['validate', dir, '--format', 'json']);
  expect([code, JSON.parse(stdout).findings]).toEqual([0, []]);
  expect(stderr).toMatch(/^Checked but would not publish 1 file .*api\/cart\.json$/m);
  expect(stderr).toMatch(/^SPEC\.md is at \/spec-[\da-f]{8}\/, because spec has the address/m);
});
