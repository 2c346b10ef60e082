import { execFileSync } from 'node:child_process';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { memoryCache } from '../../../integrations/core/cache.ts';
import { reportOf } from '../../../integrations/core/report/report.ts';
import { passageFinder } from '../../../integrations/features/evidence/history/passages.ts';
import { traceOf } from '../../../integrations/features/evidence/trace/trace.ts';
import { analyze, openProject } from '../../../integrations/features/index.ts';
import { commitAll, git, scratch, writeFiles } from '../../e2e/cli.ts';

const spec = (days, more = '') => ({
  'specs/billing.md': `# Billing\n\n${more}**REQ-BILL-004**: Billing SHALL invoice within ${days} days.\n`,
});
const code = (days, other = 1) => ({
  'src/due.js': `export const other = ${other};\n\n// REQ-BILL-004\nexport function due() {\n  const days = 1;\n\n  return days * ${days};\n}\nexport const last = ${other};\n`,
});
const CONFIG = { 'folio.config.yaml': "evidence: { source: ['src/**'], junit: [results.xml] }\n" };

async function look(dir, cache?) {
  const analysis = await analyze(openProject({ dir }), cache);
  const trace = traceOf(analysis.model);
  return {
    state: [...trace.requirements, ...trace.statements][0].state,
    codes: analysis.findings.map(({ code }) => code),
    doubts: reportOf(analysis).notRun.flatMap(({ what, why }) => (what.includes('up to date') ? why : [])),
  };
}

describe('a reworded requirement', () => {
  test('stays suspect through edits elsewhere in the file, until its own code is edited', async () => {
    const dir = commitAll(writeFiles(commitAll(scratch({ ...CONFIG, ...spec(14), ...code(14) })), spec(30)));
    const cache = memoryCache();
    expect((await look(writeFiles(dir, code(14, 2)), cache)).state).toBe('suspect');
    for (let other = 3; other < 9; other++) commitAll(writeFiles(dir, code(14, other)));
    expect((await look(dir, cache)).state).toBe('suspect');
    expect((await look(writeFiles(dir, code(30)), cache)).state).toBe('implemented');
    expect((await look(commitAll(dir), cache)).state).toBe('implemented');
    expect((await look(commitAll(writeFiles(dir, code(30, 2))), cache)).state).toBe('implemented');
  });

  test.each([
    ['a function', 'OUT\n\n// ID\nfunction a() {\n  x;\n\n  IN;\n}\nOUT\n'],
    ['a brace on its own line', 'OUT\n/*\n ID\n\n*/\n@Get\nvoid a()\n{\n  IN;\n}\nOUT\n'],
    ['a paragraph', 'OUT\n// ID\nconst a = 1;\nconst b = IN;\n// Other\nOUT\n'],
    ['its own comment', 'OUT\n// IN\n// ID\nconst a = 1;\n\nOUT\n'],
    ['a named test', "test('OUT', f);\ntest('ID', () => {\n  IN;\n});\ntest('OUT', f);\n"],
    ['a docstring', 'OUT\ndef a():\n    """Does it.\n\n    ID\n    """\n    x\n\n    IN\n\n# OUT\ndef b():\n    OUT\n'],
    ['a method', 'class A\n  # ID\n  def a\n    IN\n  end\n  def b\n    OUT\n  end\nend\n'],
    ['a closing comment', 'OUT\nif (a) {\n  IN;\n  // ID\n}\nOUT\n'],
    ['a scenario', 'Feature: OUT\n  @ID\n  Scenario: a\n    Given IN\n  Scenario: b\n    Given OUT\n'],
    ['a head of a file', '// ID\n\nconst a = 1;\n\nconst b = IN;\n'],
    ['a head above imports', "// ID\nimport a from 'a';\n\nconst b = IN;\n"],
  ])('a citation speaks for %s', (_, text) => {
    const citing = text
      .split('\n')
      .filter((line) => line.includes('ID'))
      .map((line) => line.trim());
    const passageIn = (edited) => passageFinder(edited)(citing);
    expect(passageIn(text.replace('IN', 'edit'))).not.toBe(passageIn(text));
    expect(passageIn(text.replaceAll('OUT', 'edit').replaceAll('  ', '\t').replaceAll('\n', '\r\n'))).toBe(
      passageIn(text),
    );
  });
});

