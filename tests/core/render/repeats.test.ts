import { Tinypool } from 'tinypool';
import { expect, test, vi } from 'vitest';
import { recentResults } from '../../../integrations/core/collections.ts';
import { diagramOutcome } from '../../../integrations/core/render/diagram-engines.ts';
import { rendered } from './rendered.ts';

const DIAGRAM = '```mermaid\nsequenceDiagram\n  A->>B: ask\n  B->>A: answer\n```\n';

test('a diagram that a page repeats has ids of its own each time', async () => {
  const html = await rendered({ 'a.md': `# A\n\n${DIAGRAM}\n${DIAGRAM}` });
  const [first, second] = html.match(/<svg[^]*?<\/svg>/g).map((svg) => [...new Set(svg.match(/sf-d[\da-f]{8}/g))]);
  expect([first.length, second.length]).toEqual([1, 1]);
  expect(first).not.toEqual(second);
}, 60_000);

test('the view of the normative text hides a diagram whole or not at all', async () => {
  const rules = Array.from({ length: 400 }, (_, at) => `**REQ-A-${at + 1}**: A client MUST wait ${at} seconds.`);
  const html = await rendered({ 'specs/a.md': `# A\n\n${rules.join('\n\n')}\n\n## More\n\n${DIAGRAM}` });
  expect(html).toMatch(/<figure [^>]*data-informative/);
  expect(/<svg[^]*<\/svg>/.exec(html)[0]).not.toContain('data-informative');
}, 60_000);

test('a drawing that was done in time counts, however long this thread was busy', async () => {
  const draw = (source, seconds) => diagramOutcome({ language: 'mermaid', source }, { now: 0, seconds });
  await draw('graph TD\nA-->B', 60);
  const run = vi.spyOn(Tinypool.prototype, 'run');
  const outcome = draw('graph TD\nA-->C', 0.5);
  while (!run.mock.calls.some(([, { name }]) => name === 'run')) await new Promise(setImmediate);
  run.mockRestore();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  expect((await outcome).svg).toContain('<svg');
}, 60_000);

test('only the latest results are kept', () => {
  const [recent, computed] = [recentResults(2), []];
  for (const key of 'ababcba') recent(key, () => computed.push(key));
  expect(computed.join('')).toBe('abca');
});
