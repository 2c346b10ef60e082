import { describe, expect, test } from 'vitest';
import { loadModel, openProject } from '../../../integrations/features/index.ts';
import { suggest } from '../../../integrations/features/skills/rules/suggest.ts';
import { targetsAt } from '../../../integrations/features/skills/rules/targets.ts';
import { scratch } from '../../e2e/cli.ts';
import { modelOf } from '../../in-memory.ts';
import { reportOn, textTarget } from './rule-report.ts';
import { EMPTY_CATCH, onlySkill, skillWith } from './skill-fixtures.ts';

const targetsOf = (code) => Object.entries<string>(code).map(([path, text]) => textTarget(path, text));
const run = async (validations, code, { severity = undefined, config = '' } = {}) =>
  reportOn(await modelOf({ ...skillWith({ validations }), 'folio.config.yaml': config }), targetsOf(code), severity);
const places = async (rule, code) =>
  (await run([{ id: 'r', ...rule }], code)).findings.map(({ code, file, line }) =>
    code === 'r' ? `${file}:${line}` : code,
  );

test('the empty-catch rule finds its line', async () => {
  const code = 'try {\n  pay();\n} catch (error) {\n}\n';
  const report = await reportOn(
    await modelOf(skillWith({}, EMPTY_CATCH)),
    targetsOf({ 'src/pay.ts': code, 'pay.py': code }),
  );
  expect(report.findings).toMatchObject([
    {
      code: 'V-1',
      file: 'src/pay.ts',
      line: 3,
      column: 3,
      message: 'The error is lost (medium)',
      hint: 'Log it or throw it',
    },
  ]);
});

test('runs inline flags and a trailing newline, beside a pattern that does not compile', async () => {
  const rules = ['(?i)select \\*', 'run(', 'debugger\n', 'absent'].map((pattern, n) => ({ id: `r${n}`, pattern }));
  const { rules: runs, counts } = await run(rules, { 'a.ts': 'SELECT * FROM a; debugger;' });
  expect(runs.map(({ state }) => state)).toEqual(['failed', 'not-run', 'failed', 'passed']);
  expect(counts).toMatchObject({ total: 4, ran: 3, failedToCompile: 1, timedOut: 0 });
});

test('a runaway pattern times out by name, and the other files and rules are still checked', async () => {
  const code = { 'long.txt': `${'a'.repeat(5000)}!`, 'short.txt': 'aa' };
  const rules = [
    { id: 'slow', pattern: '(a+)+$' },
    { id: 'quick', pattern: '!' },
  ];
  const { findings, counts } = await run(rules, code, { config: 'skill_rules: { time_limit_ms: 300 }' });
  expect(findings.map(({ file, severity, message }) => `${file} ${severity} ${message}`)).toEqual([
    'long.txt error The rule "slow" was not run on this file: it timed out after 300 ms.',
    'long.txt error quick (medium)',
    'short.txt error slow (medium)',
  ]);
  expect(counts).toMatchObject({ passed: 0, timedOut: 1 });
});

test('does not count as passed a manual rule, a half-broken one or one with no file', async () => {
  const rules = [
    { id: 'a', type: 'checklist' },
    { id: 'b', pattern: ['x', '('] },
    { id: 'c', pattern: 'x', applies_to: ['*.go'] },
  ];
  expect((await run(rules, { 'a.ts': '' })).rules.map(({ state }) => state)).toEqual([
    'not-run',
    'not-run',
    'no-files',
  ]);
});

test('filters by the least severity, with Spawner’s words ranked', async () => {
  const rules = ['critical', 'error', 'warning', 'info'].map((severity) => ({ id: severity, severity, pattern: 'x' }));
  const idsAt = async (severity) => (await run(rules, { a: 'x' }, { severity })).rules.map(({ id }) => id);
  expect(await idsAt('critical')).toEqual(['critical']);
  expect(await idsAt('high')).toEqual(['critical', 'error']);
});

test.each([
  [
    { pattern: 'x', applies_to: ['api/*.ts'], excludes: ['**/*.test.*'] },
    { 'v1/api/a.ts': 'x', 'api/a.test.ts': 'x', 'b.ts': 'x' },
    ['v1/api/a.ts:1'],
  ],
  [
    { pattern: { match: 'log', file_glob: '*.js', exclude: '// ok' } },
    { 'a.js': 'log // ok\nlog', 'b.ts': 'log' },
    ['a.js:2'],
  ],
  [{ pattern: 'strict', match: 'absent' }, { a: 'strict', b: 'loose' }, ['b:1']],
  [
    { pattern: 'timeout', match: 'absent', context_pattern: 'fetch' },
    { a: '\nfetch', b: 'none', c: 'fetch timeout' },
    ['a:2'],
  ],
  [
    { pattern: 'try', match: 'absent_in_context', context_pattern: 'pay' },
    { a: `try pay${'\n'.repeat(20)}pay` },
    ['a:21'],
  ],
  [{ pattern: '<img', negative_pattern: 'alt=' }, { a: '<img\nalt=', b: '<img' }, ['b:1']],
  [{ pattern: 'key\\((\\w+)', negative_pattern: 'index\\(\\1\\)' }, { a: 'key(a)\nkey(b)\nindex(a)' }, ['a:2']],
  [
    { pattern: 'http:', exceptions: ['localhost', '*.md'] },
    { a: 'http://localhost\nhttp://b', 'c.md': 'http:' },
    ['a:2'],
  ],
  [{ pattern: '^(?!---)' }, { a: '---\ntext', b: 'text\nmore' }, ['b:1']],
  [{ pattern: '[ab]'.repeat(40_000) }, { a: 'a' }, ['rule-not-run']],
  [{ type: 'file_size', max_lines: 2 }, { a: '1\n2\n', b: '1\n2\n3\n' }, ['b:3']],
  [{ type: 'filepath', pattern: '^src/' }, { 'src/a': '', b: 'src/' }, ['src/a:1']],
])('honours the modifiers of rule %#', async (rule, code, expected) =>
  expect(await places(rule, code)).toEqual(expected),
);

