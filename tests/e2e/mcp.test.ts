import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fitted, pageOf } from '../../integrations/mcp/bounds.ts';
import { cliPath, scratch, specfolio, writeFiles } from './cli.ts';
import { SHOP } from '../agents/shop.ts';

const dir = scratch(SHOP);
const outside = scratch({ 'secret.ts': 'try {} catch (error) {}', 'secret.md': '# Secret' });
symlinkSync(outside, join(dir, 'way-out'));

const client = new Client({ name: 'pi-mcp-adapter', version: '1.0.0' });
const protocolErrors = [];
beforeAll(async () => {
  client.onerror = (error) => protocolErrors.push(error);
  const args = [cliPath, 'mcp', dir, '--allow-code'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  // The client checks each answer against the output schemas that it has listed.
  await client.listTools();
});
afterAll(() => client.close());

async function call(name, args = {}) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error(content[0].text);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}
const errorOf = (name, args) =>
  call(name, args).then(
    () => 'no error',
    ({ message }) => message,
  );

describe('skills', () => {
  test('lead from a goal to a finding in code, and to its repair', async () => {
    const { skills } = await call('recommend_skills', { goal: 'our payment exceptions vanish silently' });
    const { skill_id } = skills[0];
    expect(await call('load_skill', { skill_id })).toMatchObject({
      name: 'error-handling',
      instructions: '# Error handling\n\nHandle each error once.',
      sharp_edges: [{ id: 'SE-1', symptoms: ['nothing in the logs'] }],
      validations: [{ name: 'no-empty-catch' }, { id: 'V-2' }, { id: 'V-3' }],
      collaboration: { prerequisites: [], delegation_triggers: [{ delegate_to: 'api-design' }] },
      truncated: false,
    });
    expect(
      await call('suggest_improvement', { skill_id, code_context: 'It failed with Nothing in the logs' }),
    ).toMatchObject({
      matched_edges: [
        { id: 'SE-1', summary: 'An empty catch', severity: 'critical', solution: 'Log and throw again.' },
      ],
      suggestions: ['Log and throw again.'],
    });
    expect(await call('find_delegation', { skill_id, context: 'shape the API error responses' })).toMatchObject({
      delegateTo: 'api-design',
    });
    expect(await call('find_delegation', { skill_id, context: 'add a log line' })).toMatchObject({ delegateTo: null });
    expect(await call('validate_skill', { skill_id, target_path: '.' })).toMatchObject({
      passed: 1,
      failed: 1,
      issues: [
        {
          validation: 'no-empty-catch',
          file: 'src/pay.ts',
          line: 2,
          message: 'The error is swallowed.',
          fix: 'Log it.',
        },
      ],
      not_run: [{ id: 'V-3' }],
    });
    writeFiles(dir, { 'src/pay.ts': 'throw "declined";' });
    const repaired = await call('validate_skill', {
      skill_id,
      target_path: join(dir, 'src/pay.ts'),
      severity_filter: 'critical',
    });
    expect(repaired).toMatchObject({ passed: 1, failed: 0, issues: [] });
  });

  test('run in the mode of the calling agent, unless another is named', async () => {
    const modeOf = async (args) => (await call('load_skill', { skill_id: 'error-handling', ...args })).execution;
    expect(await modeOf({})).toMatchObject({ agent: 'pi', mode: 'degraded', warning: expect.any(String) });
    expect(await modeOf({ agent: 'claude-code' })).toMatchObject({ mode: 'isolated', warning: null });
  });

  test('say what their files can do', async () => {
    writeFiles(dir, { 'skills/api-design/run.sh': '\ncurl https://api.example\n' });
    const { reach } = await call('load_skill', { skill_id: 'api-design' });
    expect(reach.hosts).toEqual([{ value: 'api.example', file: 'skills/api-design/run.sh', line: 2 }]);
    expect(reach.actions).toContainEqual(expect.objectContaining({ value: 'network', line: 2 }));
  });

  test('have relations and manifests', async () => {
    const { related } = await call('related_skills', { skill_id: 'skills/api-design' });
    expect(related).toMatchObject([{ name: 'error-handling', depth: 1, relations: ['takes work from'] }]);
    expect(await call('validate_manifest')).toMatchObject({
      results: [{ unjudgedHostRange: expect.any(String) }],
      withoutManifest: ['error-handling'],
    });
    expect(
      await call('validate_manifest', { skill_id: 'api-design', host_version: '2.1.0', known_tools: ['shell'] }),
    ).toMatchObject({
      results: [{ isCompatible: true, missingTools: ['http'] }],
    });
  });
});

