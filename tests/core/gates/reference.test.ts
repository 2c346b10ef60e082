import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gates } from '../../../integrations/core/gates/index.ts';
import { GATE_IDS } from '../../../integrations/core/model/finding.ts';
import { STARTER_VOCABULARY, starterConfig } from '../../../integrations/core/scaffold/starter-files.ts';
import { referenceFiles } from '../../../scripts/reference/reference-files.ts';
import { findingsOf } from '../in-memory.ts';

const ids = [...GATE_IDS].sort();
const stemsIn = (folder) => readdirSync(folder).flatMap((name) => /^(.+)\.(ts|md)$/.exec(name)?.[1] ?? []);

test('the gates folder, the ids, the index and the manual agree', () => {
  const machinery = /^(gate|index|run)$/;
  expect(gates.map(({ id }) => id).sort()).toEqual(ids);
  for (const folder of ['integrations/core/gates', 'content/gates']) {
    expect(
      stemsIn(folder)
        .filter((stem) => !machinery.test(stem))
        .sort(),
    ).toEqual(ids);
  }
});

describe.each(gates.map((gate) => [gate.id, gate] as const))('%s', (_, gate) => {
  test('reports its failing example, under codes that it documents', async () => {
    const codes = (await findingsOf(gate, gate.examples.failing)).map(({ code }) => code);
    expect(codes).not.toEqual([]);
    expect(Object.keys(gate.codes)).toEqual(expect.arrayContaining(codes));
  });

  test('accepts its passing example', async () => {
    expect(await findingsOf(gate, gate.examples.passing)).toEqual([]);
  });
});

test('the generated reference is up to date', async () => {
  for (const [path, content] of Object.entries(await referenceFiles())) {
    expect(readFileSync(path, 'utf8'), `${path} is stale: run "node scripts/generate-reference.ts"`).toBe(content);
  }
});

test.each([
  ['config', starterConfig('spec', ['claude-code']), 'gates: { xref: loud }'],
  ['vocabulary', STARTER_VOCABULARY, 'terms: [{ name: invoice }]'],
])('the %s schema tells a good file from a bad one', (name, good, bad) => {
  const schema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'));
  const accepts = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  expect([accepts(parse(good)), accepts(parse(bad))]).toEqual([true, false]);
});