describe('ast rules', () => {
  test.each([
    ['TSAnyKeyword', '// 日本語 any\nconst s = "any";\nlet x: any;', ['a.ts:3']],
    ['console.log($$$ARGS)', '// console.log(1)\nconsole\n  .log(1, 2);', ['a.ts:2']],
    ['catch ($E) {}', 'try { a() } catch (e) { b() }\ntry { a() } catch (e) {}', ['a.ts:2']],
    ['DebuggerStatement', '\ndebugger;', ['a.ts:2']],
    ['non_null_expression', 'a!.b', ['a.ts:1']],
    ['JSXOpeningElement', 'a', ['rule-not-run']],
    ["CallExpression[callee.name='eval']", 'eval(a)', ['rule-not-run']],
    ['a function with many parameters', 'a', ['rule-not-run']],
    ['no_such_kind', 'a', ['rule-not-run']],
  ])('%s', async (pattern, text, expected) => {
    expect(await places({ type: 'ast', pattern }, { 'a.ts': text })).toEqual(expected);
  });

  test('are not run on a language without a parser', async () => {
    expect(await places({ type: 'ast', pattern: 'eval($A)', applies_to: '*.py' }, { 'a.py': 'eval(a)' })).toEqual([
      'rule-not-run',
    ]);
  });
});

test('a custom rule runs only through a handler in the config, under --allow-code', async () => {
  const dir = scratch({
    ...skillWith({
      validations: ['own', 'thrown', './own.mjs'].map((id) => ({ id, type: 'custom', pattern: './own.mjs' })),
    }),
    'folio.config.yaml': 'skill_rules: { handlers: { own: ./own.mjs, thrown: ./thrown.mjs } }',
    'own.mjs': 'export default async ({ text }) => [{ line: 2, message: text.toUpperCase() }];',
    'thrown.mjs': 'export default () => { throw new Error("no"); };',
  });
  const outcomes = async (allowCode) => {
    const report = await reportOn(await loadModel(openProject({ dir, allowCode })), targetsOf({ a: 'b\nc' }));
    return report.findings.map(({ message }) => message);
  };
  expect(await outcomes(false)).toEqual([
    'The rule "own" was not run: its handler ./own.mjs may not load.',
    'The rule "thrown" was not run: its handler ./thrown.mjs may not load.',
    'The rule "./own.mjs" was not run: it is a custom rule with no handler.',
  ]);
  expect(await outcomes(true)).toEqual([
    'B C (medium)',
    'The rule "thrown" was not run: its handler failed (no).',
    'The rule "./own.mjs" was not run: it is a custom rule with no handler.',
  ]);
});

test('on disk, skips ignored and binary files and reports one that is too large', async () => {
  const cwd = scratch({
    '.gitignore': 'made',
    'made/a': 'x',
    'node_modules/a': 'x',
    bin: '\0\0x',
    big: 'x'.repeat(99),
    'src/a': '\r\nx',
  });
  const model = await modelOf(skillWith({ validations: [{ id: 'r', pattern: 'x' }] }));
  const { findings } = await reportOn(model, targetsAt('.', { cwd, maxBytes: 50 }));
  expect(findings.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
    'big:1 file-not-read',
    'src/a:2 r',
  ]);
});

test('suggests by symptom or pattern, gravest first, and says what it could not try', async () => {
  const { sharp_edges } = await onlySkill(
    skillWith({
      sharp_edges: [
        { id: 'a', summary: 'A', severity: 'low', symptoms: ['The log says "Too many connections"'] },
        { id: 'b', summary: 'B', severity: 'critical', detection_pattern: 'new Pool\\(' },
        { id: 'c', summary: 'C', symptoms: ['Slow'], detection_pattern: ['z*', '(', '(a+)+$'] },
      ],
    }),
  );
  expect(suggest(sharp_edges, `new Pool(): too  many connections ${'a'.repeat(99)}!`, 300)).toMatchObject({
    matched_edges: [
      { id: 'b', matched: [{ by: 'pattern', text: 'new Pool(' }] },
      { id: 'a', matched: [{ by: 'symptom' }] },
    ],
    not_run: [
      { id: 'c', reason: 'its pattern does not compile (Unterminated group)' },
      { id: 'c', reason: 'its pattern timed out after 300 ms' },
    ],
  });
});
