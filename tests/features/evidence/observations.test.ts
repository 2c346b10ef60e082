import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inventoryOf } from '../../../integrations/features/agents/inventory.ts';
import { externalMarksIn } from '../../../integrations/features/evidence/trace/external-mentions.ts';
import { traceOf } from '../../../integrations/features/evidence/trace/trace.ts';
import { linkIntegrity } from '../../../integrations/features/links/link-integrity.ts';
import { modelOf, runGate } from '../../in-memory.ts';
import { passing, report, traced, withEvidence } from './project.ts';

const OPENAPI =
  'openapi: 3.1.0\npaths:\n  /invoices:\n    post:\n      operationId: createInvoice\n      x-requirements: [REQ-BILL-004]\ncomponents:\n  schemas:\n    Invoice:\n      properties:\n        total: { description: See REQ-BILL-005. }\n';

test('an operation cites a requirement, which leaves it claimed', async () => {
  const { requirements, objects } = await traced({ schemas: ['api.yaml'] }, { 'api.yaml': OPENAPI });
  expect(requirements).toMatchObject([
    { state: 'claimed', references: [{ label: 'POST /invoices', line: 6, authority: 'claimed' }] },
    { state: 'claimed', references: [{ label: 'Invoice', line: 11 }] },
  ]);
  expect(objects.map(({ type, name, line }) => `${type} ${name} ${line}`)).toEqual([
    'operation POST /invoices 4',
    'type Invoice 9',
  ]);
});

test('a link to an operation or a type is checked', async () => {
  const fragments = [
    'createInvoice',
    '/paths/~1invoices/post',
    '/components/schemas/Invoice/properties/total',
    '/openapi',
    'L3',
    'makeInvoice',
  ];
  const page = fragments.map((fragment) => `[a](api.yaml#${fragment})`).join('\n');
  const found = await runGate(
    linkIntegrity,
    withEvidence({ schemas: ['api.yaml'] }, { 'api.yaml': OPENAPI, 'a.md': page }),
  );
  expect(found).toEqual([expect.stringMatching(/^a\.md:6 .*makeInvoice/)]);
});

test('package manifests give compatibility facts', async () => {
  const { objects } = await traced(
    { packages: ['*'] },
    {
      'package.json': '{"engines":{"node":">=20"},"dependencies":{"a":"git+https://user:token@example.com/a"}}',
      'pyproject.toml':
        '[project]\nrequires-python = ">=3.11"\ndependencies = ["httpx[http2]>=0.27; os_name==\'posix\'"]\n',
      'Cargo.toml': '[dependencies]\nserde = { version = "1" }\n',
      'go.mod': 'go 1.22\nrequire example.com/money v1.2.0\n',
    },
  );
  expect(objects.map(({ name, attributes }) => `${attributes?.kind} ${name} ${attributes?.range}`)).toEqual([
    'dependency serde 1',
    'runtime go 1.22',
    'dependency example.com/money v1.2.0',
    'runtime node >=20',
    'dependency a by address',
    'runtime python >=3.11',
    'dependency httpx >=0.27',
  ]);
});

test('an analyzer’s finding keeps its identity, and disputes a pass without overruling it', async () => {
  const result = {
    ruleId: 'float-money',
    fingerprints: { v1: '9f2c' },
    message: { text: 'Money as a float.' },
    locations: [{ physicalLocation: { artifactLocation: { uri: 'src/a%20b.ts' }, region: { startLine: 3 } } }],
  };
  const driver = {
    name: 'lint',
    version: '2.0.1',
    rules: [{ id: 'float-money', properties: { tags: ['REQ-BILL-004'] } }],
  };
  const { requirements, conflicts } = await traced(
    { sarif: ['lint.sarif'], junit: ['r.xml'] },
    {
      'lint.sarif': JSON.stringify({ runs: [{ tool: { driver }, results: [result] }] }),
      'r.xml': report(passing('REQ-BILL-004')),
    },
  );
  const attributes = { tool: 'lint', tool_version: '2.0.1', finding: '9f2c' };
  expect(requirements[0]).toMatchObject({
    state: 'verified',
    references: [{ file: 'src/a b.ts', line: 3, authority: 'external_tool_claim', attributes }],
  });
  expect(conflicts.map(({ message }) => message)).toEqual([
    'r.xml says that REQ-BILL-004 passed, and lint.sarif that it is at fault.',
  ]);
});

const manual = readFileSync(new URL('../../../content/reference/adapters.md', import.meta.url), 'utf8');
const observed = JSON.parse(/```json.*\n([^]*?)```/.exec(manual)![1]);
const observe = (...results) =>
  traced(
    { observations: ['*.json'] },
    Object.fromEntries(results.map((result, at) => [`${at}.json`, JSON.stringify(result)])),
  );