describe('a report', () => {
  const results = (time, name = 'REQ-BILL-004') => ({
    'results.xml': `<testsuite ${time ? `timestamp="${time}"` : ''}><testcase name="${name}"/></testsuite>`,
  });
  function commitOn(day, dir, files) {
    commitAll(writeFiles(dir, files));
    const env = { ...process.env, GIT_COMMITTER_DATE: `2020-01-${day}T12:00:00Z` };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
    execFileSync('git', [...identity, 'commit', '--quiet', '--amend', '--no-edit'], { cwd: dir, env });
    return dir;
  }
  const started = () => commitOn('10', scratch(), { ...CONFIG, ...spec(14), ...code(14), '.gitignore': 'results.xml' });
  const FRESH = { state: 'verified', codes: [], doubts: [] };
  const STALE = { state: 'implemented', codes: ['evidence-stale'], doubts: [] };
  const doubted = (words) => ({ state: 'verified', codes: [], doubts: [expect.stringContaining(words)] });

  test('is dated by its own time, whatever the times of the files', async () => {
    const dir = commitOn('20', started(), code(15));
    for (const [time, expected] of [
      ['2020-01-21T00:00:00Z', FRESH],
      ['2020-01-20T11:30:00-01:00', FRESH],
      ['2020-01-22T00:00:00', FRESH],
      ['2020-01-20T11:59:00Z', STALE],
      ['2020-01-15T00:00:00', STALE],
      ['2019-01-01T00:00:00Z', STALE],
      ['2020-01-20T12:01:00', doubted('no zone')],
      ['', doubted('does not say when')],
    ]) {
      writeFiles(dir, results(time));
      if (expected === FRESH) utimesSync(join(dir, 'results.xml'), 0, 0);
      expect([time, await look(dir)]).toEqual([time, expected]);
    }
  });

  test('outlives a rename and an edit beside the requirement, and says what else it may have missed', async () => {
    const dir = writeFiles(started(), results('2020-01-11T00:00:00Z'));
    git(dir, 'mv', 'src/due.js', 'src/days.js');
    expect(await look(commitOn('20', dir, spec(14, 'New words.\n\n')))).toEqual(FRESH);
    expect(await look(commitOn('21', dir, { 'src/helper.js': '1' }))).toEqual(doubted('Other code'));
    expect(await look(writeFiles(dir, { 'src/days.js': '// REQ-BILL-004' }))).toEqual(doubted('not committed'));
  });

  test('that is committed is dated by its commit, in any clone', async () => {
    const dir = commitAll(scratch({ ...CONFIG, ...spec(14), ...code(14), ...results('2001-01-01T00:00:00Z') }));
    expect(await look(dir)).toEqual(FRESH);
    expect(await look(writeFiles(dir, code(15)))).toEqual(STALE);
    commitAll(dir);
    const [clone, shallow] = [scratch(), scratch()];
    git(clone, 'clone', dir, '.');
    git(shallow, 'clone', '--depth=1', `file://${dir}`, '.');
    expect([await look(clone), await look(shallow)]).toEqual([STALE, doubted('history')]);
    expect(await look(commitAll(writeFiles(dir, results('2001-01-02T00:00:00Z'))))).toEqual(FRESH);
  });

  test('does not verify a wording that is newer, though no code cites it', async () => {
    const dir = commitAll(scratch({ ...CONFIG, ...spec(14), ...results('') }));
    expect(await look(commitAll(writeFiles(dir, spec(30))))).toEqual({ ...STALE, state: 'claimed' });
  });

  test('does not verify a statement whose quoting test is newer', async () => {
    const quoting = (body) => ({
      'src/a.test.js': `//= specs/a.md#doors\n//# Doors MUST close.\ntest('closes', () => ${body});\n`,
    });
    const files = { ...CONFIG, 'specs/a.md': '# Doors\n\nDoors MUST close.\n', ...results('', 'closes') };
    const dir = commitAll(scratch({ ...files, ...quoting(1) }));
    expect(await look(dir)).toEqual(FRESH);
    expect(await look(commitAll(writeFiles(dir, quoting(2))))).toEqual({ ...STALE, state: 'claimed' });
  });
});
