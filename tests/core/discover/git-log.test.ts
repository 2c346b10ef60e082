import { expect, test, vi } from 'vitest';
import { memoryCache } from '../../../integrations/core/cache.ts';
import { openRepository } from '../../../integrations/core/discover/repository.ts';
import { git, scratch } from '../../e2e/cli.ts';

function twoCommits() {
  const dir = scratch();
  git(dir, 'init');
  git(dir, 'commit', '--allow-empty', '-m', 'First');
  git(dir, 'commit', '--allow-empty', '-m', 'Second');
  return { dir, head: git(dir, 'rev-parse', 'HEAD'), cache: memoryCache() };
}

const commitsIn = (dir, head, cache) =>
  String(openRepository(dir, '', {}).log(dir, head, ['--format=%H'], cache).output)
    .trim()
    .split('\n');

test('REQ-SITE-004 a log is kept until a commit is replaced', () => {
  const { dir, head, cache } = twoCommits();
  const set = vi.spyOn(cache, 'set');
  expect([commitsIn(dir, head, cache).length, commitsIn(dir, head, cache).length]).toEqual([2, 2]);
  expect(set).toHaveBeenCalledOnce();
  git(dir, 'replace', '--graft', head);
  expect(commitsIn(dir, head, cache)).toEqual([head]);
});

test('REQ-SITE-004 the log of a shallow clone grows with a fetch', () => {
  const { dir, cache } = twoCommits();
  git(dir, 'commit', '--allow-empty', '-m', 'Third');
  const [clone, head] = [scratch(), git(dir, 'rev-parse', 'HEAD')];
  git(clone, 'clone', '--depth=1', `file://${dir}`, '.');
  expect(commitsIn(clone, head, cache)).toHaveLength(1);
  git(clone, 'fetch', '--deepen=1');
  expect(commitsIn(clone, head, cache)).toHaveLength(2);
});
