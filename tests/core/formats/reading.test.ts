import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { memoryCache, NO_CACHE } from '../../../integrations/core/cache.ts';
import { diskCache } from '../../../integrations/core/disk-cache.ts';
import { packDocument, unpackDocument } from '../../../integrations/core/formats/packed-prose.ts';
import { parseSource } from '../../../integrations/core/formats/parse-source.ts';
import { policyOf } from '../../../integrations/core/formats/policy.ts';
import { readDocument } from '../../../integrations/core/formats/read-document.ts';
import { readingOf } from '../../../integrations/core/formats/read-file.ts';
import { shareReading } from '../../../integrations/core/formats/share-reading.ts';
import { startThreads } from '../../../integrations/core/formats/threads.ts';
import { packageRoot } from '../../../integrations/core/package-info.ts';
import { analyze, formats, openProject } from '../../../integrations/features/index.ts';
import { scratch, writeFiles } from '../../e2e/cli.ts';

const clock = vi.hoisted(() => ({ stoppedAt: undefined }));
vi.mock('node:fs', async (original) => {
  const real = await original();
  const lstatSync = (...args) => {
    const stats = real.lstatSync(...args);
    return stats && clock.stoppedAt
      ? Object.assign(stats, { mtimeMs: clock.stoppedAt, ctimeMs: clock.stoppedAt })
      : stats;
  };
  return { ...real, lstatSync };
});

