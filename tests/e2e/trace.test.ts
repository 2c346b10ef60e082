import { appendFileSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { traceOf } from '../../integrations/features/evidence/trace/trace.ts';
import { loadModel, openProject } from '../../integrations/features/index.ts';
import { compareWith } from '../../integrations/features/review/compare.ts';
import { cliPath, commitAll, git, repositoryRoot, run, scratch, specfolio, writeFiles } from './cli.ts';

const spec = (days) => ({
  'docs/specs/billing.md': `# Billing\n\n**REQ-BILL-004**: Billing SHALL invoice within ${days} days.\n`,
});
const code = (days) => ({ 'src/due.mjs': `// REQ-BILL-004\nexport const due = ${days};\n` });
const config = {
  'folio.config.yaml': "evidence: { source: ['src/**'], junit: ['out/*.xml'] }\n",
  '.gitignore': 'out\nnode_modules\n',
};
const traceIn = async (dir) => traceOf(await loadModel(openProject({ dir })));
const stateIn = async (dir) => (await traceIn(dir)).requirements[0].state;

const RUNNERS = {
  vitest: [
    join(repositoryRoot, 'node_modules/vitest/vitest.mjs'),
    'run',
    '--no-cache',
    '--reporter=junit',
    '--outputFile=out/results.xml',
  ],
  'node:test': ['--test', '--test-reporter=junit', '--test-reporter-destination=out/results.xml'],
};

test.each(Object.entries(RUNNERS))(
  'one requirement goes through every state, with results from %s',
  async (runner, args) => {
    const dir = commitAll(scratch({ ...config, ...spec(14), 'out/.keep': '' }));
    symlinkSync(join(repositoryRoot, 'node_modules'), join(dir, 'node_modules'));
    const commit = (files) => commitAll(writeFiles(dir, files));
    const runTests = () => run(process.execPath, args, { cwd: dir });
    const testOf = (days) => ({
      'src/due.test.mjs': `import assert from 'node:assert';\nimport { describe, test } from '${runner}';\nimport { due } from './due.mjs';\ndescribe('REQ-BILL-004', () => {\n  test('is due <"in time">', () => assert.equal(due, ${days}));\n});\n`,
    });
    expect(await stateIn(dir)).toBe('claimed');

    commit({ ...code(14), ...testOf(14) });
    expect(await stateIn(dir)).toBe('implemented');

    await runTests();
    expect(await stateIn(dir)).toBe('verified');

    commit(spec(30));
    expect((await traceIn(dir)).requirements[0]).toMatchObject({
      state: 'suspect',
      formerWording: { commit: git(dir, 'rev-parse', 'HEAD~'), wording: 'Billing SHALL invoice within 14 days.' },
    });

    commit(testOf(30));
    await runTests();
    expect(await stateIn(dir)).toBe('failing');
  },
);

describe('suspect', () => {
  const started = () => commitAll(scratch({ ...config, ...spec(14), ...code(14) }));

  test('ignores a rewrap and an edit elsewhere in the spec', async () => {
    const rewrapped = '# Bills\n\nNew.\n\n**REQ-BILL-004**: Billing SHALL\ninvoice within _14_ days.\n';
    expect(await stateIn(commitAll(writeFiles(started(), { 'docs/specs/billing.md': rewrapped })))).toBe('implemented');
  });

  test('follows moved files, from a project below the root, until the code is edited', async () => {
    const dir = commitAll(writeFiles(started(), spec(30)));
    git(dir, 'mv', 'docs/specs/billing.md', 'docs/specs/bills.md');
    git(dir, 'mv', 'src/due.mjs', 'src/days.mjs');
    commitAll(dir);
    expect((await traceIn(join(dir, 'docs'))).requirements[0]).toMatchObject({
      state: 'suspect',
      code: [{ file: '../src/days.mjs' }],
    });
    writeFiles(dir, { 'src/days.mjs': code(30)['src/due.mjs'] });
    expect(await stateIn(dir)).toBe('implemented');
  });

  test('holds for code that was written later on a branch with the old wording', async () => {
    const dir = started();
    git(dir, 'branch', 'work');
    commitAll(writeFiles(dir, spec(30)));
    git(dir, 'switch', '--quiet', 'work');
    commitAll(writeFiles(dir, code(15)));
    git(dir, 'merge', '--quiet', '--no-edit', 'main');
    expect(await stateIn(dir)).toBe('suspect');
  });

  test('holds for a requirement that was written after its code, once it is reworded', async () => {
    const dir = commitAll(writeFiles(commitAll(scratch({ ...config, ...code(14) })), spec(14)));
    expect(await stateIn(dir)).toBe('implemented');
    expect(await stateIn(commitAll(writeFiles(dir, spec(30))))).toBe('suspect');
  });

  test('is unknown in a shallow clone', async () => {
    const [origin, clone] = [commitAll(writeFiles(started(), spec(30))), scratch()];
    git(clone, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.');
    expect((await traceIn(clone)).unknowns.map(({ reason }) => reason)).toContain(
      'The clone is shallow, so a suspect requirement may not show as one.',
    );
  });
});

test('a million events are read with a heap smaller than the log', async () => {
  const dir = scratch({ ...spec(14), 'folio.config.yaml': 'evidence: { events: [run.jsonl] }\n' });
  const line = '{"time":"2031-04-09T10:00:00Z","source":"canary","requirement":"REQ-BILL-004","outcome":"passed"}\n';
  for (let part = 0; part < 10; part++) appendFileSync(join(dir, 'run.jsonl'), line.repeat(100_000));
  expect(statSync(join(dir, 'run.jsonl')).size).toBeGreaterThan(90 * 2 ** 20);
  const { stdout } = await run(process.execPath, [
    '--max-old-space-size=64',
    cliPath,
    'trace',
    dir,
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    requirements: [{ id: 'REQ-BILL-004', state: 'verified', tests: [{ attributes: { events: 1_000_000 } }] }],
  });
});

describe('diff', () => {
  test('compares a commit with the work tree, and touches neither it nor the index', async () => {
    const dir = writeFiles(commitAll(scratch(spec(14))), { ...spec(30), 'draft.txt': 'mine' });
    const snapshot = () => [
      git(dir, '--no-optional-locks', 'status', '--porcelain'),
      readFileSync(join(dir, '.git/index')),
    ];
    const before = snapshot();
    const { code, stdout } = await specfolio(['diff', 'HEAD', join(dir, 'docs'), '--format', 'json']);
    expect([code, JSON.parse(stdout).requirements]).toMatchObject([
      0,
      [{ change: 'reworded', id: 'REQ-BILL-004', file: 'specs/billing.md' }],
    ]);
    expect(snapshot()).toEqual(before);
  });

  test('--fail-on fails at its threshold, and a changed file that is not read is named', async () => {
    const files = (word) => ({
      'specs/a.md': `# A\n\nClients ${word} retry.\n`,
      'specs/b.org': word,
      'specs/c.org': 'c',
    });
    const dir = writeFiles(commitAll(scratch(files('MUST'))), files('SHALL'));
    const run = (threshold) => specfolio(['diff', 'HEAD', dir, '--fail-on', threshold, '--format', 'json']);
    const [lenient, strict] = [await run('breaking'), await run('normative')];
    expect([lenient.code, strict.code]).toEqual([0, 1]);
    expect(JSON.parse(strict.stdout).files).toContainEqual(
      expect.objectContaining({ file: 'specs/b.org', compared: false }),
    );
  });

  test('with three dots, leaves out what the other branch did since', async () => {
    const dir = commitAll(scratch(spec(14)));
    git(dir, 'branch', 'work');
    commitAll(writeFiles(dir, spec(30)));
    git(dir, 'switch', '--quiet', 'work');
    const changes = async (ref) => (await compareWith(openProject({ dir }), ref, loadModel)).requirements.length;
    expect([await changes('main'), await changes('main...')]).toEqual([1, 0]);
  });

  test('names the default branch where another is asked for', async () => {
    const dir = commitAll(scratch(spec(14)));
    git(dir, 'update-ref', 'refs/remotes/origin/trunk', 'HEAD');
    git(dir, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    await expect(compareWith(openProject({ dir }), 'origin/main...', loadModel)).rejects.toThrow(
      'The default branch is "origin/trunk".',
    );
  });

  test.each([
    ['--output=x', '"--output=x" looks like an option. Name a branch, a tag or a commit.'],
    ['nowhere', 'git finds no commit for "nowhere". Check the name; in a shallow clone, fetch it first.'],
  ])('refuses %s', async (ref, message) => {
    await expect(compareWith(openProject({ dir: commitAll(scratch(spec(14))) }), ref, loadModel)).rejects.toThrow(
      message,
    );
  });
});
