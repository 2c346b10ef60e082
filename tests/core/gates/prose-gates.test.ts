import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadModel } from '../../../integrations/core/analyze.ts';
import { NO_CACHE } from '../../../integrations/core/cache.ts';
import { openProject } from '../../../integrations/core/discover/project.ts';
import { declarativeForm } from '../../../integrations/core/gates/declarative-form.ts';
import { runGates } from '../../../integrations/core/gates/run.ts';
import { whatOnly } from '../../../integrations/core/gates/what-only.ts';
import { corpus, describeCorpora } from '../../corpora.ts';
import { scratch } from '../../e2e/cli.ts';
import { findingsOf, modelOf, runGate } from '../in-memory.ts';

const spec = (text, config = '') => ({ 'folio.config.yaml': `spec_path: spec\n${config}`, 'spec/a.md': text });
const both = async (model) => (await runGates(await model, [declarativeForm, whatOnly], NO_CACHE)).findings;
const phrasesIn = async (files) =>
  (await both(modelOf(files))).map(({ severity, message }) => `${severity} ${message.split('"')[1]}`);
const sentences = (name) => readFileSync(`tests/fixtures/prose/${name}.txt`, 'utf8').replaceAll('\n', '\n\n');

test('gives one finding per sentence, on the line of the phrase, across wrapped lines', async () => {
  const text = '# A\n\nIt is due.\nFor the time\nbeing it is, currently, free. Previously, it cost more.';
  expect(await runGate(declarativeForm, spec(text))).toEqual([
    'spec/a.md:4 "For the time being" shows that the text depends on when it was written.',
    'spec/a.md:5 "Previously" shows that the text tells how things were, not how they are.',
  ]);
});

test('applies only when opted in, and only under the spec path', async () => {
  const text = 'We plan to use sudo make.';
  expect(await phrasesIn({ 'folio.config.yaml': 'title: A', 'architecture/spec/a.md': text })).toEqual([]);
  expect(await phrasesIn({ ...spec('# A'), 'specs/b.md': text })).toEqual([]);
  expect(await phrasesIn(spec(text))).toEqual(['error We plan to', 'error sudo make']);
  const named = { 'folio.config.yaml': 'gates: { what-only: warning }', 'architecture/spec/a.md': text };
  expect(await phrasesIn(named)).toEqual(['warning sudo make']);
});

test.each([
  '`@`',
  '```\n@\n```',
  '> @',
  '> [!NOTE]\n> @',
  'It prints "@".',
  '「@」と表示する。',
  '<aside>@</aside>',
  '<p class="informative">@</p>',
  '<del class="delta">@</del> <ins class="delta">@</ins>',
  '[@](https://example.com)',
  '<!-- @ -->',
])('exempts %j', async (frame) => {
  expect(await phrasesIn(spec(frame.replaceAll('@', 'TODO: we chose brew install')))).toEqual([]);
});

test('a loose cue counts only in a sentence that sets no rule', async () => {
  expect(await phrasesIn(spec('Totals SHALL be in memory. Totals are in memory.'))).toEqual(['warning in memory']);
});

test('takes the project’s own phrases, as whole words and never as expressions', async () => {
  const config = `what_only: { error: [acme db, 社内基盤], warning: ['SHOP-*', '(a+)+'], allow: [Redis] }`;
  const text = 'ACME\nDB is it. Acme dbs. See shop-12. Redis. Kafka. aaaa. 新社内基盤です。';
  expect(await phrasesIn(spec(text, config))).toEqual([
    'error ACME DB',
    'warning shop-12',
    'warning Kafka',
    'error 社内基盤',
  ]);
  await expect(async () => modelOf(spec('', 'what_only: { error: [a*b*c*d] }'))).rejects.toThrow('at most two *');
});

test('ends on long runs of one word or letter', async () => {
  const text = ['a', 'A', '1', 'あ', '1.', 'the '].map((unit) => unit.repeat(5000)).join('\n\n');
  expect(await phrasesIn(spec(text))).toEqual([]);
});

test.each([
  ['declarative-form', declarativeForm, [40, 40, 39, 40, 26]],
  ['what-only', whatOnly, [40, 40, 39, 40, 34]],
])('%s flags the tuning sets, and as much of the last set as the manual says', async (id, gate, expected) => {
  const flagged = async (set) =>
    new Set((await findingsOf(gate, spec(sentences(`${id}-${set}`)))).map(({ line }) => line)).size;
  expect(await Promise.all([1, 2, 3, 4, 5].map(flagged))).toEqual(expected);
});

test('sentences that break neither rule get no error', async () => {
  expect(await phrasesIn(spec(sentences('clean-1') + sentences('clean-2')))).toEqual(['warning later']);
});

describeCorpora('real specs', () => {
  test.each([
    ['folio', 'architecture/spec', 1],
    ['openspec', 'openspec/specs', 0],
    ['kiro', '.', 15],
    ['spec-kit', '.', 2],
  ])('%s has only the errors that were labelled', async (name, path, count) => {
    const config = join(scratch({ 'c.yaml': `spec_path: ${path}\ninclude: [${path}]` }), 'c.yaml');
    const findings = await both(loadModel(openProject({ dir: corpus(name), config })));
    expect(findings.filter(({ severity }) => severity === 'error')).toHaveLength(count);
  });
});
