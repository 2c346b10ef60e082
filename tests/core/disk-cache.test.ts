import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cacheHome, diskCache } from '../../integrations/core/disk-cache.ts';
import { shortHash } from '../../integrations/core/hash.ts';
import { scratch } from '../e2e/cli.ts';

const filesOf = (project) => {
  const dir = join(cacheHome(), shortHash(project));
  return readdirSync(dir).map((name) => join(dir, name));
};

function run(project, owner, entries) {
  const cache = diskCache(project, owner);
  const hits = Object.keys(entries).filter((key) => {
    const held = cache.get(key);
    if (held === undefined) cache.set(key, entries[key]);
    else expect(held).toEqual(entries[key]);
    return held !== undefined;
  });
  cache.sweep();
  return hits;
}

test('an owner finds the entries of all, and its sweep drops only its own', () => {
  const project = scratch();
  run(project, 'build', { page: 'html', shared: new Map([[1, null]]) });
  expect(run(project, 'gates', { shared: new Map([[1, null]]), old: 1 })).toEqual(['shared']);
  run(project, 'gates', { other: 2 });
  expect(run(project, 'build', { page: 'html', shared: new Map([[1, null]]), old: 1 })).toEqual(['page', 'shared']);
});

test('many runs leave few files and little waste, and lose nothing in use', () => {
  const [project, kept] = [scratch(), {}];
  for (let turn = 0; turn < 24; turn++) {
    const before = Object.keys(kept);
    kept[`kept ${turn}`] = 'k'.repeat(1000);
    const passing = turn % 12 === 0 ? { [`passing ${turn}`]: 'p'.repeat(100_000) } : {};
    expect(run(project, 'build', { ...kept, ...passing })).toEqual(before);
  }
  expect(filesOf(project).length).toBeLessThanOrEqual(9);
  expect(filesOf(project).reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(50_000);
});

test('a changed or missing byte anywhere is a miss, and is mended', async () => {
  const entries = { a: 'first', b: { list: [1, 2, 3] } };
  const property = fc.property(fc.nat(1), fc.nat(), fc.boolean(), (which, place, isCut) => {
    const project = scratch();
    run(project, 'build', entries);
    const file = filesOf(project).sort((a, b) => statSync(a).size - statSync(b).size)[which];
    const bytes = readFileSync(file);
    bytes[place % bytes.length] ^= 1;
    writeFileSync(file, isCut ? bytes.subarray(0, place % bytes.length) : bytes);
    expect(run(project, 'build', entries).length).toBeLessThan(2);
    expect(run(project, 'build', entries)).toEqual(['a', 'b']);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('a run leaves alone what another is writing, and removes it once that is abandoned', () => {
  const project = scratch();
  const [slow, killed] = [diskCache(project, 'build'), diskCache(project, 'killed')];
  killed.set('lost', 0);
  const [abandoned] = filesOf(project);
  utimesSync(abandoned, 0, 0);
  slow.set('page', 'html');
  run(project, 'gates', { own: 1 });
  slow.save();
  expect(filesOf(project)).not.toContain(abandoned);
  killed.save();
  expect(run(project, 'gates', { page: 'html', own: 1, lost: 0 })).toEqual(['page', 'own']);
});