describe('documents', () => {
  const [BILLING, ORDERS] = ['architecture/spec/billing.md', 'architecture/spec/orders.md'];
  const search = async (query, more = {}) => (await call('search_docs', { query, ...more })).results;

  test('are searched by id, by word and in Japanese', async () => {
    expect((await search('REQ-BILL-001')).slice(0, 2)).toMatchObject([
      { path: BILLING, id: 'REQ-BILL-001', line: 7 },
      { path: ORDERS },
    ]);
    expect(await search('ledgers')).toMatchObject([
      { id: 'REQ-BILL-002', line: 9, excerpt: 'REQ-BILL-002: Billing SHALL keep a ledger.' },
    ]);
    expect(await search('新幹線')).toMatchObject([{ path: ORDERS, line: 5 }]);
    expect(await search('payment', { kind: 'skill' })).toMatchObject([{ path: 'skills/error-handling/SKILL.md' }]);
    expect(await call('search_docs', { query: 'services', limit: 1 })).toMatchObject({ total: 2, truncated: true });
  });

  test('come with their relations in both directions', async () => {
    expect(await call('get_document', { id: 'adr 1' })).toMatchObject({
      status_group: 'superseded',
      text: SHOP['architecture/decisions/0001-calls.md'],
      relations: [{ relation: 'dc:isReplacedBy', path: 'architecture/decisions/0002-queues.md', derived: true }],
    });
    expect(await call('get_requirement', { id: 'req-bill-001' })).toMatchObject({
      pattern: 'event-driven',
      relations: [{ relation: 'folio:implements' }],
      mentions: ['ADR-0002'],
      referenced_by: [{ path: ORDERS }],
    });
    expect(await call('get_requirement', { id: 'REQ-BILL-002' })).toMatchObject({
      state: 'implemented',
      mentions: [],
      referenced_by: [],
    });
    expect((await call('get_requirement', { id: 'FR-001', document: 'specs/002-wishes/spec.md' })).statement).toContain(
      'wishes',
    );
    expect((await call('list_requirements', { document: BILLING, limit: 1 })).results).toMatchObject([
      { id: 'REQ-BILL-001', level: 'must' },
    ]);
    expect(await call('get_term', { id: 'Receipt' })).toMatchObject({
      term: 'invoice',
      definition: 'A demand for payment.',
      used_in: [{ path: BILLING }],
    });
  });

  test('are checked as the command checks them', async () => {
    const { findings, summary } = JSON.parse((await specfolio(['validate', dir, '--format', 'json'])).stdout);
    const answer = await call('validate_docs');
    expect(answer).toMatchObject({
      summary,
      not_run: ['remark plugin ./plugin.mjs', 'the host range of 1 manifest', 'requirement-suspect'],
    });
    expect(findings).toEqual(
      expect.arrayContaining(answer.findings.map((finding) => expect.objectContaining(finding))),
    );
    expect(await call('validate_docs', { path: 'notes' })).toMatchObject({
      summary: { documents: 1, errors: 1, warnings: 0 },
      findings: [{ code: 'link-missing-file', line: 3 }],
    });
  });

  test('follow the disk, through a broken config too', async () => {
    writeFiles(dir, { 'new.md': '# Zebras' });
    expect(await search('zebra')).toMatchObject([{ path: 'new.md' }]);
    writeFiles(dir, { 'new.md': '# Okapis' });
    expect([await search('zebra'), await search('okapi')]).toMatchObject([[], [{ path: 'new.md' }]]);
    rmSync(join(dir, 'new.md'));
    writeFiles(dir, { 'folio.config.yaml': 'titel: Shop' });
    expect(await errorOf('search_docs', { query: 'okapi' })).toContain('folio.config.yaml:1:1');
    writeFiles(dir, { 'folio.config.yaml': SHOP['folio.config.yaml'] });
    expect(await search('okapi')).toEqual([]);
  });

  test('are resources', async () => {
    const { uri, mimeType } = (await client.listResources()).resources.find(({ title }) => title === 'Note');
    expect([uri, mimeType]).toEqual(['specfolio://documents/notes/caf%C3%A9%20%231.md', 'text/markdown']);
    expect((await client.readResource({ uri })).contents[0].text).toBe(SHOP['notes/café #1.md']);
    await expect(client.readResource({ uri: 'specfolio://documents/..%2Fsecret.md' })).rejects.toThrow(
      'outside the project',
    );
    await expect(client.readResource({ uri: 'specfolio://documents/src/pay.ts' })).rejects.toThrow(
      'There is no document',
    );
  });
});

