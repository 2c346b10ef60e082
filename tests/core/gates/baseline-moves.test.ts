import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASELINE_FILE, formatBaseline } from '../../../integrations/core/gates/baseline.ts';
import { analyze, openProject } from '../../../integrations/features/index.ts';
import { commitAll, git, scratch, writeFiles } from '../../e2e/cli.ts';

const verdictIn = (dir) => analyze(openProject({ dir }));
const PAGE = '# Billing\n\nSee [tax](tax.md).\n';

async function accepted(version = 2) {
  const dir = scratch({ 'billing.md': PAGE, 'bytes.md': Buffer.from('# Caf\xe9', 'latin1') });
  const { findings } = JSON.parse(formatBaseline((await verdictIn(dir)).findings));
  const entries = findings.map(({ subject, ...entry }) => (version === 1 ? entry : { ...entry, subject }));
  return commitAll(writeFiles(dir, { [BASELINE_FILE]: JSON.stringify({ version, findings: entries }) }));
}

test.each([1, 2])(
  'entries of version %i follow a rename: unstaged, committed and in a shallow clone',
  async (version) => {
    const dir = await accepted(version);
    renameSync(join(dir, 'billing.md'), join(dir, 'invoices.md'));
    renameSync(join(dir, 'bytes.md'), join(dir, 'cafe.md'));
    const followed = { findings: [], stale: [], baselined: [{ file: 'cafe.md' }, { file: 'invoices.md' }] };
    expect(await verdictIn(dir)).toMatchObject(followed);
    expect(await verdictIn(commitAll(dir))).toMatchObject(followed);
    const shallow = scratch();
    git(shallow, 'clone', '--depth=1', `file://${dir}`, '.');
    expect(await verdictIn(shallow)).toMatchObject(followed);
  },
);

test('a renamed file gains no new fault, and another file inherits nothing from a removed one', async () => {
  const dir = await accepted();
  git(dir, 'mv', 'billing.md', 'invoices.md');
  writeFiles(commitAll(dir), { 'invoices.md': `${PAGE}\n[Prices](prices.md)\n` });
  expect((await verdictIn(dir)).findings).toMatchObject([{ subject: 'prices.md' }]);

  git(dir, 'rm', '--force', 'invoices.md');
  writeFiles(commitAll(dir), { 'other.md': PAGE.replace('Billing', 'Other') });
  expect(await verdictIn(commitAll(dir))).toMatchObject({
    findings: [{ file: 'other.md' }],
    stale: [{ file: 'billing.md' }],
  });
});
