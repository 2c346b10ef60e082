import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, test } from 'vitest';
import { version } from '../../integrations/core/package-info.ts';
import { readFrontMatter } from '../../integrations/core/syntax/front-matter.ts';
import { analyze, openProject } from '../../integrations/features/index.ts';
import { findSkill, skillsOf } from '../../integrations/features/skills/model/find-skill.ts';
import { runRules } from '../../integrations/features/skills/rules/run-rules.ts';
import { suggest } from '../../integrations/features/skills/rules/suggest.ts';
import { HOOKS } from '../../scripts/hooks/run-hook.ts';
import { textTarget } from '../features/skills/rule-report.ts';
import { cliPath, repositoryRoot, run, scratch } from './cli.ts';
import { payload, SPEC, SPEC_PROJECT } from '../agents/payload.ts';
import { agentSchema, hooksSchema, manifestSchema, marketplaceSchema, serversSchema } from '../agents/plugin-schema.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const marketplace = marketplaceSchema.parse(JSON.parse(read(repositoryRoot, '.claude-plugin/marketplace.json')));
// Everything below uses a copy, which is all that an installation has.
const plugin = scratch();
cpSync(join(repositoryRoot, marketplace.plugins[0].source), plugin, { recursive: true, verbatimSymlinks: true });

const commands = Object.values(hooksSchema.parse(JSON.parse(read(plugin, 'hooks/hooks.json'))).hooks)
  .flat()
  .flatMap(({ hooks }) => hooks.map(({ command }) => command));
const onlyNode = scratch();
symlinkSync(process.execPath, join(onlyNode, 'node'));

function runHook(name, cwd, env = {}) {
  const command = commands.find((candidate) => candidate.includes(` hook ${name}`));
  const base = { CLAUDE_PLUGIN_ROOT: plugin, CLAUDE_PROJECT_DIR: cwd, PATH: onlyNode, SPECFOLIO_CLI: '' };
  return run('/bin/sh', ['-c', command], { cwd, input: payload(cwd, SPEC), env: { ...base, ...env } });
}

test('the manifest has the four settings and the package’s version, and every hook is registered', () => {
  const manifest = manifestSchema.parse(JSON.parse(read(plugin, '.claude-plugin/plugin.json')));
  expect(manifest).toMatchObject({ name: marketplace.plugins[0].name, version });
  expect(Object.keys(manifest.userConfig)).toEqual([
    'spec_path',
    'caller_marker_env',
    'caller_marker_value',
    'review_model',
  ]);
  expect(commands.map((command) => / hook ([\w-]+)/.exec(command)![1])).toEqual([...HOOKS.keys()]);
});

test('the five agents only read, inherit their model, and are named by the review skill', () => {
  const files = readdirSync(join(plugin, 'agents'));
  expect(files).toHaveLength(5);
  for (const file of files) {
    const agent = agentSchema.parse(readFrontMatter(read(plugin, 'agents', file), 100).data);
    expect(agent).toMatchObject({ name: file.replace('.md', ''), tools: 'Read, Grep, Glob', model: 'inherit' });
    expect(read(plugin, 'skills/spec-review/SKILL.md')).toContain(agent.name);
  }
});

describe('the skills', async () => {
  const { model, findings } = await analyze(openProject({ dir: join(plugin, 'skills') }));

  test('pass the gates without a warning, and use every feature', () => {
    expect(findings).toEqual([]);
    expect(skillsOf(model).map(({ skill }) => skill.name)).toEqual([
      'plan-do-check-act',
      'spec-architect',
      'spec-review',
    ]);
    for (const { skill } of skillsOf(model)) {
      expect(skill.sharp_edges.length).toBeGreaterThan(2);
      expect(skill.references.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['delegation', 'receives', 'provides']),
      );
      expect(skill.manifest?.fields).toMatchObject({ id: skill.name, version });
      expect(skill.needs[0]).toMatchObject({ inferred: false });
      expect(skill.pinnedModels).toEqual([]);
    }
  });

  test.each([
    ['spec-architect', 'V-1', 'spec/a.md', 'The limit is TBD.', 'The limit is 30 days.'],
    ['spec-architect', 'V-2', 'spec/a.md', 'Billing SHALL reply quickly.', 'Billing SHALL reply within 2 s.'],
    ['spec-architect', 'V-3', 'spec/a.md', 'It SHALL log and SHALL stop.', 'It SHALL log. It SHALL stop.'],
    ['spec-review', 'V-1', 'billing.review.md', 'Approved.', 'Spec review: [DEGRADED] no isolated reviewer'],
    ['spec-review', 'V-2', SPEC, 'For now it is 14 days.', 'It is 14 days.'],
    ['plan-do-check-act', 'V-1', 'a.test.ts', `test.${'only'}("a")`, 'test("a")'],
    ['plan-do-check-act', 'V-2', 'a.c', '<<<<<<< HEAD', 'a << 7'],
    ['plan-do-check-act', 'V-3', 'a.py', '  breakpoint()', 'set_breakpoint()'],
  ])('%s: %s tells bad from good', async (name, id, path, bad, good) => {
    const failing = async (text) => {
      const { runs } = await runRules(model.project, findSkill(model, name).skill.validations, [
        textTarget(path, text),
      ]);
      return runs.filter(({ matches, obstacles }) => matches.length + obstacles.length > 0).map(({ rule }) => rule.id);
    };
    expect([await failing(bad), await failing(good)]).toEqual([[id], []]);
  });

  test('know the guard’s own denial as a symptom', async () => {
    const { stderr } = await runHook('caller-marker', scratch(SPEC_PROJECT), { SPECFOLIO_CLI: cliPath });
    const { matched_edges } = suggest(findSkill(model, 'spec-architect').skill.sharp_edges, stderr, 1000);
    expect(matched_edges[0].summary).toBe('Going round a denied edit');
  });
});