describe('bad arguments', () => {
  test.each([
    ['load_skill', { skill_id: 'eror-handling' }, 'There is no skill "eror-handling". Did you mean "error-handling"?'],
    ['get_document', { id: 'biling' }, 'There is no document "biling". Did you mean "billing"?'],
    ['get_requirement', { id: 'REQ-BIL-001' }, 'There is no requirement "REQ-BIL-001". Did you mean "REQ-BILL-001"?'],
    [
      'get_requirement',
      { id: 'FR-001' },
      '"FR-001" is in 2 documents. Name one as "document": specs/001-cart/spec.md, specs/002-wishes/spec.md.',
    ],
    ['get_plugin', { id: 'tidy' }, 'There is no plugin "tidy".'],
    ['get_term', { id: 'invoise' }, 'There is no term "invoise". Did you mean "invoice"?'],
    ['validate_docs', { path: 'nowhere' }, '"nowhere" does not exist. Name a file or folder of the project.'],
    ['get_document', { id: 'ADR-0001', offset: 999 }, 'The offset 999 is past the end. The text has 62 characters.'],
  ])('%s explains bad arguments (%#)', async (name, args, message) => {
    expect(await errorOf(name, args)).toBe(message);
  });

  test.each(['..', '..\\secret.ts', outside, 'way-out/secret.ts', 'src/../../x', 'C:\\secret.ts'])(
    'refuses the path %s',
    async (path) => {
      const message = `"${path}" is outside the project. Give a path inside it, relative to its folder.`;
      expect(await errorOf('validate_skill', { skill_id: 'error-handling', target_path: path })).toBe(message);
      expect(await errorOf('validate_docs', { path })).toBe(message);
      expect(await errorOf('get_document', { id: path })).toBe(message);
      expect(await errorOf('load_skill', { skill_id: path })).toBe(message);
    },
  );

  test('every tool is read-only, has both schemas, and refuses wrong types and unknown keys', async () => {
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(16);
    for (const { name, annotations, inputSchema, outputSchema } of tools) {
      expect([annotations.readOnlyHint, outputSchema.required.includes('truncated')], name).toEqual([true, true]);
      for (const key of [...Object.keys(inputSchema.properties), 'unheard_of']) {
        expect(await errorOf(name, { [key]: { wrong: true } }), name).toContain(key);
      }
    }
  });
});

describe('large answers', () => {
  test('a long text comes in pages that join up', async () => {
    const text = `# Long\n\n${'A line of some length, with a 🦓.\n'.repeat(4000)}`;
    writeFiles(dir, { 'long.md': text });
    let [joined, offset] = ['', 0];
    while (offset !== undefined) {
      const page = await call('get_document', { id: 'long.md', offset });
      expect(page.truncated).toBe(page.next_offset !== undefined);
      [joined, offset] = [joined + page.text, page.next_offset];
    }
    expect(joined).toBe(text);
    expect((await client.readResource({ uri: 'specfolio://documents/long.md' })).contents[0].text).toMatch(
      /\[Truncated\. .*\]$/,
    );
  });

  test('a long list is cut, and says so', async () => {
    writeFiles(dir, { 'src/many.ts': 'throw "a";\n'.repeat(3000) });
    const answer = await call('validate_skill', { skill_id: 'error-handling', target_path: 'src/many.ts' });
    expect(answer).toMatchObject({
      truncated: true,
      cuts: [`"issues" has only the first ${answer.issues.length} of 3000 entries.`],
    });
    expect(JSON.stringify(answer).length).toBeLessThan(31_000);
  });

  test('resources are listed in pages', async () => {
    const names = Array.from({ length: 250 }, (_, n) => `many/${n}.md`);
    writeFiles(dir, Object.fromEntries(names.map((name) => [name, '# Page'])));
    const first = await client.request({ method: 'resources/list' });
    const second = await client.request({ method: 'resources/list', params: { cursor: first.nextCursor } });
    expect([first.resources.length, second.nextCursor]).toEqual([200, undefined]);
    expect(
      [...first.resources, ...second.resources].map(({ name }) => name).filter((name) => name.startsWith('many/')),
    ).toEqual(names.sort());
  });

  test('any data is made to fit, and no page splits a character', async () => {
    const sizes = fc.tuple(fc.nat(300), fc.nat(3000));
    const property = fc.property(sizes, ([count, length]) => {
      const whole = { list: Array.from({ length: count }, () => ({ text: '🦓'.repeat(length) })) };
      const { data, cuts } = fitted(whole);
      expect(JSON.stringify(data).length).toBeLessThanOrEqual(30_000);
      expect(cuts.length === 0).toBe(JSON.stringify(data) === JSON.stringify(whole));
      expect(pageOf('a'.repeat(count) + '🦓'.repeat(20_000), 0).page.isWellFormed()).toBe(true);
    });
    await fc.assert(property, { seed: 6, numRuns: 20 });
  });
});

test('nothing but the protocol was written, and no configured code was loaded', () => {
  expect([protocolErrors, existsSync(join(dir, 'loaded'))]).toEqual([[], false]);
});

test('a folder that does not exist is bad usage', async () => {
  expect(await specfolio(['mcp', 'nowhere'])).toEqual({
    code: 2,
    stdout: '',
    stderr: '"nowhere" is not a folder. Name the folder that holds the documents.\n',
  });
});

test('read_skill_file gives a skill’s own files, and no other', async () => {
  const read = (path) => call('read_skill_file', { skill_id: 'error-handling', path });
  expect((await read('SKILL.md')).text).toBe(SHOP['skills/error-handling/SKILL.md']);
  await expect(read('../../vocabulary.yaml')).rejects.toThrow('The skill has no file');
});