afterEach(() => {
  clock.stoppedAt = undefined;
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const proposal = (number, status) => `# WEP-${number}: Idea\n\n${status}\n\nSee WEP-1 and [it](gone.md).`;
const FILES = {
  'README.md': '---\ntitle: Shop\n---\nA *b* &amp; `c`  \nd\n\n| 概要 | e |\n|-|-|\n| CafÃ© | REQ-A-001 |\n\n- [x] f',
  'specs/a.md': '**REQ-A-001**: It SHALL beep. Clients MUST NOT wait.',
  'ideas/1-one.md': proposal(1, 'Status: Accepted'),
  'ideas/2-two.md': proposal(2, 'Status: Rejected'),
  'skills/s/SKILL.md': '---\nname: s\ndescription: One\n---\n[run](run.sh)',
  'page.mdx': '# Page\n\n<Note>[b](specs/a.md#none)</Note>',
  'deep.md': `${'> '.repeat(200)}a`,
};
const THREAD_SCRIPT = join(packageRoot, 'integrations/features/thread.ts');

async function everything(dir, cache = NO_CACHE) {
  const { model, findings } = await analyze(openProject({ dir }), cache);
  return { findings, documents: model.documents.map((document) => ({ ...document })), leftOut: model.leftOut };
}

/** With the keys that it had to compute. */
async function fromDisk(dir) {
  const cache = diskCache(dir, 'gates');
  const set = vi.spyOn(cache, 'set');
  const result = await everything(dir, cache);
  cache.sweep();
  return { result, computed: set.mock.calls.map(([key]) => key) };
}

test('packed prose unpacks to the same blocks', async () => {
  const policy = policyOf(openProject({ dir: scratch() }));
  const { document } = readDocument(await parseSource({ path: 'a.md', text: FILES['README.md'] }, { policy }), 'page');
  expect(document.prose.length).toBe(6);
  expect({ ...unpackDocument(structuredClone(packDocument(document))) }).toStrictEqual(document);
});

test('REQ-SITE-004 an analysis from the disk cache reads only what changed, and equals a clean one', async () => {
  const dir = scratch(FILES);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await fromDisk(dir);
  expect(await fromDisk(dir)).toStrictEqual({ result: await everything(dir), computed: [] });

  // As a fresh checkout does.
  writeFiles(dir, { 'specs/a.md': FILES['specs/a.md'] });
  expect((await fromDisk(dir)).computed).toEqual([expect.stringMatching(/^head:.*:specs\/a\.md$/)]);

  // With one status in two, the other file is no longer a record either.
  const kindOfFirst = ({ documents }) => documents.find(({ path }) => path === 'ideas/1-one.md').kind;
  expect(kindOfFirst(await everything(dir))).toBe('adr');
  writeFiles(dir, { 'ideas/2-two.md': proposal(2, '') });
  const { result, computed } = await fromDisk(dir);
  expect(result).toStrictEqual(await everything(dir));
  expect(kindOfFirst(result)).toBe('page');
  expect(computed.filter((key) => !key.includes('ideas'))).toEqual([]);
});

test('REQ-SITE-004 a second edit within one tick of the clock is seen', async () => {
  const [dir, cache] = [scratch({ 'a.md': '# One' }), memoryCache()];
  clock.stoppedAt = Date.now();
  vi.spyOn(Date, 'now').mockReturnValue(clock.stoppedAt + 1000);
  await everything(dir, cache);
  fs.writeFileSync(join(dir, 'a.md'), '# Two');
  expect((await everything(dir, cache)).documents[0].title).toBe('Two');
});

test('REQ-SITE-003 an analysis on several threads equals one on a single thread', async () => {
  const dir = scratch(FILES);
  const alone = await everything(dir);
  vi.stubEnv('SPECFOLIO_THREADS', '2');
  expect(await everything(dir)).toStrictEqual(alone);
});

/** Has the main thread wait over its first file, so that the other takes all the rest. */
async function readWithThread(script, meanwhile = () => {}) {
  const project = openProject({ dir: scratch(FILES) });
  const tasks = Object.keys(FILES).map((path) => ({ path, surveyed: {} }));
  tasks.sort((a, b) => FILES[a.path].length - FILES[b.path].length);
  const threads = script && startThreads(script, project, 1);
  const replies = threads && vi.spyOn(threads, 'read').mock.settledResults;
  const isDone = () => !replies || replies.every(({ type }) => type === 'fulfilled');
  const onMain = [];
  const spy = { id: 'spy', confidence: ({ path }) => (onMain.push(path), 0) };
  const reader = { project, formats: [...formats, spy], policy: policyOf(project) };
  const readings = {};
  for await (const [{ path }, outcome] of shareReading(reader, threads).readAll(tasks)) {
    await vi.waitUntil(isDone, 60_000);
    if (Object.keys(readings).length === 0) meanwhile(project.dir);
    readings[path] = structuredClone(readingOf(outcome));
  }
  await threads?.end();
  return { readings, onMain: onMain.sort() };
}

test('the main thread takes what another has read, unless the file has changed since', async () => {
  const edit = (dir) => writeFiles(dir, { 'specs/a.md': '# Edited' });
  const { readings, onMain } = await readWithThread(THREAD_SCRIPT, edit);
  expect(onMain).toEqual(['page.mdx', 'specs/a.md']);
  expect(readings).toStrictEqual((await readWithThread(undefined, edit)).readings);
});

test('a thread that cannot start costs no file', async () => {
  expect(await readWithThread(join(scratch(), 'absent.js'))).toStrictEqual(await readWithThread(undefined));
});

test('what a thread read before the survey spoke of it is read again', async () => {
  const project = openProject({ dir: scratch(FILES) });
  const threads = startThreads(THREAD_SCRIPT, project, 1);
  const read = vi.spyOn(threads, 'read');
  const { offer, readAll } = shareReading({ project, formats, policy: policyOf(project) }, threads);
  const task = { path: 'specs/a.md', surveyed: {} };
  offer([task]);
  const [early] = (await read.mock.results[0].value).values();
  task.surveyed = { record: false };
  const [[, outcome]] = await Array.fromAsync(readAll([task]));
  await threads.end();
  expect([early, outcome].map(({ basis }) => basis.surveyed)).toEqual(['{}', '{"record":false}']);
}, 60_000);