describe.concurrent('the launcher', () => {
  const DENIED = /^\S+ is a spec under architecture\/spec\/, and the caller marker is not set\.\n[^\n]+\n$/;

  test('finds the CLI in the project’s node_modules', async () => {
    const dir = scratch({ ...SPEC_PROJECT, 'node_modules/specfolio/dist/scripts/other.js': '' });
    symlinkSync(cliPath, join(dir, 'node_modules/specfolio/dist/scripts/cli.js'));
    expect(await runHook('caller-marker', dir)).toMatchObject({ code: 2, stderr: expect.stringMatching(DENIED) });
  });

  test('finds a command on PATH behind the plugin’s own, which the skills call', async () => {
    const bin = scratch({ specfolio: `#!/bin/sh\nexec node "${cliPath}" "$@"\n` });
    chmodSync(join(bin, 'specfolio'), 0o755);
    const [cwd, PATH] = [scratch(SPEC_PROJECT), `${plugin}/bin:${onlyNode}:${bin}`];
    expect(await runHook('caller-marker', cwd, { PATH })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(DENIED),
    });
    await run('/bin/sh', ['-c', 'specfolio hook set-marker'], { cwd, env: { PATH, CLAUDE_PROJECT_DIR: cwd } });
    expect(await runHook('caller-marker', cwd, { PATH })).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  test.each([
    ['no CLI', {}, 'because the specfolio command was not found. Install specfolio'],
    [
      'a wrong setting',
      { SPECFOLIO_CLI: '/no/cli.js' },
      'because SPECFOLIO_CLI names /no/cli.js, which does not exist.',
    ],
    [
      'a CLI that does not load',
      { SPECFOLIO_CLI: join(scratch({ 'a.js': 'import "gone";' }), 'a.js') },
      'does not start',
    ],
    [
      'a CLI that fails',
      { SPECFOLIO_CLI: join(scratch({ 'a.js': 'process.exit(1);' }), 'a.js') },
      'the guard could not run',
    ],
    ['no Node', { PATH: scratch() }, 'Install Node.js 20.19 or later and specfolio.'],
  ])('with %s, a guard denies only where the project opted in', async (_, env, advice) => {
    expect(await runHook('path-boundary', scratch(SPEC_PROJECT), env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(advice),
    });
    const other = scratch({ 'folio.config.yaml': 'title: Shop\n# spec_path: specs\n' });
    expect(await runHook('path-boundary', other, env)).toMatchObject({ code: 0, stdout: '' });
  });

  test('starts the MCP server on the project', async () => {
    const { command, args } = serversSchema.parse(JSON.parse(read(plugin, '.mcp.json'))).mcpServers.specfolio;
    const env = { PATH: onlyNode, SPECFOLIO_CLI: cliPath, CLAUDE_PROJECT_DIR: scratch(SPEC_PROJECT) };
    const client = new Client({ name: 'claude-code', version: '1.0.0' });
    await client.connect(
      new StdioClientTransport({
        command,
        args: args.map((arg) => arg.replace('${CLAUDE_PLUGIN_ROOT}', plugin)),
        env,
        cwd: plugin,
      }),
    );
    const answer = await client
      .callTool({ name: 'get_requirement', arguments: { id: 'REQ-BILL-001' } })
      .finally(() => client.close());
    expect(answer.structuredContent).toMatchObject({ path: SPEC, line: 3 });
  });
});
