import { expect, test } from 'vitest';
import { cliPath, run, scratch } from './cli.ts';

// The shell stops a run that takes more than a minute of processor time.
const capped = (dir) =>
  run('sh', [
    '-c',
    'ulimit -t 60; exec "$@"',
    'sh',
    process.execPath,
    '--max-old-space-size=400',
    cliPath,
    'validate',
    dir,
    '--format',
    'json',
  ]);

const aliasBomb = Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`).join(
  '\n',
);

test('REQ-READ-005 input past a limit is a finding, and the other files are still read', async () => {
  const { code, stdout } = await capped(
    scratch({
      'aliases.md': `---\n${aliasBomb}\n---\n`,
      'circle.md': '---\na: &a [*a]\n---\n',
      'diagram.md': `\`\`\`mermaid\ngraph TD\n${'A-->B\n'.repeat(20_000)}\`\`\``,
      'divs.md': `${'<div>'.repeat(20_000)}x</div>`,
      'emphasis.md': `${'*a '.repeat(20_000)}${'a* '.repeat(20_000)}`,
      'fine.md': '[x](gone.md)',
      'huge.md': 'word '.repeat(1_200_000),
      'lists.md': Array.from({ length: 400 }, (_, depth) => `${'  '.repeat(depth)}- x`).join('\n'),
      'quotes.md': `${'>'.repeat(100_000)} x`,
      'yaml-depth.md': `---\na: ${'['.repeat(20_000)}${']'.repeat(20_000)}\n---\n`,
    }),
  );
  expect(code).toBe(1);
  expect(JSON.parse(stdout).findings.map(({ file, code }) => `${file} ${code}`)).toEqual([
    'aliases.md front-matter-invalid',
    'circle.md front-matter-invalid',
    'diagram.md diagram-too-large',
    'divs.md limit-exceeded',
    'emphasis.md limit-exceeded',
    'fine.md link-missing-file',
    'huge.md limit-exceeded',
    'lists.md limit-exceeded',
    'quotes.md limit-exceeded',
    'yaml-depth.md front-matter-invalid',
  ]);
});

test('input that is large but within the limits is read', async () => {
  const many = (line) => Array.from({ length: 10_000 }, (_, n) => line(n)).join('\n');
  const { code, stdout } = await capped(
    scratch({
      'anchors.md': many((n) => `## Part ${n}\n[x](#part-${n})`),
      'brackets.md': '['.repeat(50_000),
      'dollars.md': '$a$ `b` '.repeat(20_000),
      'spaces.md': `${'\n'.repeat(200_000)}a${' '.repeat(200_000)}b`,
      'specs/ids.md': many((n) => `**REQ-A-${n}**: It SHALL follow REQ-A-${n >> 1}.\n`),
    }),
  );
  expect([code, JSON.parse(stdout).summary]).toEqual([0, { documents: 5, errors: 0, warnings: 0 }]);
});

test('too many documents stop the run at once, with the setting to change', async () => {
  const { code, stderr } = await capped(
    scratch({ 'a.md': '', 'b.md': '', 'folio.config.yaml': 'limits: { documents: 1 }' }),
  );
  expect([code, stderr]).toEqual([
    2,
    'The project has 2 documents, and the limit is 1. Narrow "include", or raise "limits.documents" in the config.\n',
  ]);
});
