import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, describeCorpora } from '../corpora.ts';
import { scratch, specfolio } from './cli.ts';
import { deadLinks } from './crawl.ts';

describeCorpora('real repositories, built under a base', () => {
  test.each([
    ['madr', 'adr', 19],
    ['log4brains', 'adr', 17],
    ['govuk-aws', 'adr', 38],
    ['openspec', 'spec', 36],
    ['kiro', 'skill', 0],
    ['spec-kit', 'skill', 0],
    ['folio', 'adr', 32],
    ['superpowers', 'skill', 14],
    ['wshobson-skills', 'skill', 181],
    ['software-skills', 'skill', 56],
    ['spawner', 'skill', 48],
  ])('%s has no dead link', async (name, kind, count) => {
    const out = join(scratch(), 'site');
    expect(
      await specfolio(['build', corpus(name), '--no-fail', '--no-cache', '--base', '/docs/', '--out', out]),
    ).toMatchObject({ code: 0 });
    const { specs } = JSON.parse(readFileSync(join(out, 'inventory.json'), 'utf8'));
    expect(specs.filter((entry) => entry['doc-type'] === kind)).toHaveLength(count);
    expect(deadLinks(out, '/docs/')).toEqual([]);
  });

  test('folio’s seven dead links are found with their lines', async () => {
    const { stdout } = await specfolio([
      'validate',
      '--root',
      join(corpus('folio'), 'architecture'),
      '--format',
      'json',
    ]);
    const dead = JSON.parse(stdout).findings.filter(
      ({ gate, severity }) => gate === 'link-integrity' && severity === 'error',
    );
    expect(dead.map(({ file, line }) => `${/ADR-\d+|x4-plan/.exec(file)}:${line}`)).toEqual([
      'ADR-0001:187',
      'ADR-0001:187',
      'ADR-0001:192',
      'ADR-0001:192',
      'ADR-0003:130',
      'x4-plan:66',
      'x4-plan:93',
    ]);
  });
});