test('the manual’s JSON form verifies a requirement', async () => {
  expect((await observe(observed)).requirements[0]).toMatchObject({
    state: 'verified',
    tests: [{ attributes: { tool: 'load-test', tool_version: '2.3.0' } }],
  });
});

test('another version of the JSON form is unknown', async () => {
  const { requirements, unknowns } = await observe({ ...observed, schema: 'specfolio-adapter-result-2' });
  expect([requirements[0].state, unknowns[0].reason]).toEqual([
    'claimed',
    'The file is not specfolio-adapter-result-1: schema: expected "specfolio-adapter-result-1".',
  ]);
});

test('a document is only ever claimed', async () => {
  const evidence = [{ ...observed.evidence[0], locator: { path: 'specs/billing.md' } }];
  const { requirements, conflicts } = await observe({ ...observed, evidence });
  expect(requirements[0]).toMatchObject({ state: 'claimed', tests: [{ authority: 'claimed' }] });
  expect(conflicts.map(({ kind }) => kind)).toEqual(['authority']);
});

test('two objects with one id are both kept, and one object said twice is kept once', async () => {
  const named = (name) => ({ ...observed, objects: [{ id: 'main', type: 'symbol', name, authority: 'inferred' }] });
  const { objects, conflicts } = await observe(named('a'), named('a'), named('b'));
  expect(objects.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(conflicts).toMatchObject([
    { message: '2 different objects have the id main.', sides: [{ file: '0.json' }, { file: '2.json' }] },
  ]);
});

test('goals, non-goals, constraints and open questions are claims', async () => {
  const spec =
    '# Tax\n\n## Goals / Non-Goals\n\n**Goals:**\n- Be exact\n\n**Non-Goals:**\n- Refunds\n\n## 3. Constraints\n\nRuns offline.\n\n## Open questions\n\nNone.\n\n## Rules\n\n- A rule\n\n**REQ-TAX-001**: It SHALL keep records for [NEEDS CLARIFICATION: how long?].\n';
  const { objects, requirements } = await traced({}, { 'specs/tax.md': spec });
  expect(objects.map(({ type, name, line, authority }) => `${line} ${type} ${name} (${authority})`)).toEqual([
    '6 goal Be exact (claimed)',
    '9 non-goal Refunds (claimed)',
    '13 constraint Runs offline. (claimed)',
    '23 open-question how long? (claimed)',
  ]);
  expect(requirements.map(({ openQuestions }) => openQuestions)).toEqual([[], [], ['how long?']]);
});

test('one repository cites another through its inventory', async () => {
  const decision = '# 1. Cards\n\n## Status\n\nAccepted\n';
  const theirs = await modelOf(
    {
      'specs/pay.md': '# Pay\n\n**REQ-PAY-001**: It SHALL charge once.\n\n**REQ-BILL-005**: It SHALL differ.\n',
      'adr/0001-cards.md': decision,
    },
    { base: '/pay/' },
  );
  const files = withEvidence(
    { source: ['src'], inventories: [{ name: 'pay', file: 'pay.json', url: 'https://example.com/pay/' }] },
    {
      'pay.json': JSON.stringify(inventoryOf(theirs)),
      'adr/0001-ours.md': decision,
      'a.md': '---\ndepends-on: REQ-PAY-001\n---\nREQ-PAY-001, ADR-0001 and pay:ADR-0001.\n',
      'src/a.ts': '// REQ-PAY-001',
    },
  );
  const model = await modelOf(files);
  expect(
    externalMarksIn(model, model.byPath.get('a.md')!).map(({ text, properties }) => `${text} ${properties.href}`),
  ).toEqual([
    'REQ-PAY-001 https://example.com/pay/specs/pay/#req-pay-001',
    'pay:ADR-0001 https://example.com/pay/adr/0001-cards/',
  ]);
  expect(await runGate(linkIntegrity, files)).toEqual([]);
  expect(traceOf(model)).toMatchObject({
    dangling: [],
    conflicts: [{ message: 'REQ-BILL-005 is defined both in specs/billing.md and in pay.json.' }],
  });
});

test.each(['javascript:alert(1)', '//elsewhere.example/'])('an inventory cannot link to %s', async (url) => {
  const inventory = {
    specs: [{ '@id': 'a.md', url }],
    objectGraph: { nodes: [{ id: 'REQ-X-1', class: 'requirement', ssot: 'a.md' }] },
  };
  const inventories = [{ name: 'x', file: 'x.json', url: 'https://example.com/' }];
  const { evidence } = await modelOf(withEvidence({ inventories }, { 'x.json': JSON.stringify(inventory) }));
  expect(evidence?.externalOf('REQ-X-1')).toEqual({ id: 'REQ-X-1', site: 'x', essence: '' });
});
