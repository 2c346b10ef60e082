import { Tinypool } from 'tinypool';
import { afterEach, expect, test, vi } from 'vitest';
import { NO_CACHE } from '../../../integrations/core/cache.ts';
import { policyOf } from '../../../integrations/core/formats/policy.ts';
import { createSite } from '../../../integrations/core/site/site.ts';
import { mdx } from '../../../integrations/core/syntax/mdx/index.ts';
import { endPool, keepThreads, startPool, takePool } from '../../../integrations/core/threads.ts';
import { markdownTwinOf } from '../../../integrations/features/agents/markdown-twin.ts';
import { loadOutputs, threadScript } from '../../../integrations/features/index.ts';
import { analysisOf } from '../../in-memory.ts';

const FILES = {
  'a.mdx': '# A\n\n## Part\n\nSee [b](b.md#two), ![none](none.png) and [the web](https://example.com).\n\n<Unknown />',
  'b.md': '# B\n\n## Two\n\n> [!WARNING]\n> [Back](a.mdx)',
  'c.rst': 'C\n=\n\nSee `b <b.md>`_.\n',
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function opened(translate = (text) => text) {
  const analysis = await analysisOf(FILES);
  const { model } = analysis;
  const settings = { markdown: policyOf(model.project).markdown, rehypePlugins: [], cache: NO_CACHE };
  const site = createSite(analysis, await loadOutputs(), {}, settings);
  const translator = () => translate;
  const made = async (document) => [await site.body(document, translator), await markdownTwinOf(model, document)];
  return {
    begin: (script = threadScript) => site.workAhead(translator, script),
    all: () => Promise.all(model.documents.map(made)),
  };
}

/** Lets the thread take every job, and gives the pool's replies. */
async function leftToThread(site, script?) {
  vi.stubEnv('SPECFOLIO_THREADS', '2');
  const run = vi.spyOn(Tinypool.prototype, 'run');
  site.begin(script);
  return Promise.allSettled(run.mock.results.map(({ value }) => value));
}

test('a small site starts no thread, and parses a document once for its body and its twin', async () => {
  const [expected, site] = [await (await opened()).all(), await opened()];
  const [parse, run] = [vi.spyOn(mdx, 'parse'), vi.spyOn(Tinypool.prototype, 'run')];
  site.begin();
  expect(await site.all()).toEqual(expected);
  expect([parse.mock.calls.length, run.mock.calls.length]).toEqual([1, 0]);
});

test('REQ-SITE-003 a thread makes the same bodies and twins as the main one', async () => {
  const [expected, site] = [await (await opened()).all(), await opened()];
  const parse = vi.spyOn(mdx, 'parse');
  await leftToThread(site);
  expect(await site.all()).toEqual(expected);
  expect(parse).not.toHaveBeenCalled();
}, 60_000);

test('what a thread made from a wrong assumption is made again', async () => {
  const shout = (text) => text.toUpperCase();
  const [expected, site] = [await (await opened(shout)).all(), await opened(shout)];
  const replies = await leftToThread(site);
  expect(replies.flatMap(({ value }) => [...value.values()].flatMap(({ assumed }) => assumed))).toContainEqual([
    ['translate', 'Warning'],
    'Warning',
  ]);
  expect(await site.all()).toEqual(expected);
}, 60_000);

test('a thread that fails costs only time', async () => {
  const [expected, site] = [await (await opened()).all(), await opened()];
  const replies = await leftToThread(site, `${threadScript}.missing`);
  expect(replies.map(({ status }) => status)).toEqual(['rejected']);
  expect(await site.all()).toEqual(expected);
}, 60_000);

test('a build goes on with the threads that read its files', async () => {
  const [kept, other] = [startPool(1), startPool(1)];
  keepThreads();
  await endPool(kept);
  await endPool(other);
  expect([kept.threads.length, other.threads.length]).toEqual([1, 0]);
  expect(takePool(1)).toBe(kept);
  await endPool(kept);
  expect(kept.threads).toEqual([]);
});
