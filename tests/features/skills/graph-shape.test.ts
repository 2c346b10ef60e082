import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCycles } from '../../../integrations/core/cycles.ts';
import { drawn } from '../../../integrations/core/render/diagram.ts';
import { collaborationGraph } from '../../../integrations/features/skills/collaboration/graph.ts';
import { collaborationGroups } from '../../../integrations/features/skills/collaboration/groups.ts';
import { neighbourhoodOf } from '../../../integrations/features/skills/collaboration/neighbourhood.ts';
import { collaborationOverview, groupPage } from '../../../integrations/features/skills/collaboration/overview.ts';
import { relatedSkills } from '../../../integrations/features/skills/collaboration/related.ts';
import { needing, open, skill } from './skills.ts';

const NODES = [0, 1, 2, 3, 4, 5, 6];
const arcs = fc.array(fc.record({ from: fc.nat(6), to: fc.nat(6) }), { maxLength: 14 });

/** The fewest steps between every two nodes, by Floyd and Warshall's method. */
function distancesOf(edges) {
  const steps = NODES.map((a) =>
    NODES.map((b) => (edges.some(({ from, to }) => from === a && to === b) ? 1 : Infinity)),
  );
  for (const via of NODES)
    for (const a of NODES)
      for (const b of NODES) steps[a]![b] = Math.min(steps[a]![b]!, steps[a]![via]! + steps[via]![b]!);
  return (a, b) => steps[a]![b]!;
}

test('finds one real, shortest cycle for each knot', async () => {
  const property = fc.property(arcs, (edges) => {
    const distance = distancesOf(edges);
    const knotOf = (a) => NODES.find((b) => distance(a, b) + distance(b, a) < Infinity);
    const cycles = findCycles(edges);
    expect(cycles.map(([first]) => knotOf(first!.from)).sort()).toEqual(NODES.filter((node) => knotOf(node) === node));
    for (const cycle of cycles) {
      expect(cycle.map(({ to }) => to)).toEqual([...cycle.slice(1), cycle[0]!].map(({ from }) => from));
      expect(cycle).toHaveLength(distance(cycle[0]!.from, cycle[0]!.from));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('follows a cycle of 50,000 without running out of stack', () => {
  const ring = Array.from({ length: 50_000 }, (_, from) => ({ from, to: (from + 1) % 50_000 }));
  expect(findCycles(ring).map(({ length }) => length)).toEqual([50_000]);
});

test('related gives each skill once, at its true distance, whatever the cycles', async () => {
  const property = fc.asyncProperty(arcs, fc.nat(4), async (edges, depth) => {
    const targets = (node) => edges.filter(({ from }) => from === node).map(({ to }) => `s${to}`);
    const files = Object.assign({}, ...NODES.map((node) => needing(`s${node}`, ...targets(node))));
    const distance = distancesOf([...edges, ...edges.map(({ from, to }) => ({ from: to, to: from }))]);
    const { related } = relatedSkills(...(await open(files, 's0')), depth);
    expect(related.map(({ name, depth }) => `${name} ${depth}`).sort()).toEqual(
      NODES.filter((node) => node > 0 && distance(0, node) <= depth).map((node) => `s${node} ${distance(0, node)}`),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('500 skills in one folder fall into groups whose charts stay small', async () => {
  const targets = (n) => [n + 1, n * 7 + 3, n * 13 + 5, ...(n % 4 ? [] : [0])].map((other) => `s${other % 500}`);
  const files = Object.assign({}, ...Array.from({ length: 500 }, (_, n) => needing(`skills/s${n}`, ...targets(n))));
  const [model, hub] = await open(files, 's0');
  expect(collaborationGraph(model).edges.length).toBeGreaterThan(1600);

  const { groups } = collaborationGroups(model);
  expect(groups.flatMap(({ members }) => members)).toHaveLength(500);
  expect(Math.max(...groups.map(({ members }) => members.length))).toBe(24);
  expect(new Set(groups.map(({ route }) => route)).size).toBe(21);

  const linesOf = ({ chart }) => chart.source.match(/^ {2}n\d+ \S+ n\d+$/gm).length;
  const around = neighbourhoodOf(model, hub);
  expect(linesOf(collaborationOverview(model))).toBe(24);
  expect(Math.max(...groups.map((group) => linesOf(groupPage(model, group))))).toBe(24);
  expect(linesOf(around)).toBe(14);
  expect(around.lists.at(-1)).toMatchObject({ relation: 'is needed by', skills: { length: 30 }, more: 97 });
});

test('a chart links its skills under the base, and shows any name as text', async () => {
  const files = { ...needing('a', 'b', 'end") --> x["<b>`*y*`'), ...skill('b') };
  const { chart } = neighbourhoodOf(...(await open(files, 'a', { base: '/docs/' })));
  const { drawing: html } = await drawn({ chart }, 'Chart');
  expect(html.match(/href="[^"]*"/g)).toEqual(['href="/docs/b/"']);
  expect(html).toContain('>end") --> x["&#x3C;b>`*y*`</text>');
});

test('a skill without edges has no chart', async () => {
  expect(neighbourhoodOf(...(await open(skill('a'), 'a')))).toEqual({ column: { name: 'a', lines: [] }, lists: [] });
});
