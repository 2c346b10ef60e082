import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, specfolio } from './cli.ts';

test('a build empties its folder of compiled code once that has piled up', async () => {
  const [dir, temporary] = [scratch({ 'a.md': '# A' }), scratch()];
  const env = { TMPDIR: temporary, NODE_COMPILE_CACHE: undefined };
  await specfolio(['version', '--help'], { env });
  const home = join(temporary, 'specfolio-compiled');
  const folder = join(home, readdirSync(home)[0]);
  for (let count = 0; count < 6001; count++) writeFileSync(join(folder, `stale-${count}`), '');
  expect((await specfolio(['build', dir], { env })).code).toBe(0);
  expect(readdirSync(folder).filter((name) => name.startsWith('stale-'))).toEqual([]);
});
