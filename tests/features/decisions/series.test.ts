import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { memoryFiles } from '../../../integrations/core/discover/memory-files.ts';
import { llmsTextOf } from '../../../integrations/features/agents/llms-text.ts';
import { outputs } from '../../../integrations/features/decisions/outputs.ts';
import { decisionLog, logParts } from '../../../integrations/features/decisions/pages/log.ts';
import { successionNotice } from '../../../integrations/features/decisions/pages/notice.ts';
import { recordLogs } from '../../../integrations/features/decisions/record-logs.ts';
import { loadModel, memoryProject, openProject } from '../../../integrations/features/index.ts';
import { draftDecision } from '../../../integrations/features/scaffold/drafts/decision.ts';
import { analysisOf, modelOf } from '../../in-memory.ts';

const recordsOf = (model) => model.documents.filter(({ kind }) => kind === 'adr');
const idsOf = async (files) => recordsOf(await modelOf(files)).map(({ definitions }) => definitions[0].id);
const two = (pathOf, textOf) => Object.fromEntries([7, 12].map((n) => [pathOf(n), textOf(n)]));
const padded = (n) => String(n).padStart(4, '0');

const harbour = {
  'heps/README.md': '# Proposals\n\nSee HEP 007, HEP-0012 and HEP12, but not HEP-13.',
  'heps/docks/7-cranes/README.md': '# HEP-7: Cranes\n\n## Summary\n\n## Motivation',
  'heps/docks/7-cranes/01-loads.md': '# Loads',
  'heps/docks/7-cranes/hep.yaml':
    'title: Cranes\nhep-number: 7\nauthors: ["@ana"]\nstatus: implemented\ncreation-date: 2024-03-09\nowner: docks\n',
  'heps/ships/12-tugs/README.md': '# Tugs\n\n## Summary\n\n## Motivation',
  'heps/ships/12-tugs/hep.yaml':
    'title: Tugs\nhep-number: 12\nauthors: [Bo]\nstatus: implementable\ncreation-date: 2024-05-01\nowner: ships\nreplaces:\n  - /heps/docks/7-cranes\n  - /heps/gone.md\n',
};

test.each([
  [
    'titles and bullets',
    two(
      (n) => `ideas/${n}-a.md`,
      (n) => `# HEP-${n}: A\n\n- **Status**: Accepted`,
    ),
    'HEP-7',
  ],
  [
    'a metadata line',
    two(
      (n) => `text/${padded(n)}-a.md`,
      (n) => `# A\n\n* Proposal: HE-${padded(n)}\n* Status: **Active review**`,
    ),
    'HE-0007',
  ],
  [
    'a table',
    two(
      (n) => `x/${n}-a.md`,
      (n) => `# A\n\n| HEP | Status |\n|-|-|\n| ${n} | Declined |`,
    ),
    'HEP-7',
  ],
  [
    'a spaced id',
    two(
      (n) => `x/hep-${padded(n)}.md`,
      (n) => `---\ntitle: HEP ${n} – A\nstatus: Withdrawn\n---`,
    ),
    'HEP 7',
  ],
  [
    'no prefix',
    two(
      (n) => `proposals/${padded(n)}-a.md`,
      () => '# A\n\nStatus: Draft',
    ),
    'Proposal-0007',
  ],
  [
    'no status',
    {
      'heps/README.md': 'Write a HEP.',
      ...two(
        (n) => `heps/${padded(n)}-a.md`,
        () => '# A\n\n## Motivation',
      ),
    },
    'HEP-0007',
  ],
])('finds a series by %s', async (_, files, id) => {
  const ids = await idsOf(files);
  expect(ids).toHaveLength(2);
  expect(ids).toContain(id);
});

test.each([
  [
    'chapters',
    two(
      (n) => `book/${n}-a.md`,
      (n) => `# Chapter ${n}\n\nStatus: Draft\n\n## Motivation`,
    ),
  ],
  [
    'a course',
    two(
      (n) => `labs/lab${n}.md`,
      (n) => `# LAB ${n}\n\nStatus: Complete\n\n## Motivation`,
    ),
  ],
  [
    'a tutorial',
    two(
      (n) => `tutorial/${n}-a/README.md`,
      () => '# A\n\n## Motivation',
    ),
  ],
  [
    'posts',
    two(
      (n) => `news/${n}-a.md`,
      () => '---\nstatus: published\n---\n# A',
    ),
  ],
  [
    'dated posts',
    two(
      (n) => `news/2024-03-${n + 10}-a.md`,
      () => '# A\n\nStatus: Accepted',
    ),
  ],
  [
    'requirements',
    two(
      (n) => `needs/REQ-${n}.md`,
      () => '# A\n\nStatus: Approved',
    ),
  ],
  [
    'features',
    two(
      (n) => `specs/00${n}-a/spec.md`,
      () => '# A\n\nStatus: Approved',
    ),
  ],
])('%s are no series', async (_, files) => {
  expect(await idsOf(files)).toEqual([]);
});

test('a subfolder that counts from 1 again is a series of its own', async () => {
  const files = (folder, prefix) =>
    two(
      (n) => `${folder}/${n}-${prefix}.md`,
      (n) => `# ${prefix}-${n}: A\n\n- Status: Accepted`,
    );
  const many = { 'proposals/1-a.md': '# HE-1: A\n\n- Status: Accepted', ...files('proposals', 'HE') };
  const ids = await idsOf({ ...many, ...files('proposals/tugs', 'HT') });
  expect(ids.sort()).toEqual(['HE-1', 'HE-12', 'HE-7', 'HT-12', 'HT-7']);
});

test('a generated copy of a series is not counted again', async () => {
  const text = (n) => `# HEP-${n}: A\n\n- Status: Accepted`;
  const model = await modelOf({ ...two((n) => `heps/${n}-a.md`, text), ...two((n) => `docs/heps/${n}-a.md`, text) });
  expect(recordsOf(model).map(({ scope }) => scope)).toEqual(['heps', 'heps']);
});

test('reads the YAML file beside a record, and reports at its lines', async () => {
  const { model, findings } = await analysisOf(harbour);
  const [cranes, tugs, ...rest] = recordsOf(model);
  expect(rest).toEqual([]);
  expect(cranes).toMatchObject({ authors: ['@ana'], date: '2024-03-09', status: { group: 'accepted' } });
  expect(cranes.fields).toContainEqual(expect.objectContaining({ name: 'owner', value: 'docks' }));
  expect(model.graph.edgesFrom(tugs)).toMatchObject([{ term: 'dc:replaces', to: { path: cranes.path } }]);
  expect(findings.map(({ file, line, code }) => `${file}:${line} ${code}`).sort()).toEqual([
    'heps/docks/7-cranes/hep.yaml:4 superseded-but-accepted',
    'heps/ships/12-tugs/hep.yaml:9 link-missing-file',
  ]);
});

test('a proposal is summed up by its summary, not by the checklist before it', async () => {
  const text =
    '# Tugs\n\n## Checklist\n\nTick every box before the release.\n\n## Summary\n\nEach ship gets two tugs at night.';
  const model = await modelOf({ ...harbour, 'heps/ships/12-tugs/README.md': text });
  expect(model.ids.resolve('HEP-12')?.document.summary).toBe('Each ship gets two tugs at night.');
});

test('an id is found under any padding', async () => {
  const model = await modelOf(harbour);
  const mentions = model.ids.mentionsIn(model.byPath.get('heps/README.md')!);
  expect(mentions.map(({ definition }) => definition.id)).toEqual(['HEP-7', 'HEP-12', 'HEP-12']);
  await fc.assert(
    fc.property(fc.constantFrom('HEP', 'hep'), fc.constantFrom('', '-', ' ', ' #'), fc.nat(5), (prefix, gap, zeros) => {
      expect(model.ids.resolve(`${prefix}${gap}${'0'.repeat(zeros)}7`)?.definition.id).toBe('HEP-7');
    }),
    { seed: 1 },
  );
});

test('the config corrects a guess both ways, and a folder that it misnames is reported', async () => {
  const config = 'series:\n  heps: false\n  adr: false\n  notes: { prefix: DN, name: Design notes }\n  ntoes: true\n';
  const files = { ...harbour, 'adr/1-a.md': '# A', 'notes/003-a.md': '# A', 'folio.config.yaml': config };
  const { model, findings } = await analysisOf(files);
  expect(await idsOf(files)).toEqual(['DN-003']);
  expect(recordLogs(model).map(({ name }) => name)).toEqual(['Design notes']);
  expect(findings.map(({ code }) => code)).toEqual(['series-empty']);
});

test('each series has its own log, in which a replaced record is superseded', async () => {
  const analysis = await analysisOf({ ...harbour, 'adr/1-a.md': '# A' });
  const { model } = analysis;
  expect(outputs[0]!.pages!(analysis).map(({ route, title }) => `${route} ${title}`)).toEqual([
    '-/decisions/ Decisions',
    '-/decisions/hep/ HEPs',
    '-/decisions/hep/timeline/ Timeline',
  ]);
  expect(llmsTextOf(model)).toMatch(/## HEPs\n\n.*\n- \[HEP-12: Tugs\]/);
  const log = recordLogs(model)[1]!;
  expect(decisionLog(model, log, logParts(log)[0]!).logs[0]!.rows).toMatchObject([
    { id: 'HEP-7', title: 'Cranes', facet: 'superseded', force: 'no', status: { text: 'Superseded' } },
    { id: 'HEP-12', facet: 'accepted', force: 'yes', authors: ['Bo'] },
  ]);
});

test('a long series is read a fixed number of times, and its second page is named for its records', async () => {
  const texts = Array.from({ length: 502 }, (_, n) => [`heps/${n + 1}-a.md`, `# HEP-${n + 1}: A\n\nStatus: Accepted`]);
  const files = memoryFiles(Object.fromEntries(texts));
  let [listed, read] = [0, 0];
  const model = await loadModel(
    memoryProject({
      ...files,
      namesIn: (folder) => (folder === 'heps' && listed++, files.namesIn(folder)),
      read: (path) => (read++, files.read(path)),
    }),
  );
  expect([listed < 10, read < 3 * 502]).toEqual([true, true]);
  expect(outputs[0]!.pages!({ model } as never).map(({ title }) => title)).toEqual(['HEPs', 'HEP-501 – HEP-502']);
});

test.each([
  ['its status', 'Partly superseded\n\nSee [the newer one](2-b.md).', ''],
  ['its text', 'Partly superseded\n\n## Ranges\n\nThese have been superseded by [2](2-b.md).', ''],
  ['the successor’s text', 'Partially superseded', '## Context\n\nThis ADR in part supersedes [1](1-a.md).'],
])('a partly superseded record links to the successor that %s names', async (_, status, newer) => {
  const model = await modelOf({ 'adr/1-a.md': `# A\n\n## Status\n\n${status}`, 'adr/2-b.md': `# B\n\n${newer}` });
  expect(successionNotice(model.byPath.get('adr/1-a.md')!, model)).toMatchObject({
    isSuperseded: false,
    ties: [{ effect: 'partly supersedes', other: { id: 'ADR-0002' } }],
  });
});

test('the first decision of a new log does not take after a series of proposals', async () => {
  const request = { title: 'Hire pilots', day: '2031-01-02', folder: 'docs/adr' };
  const { path, text, sidecar } = draftDecision(await modelOf(harbour), request);
  expect([path, sidecar]).toEqual(['docs/adr/0001-hire-pilots.md', undefined]);
  expect(text).not.toContain('HEP');
});

test('a new record follows its series, with its YAML file', async () => {
  const request = { title: 'Pilots: at night', day: '2031-01-02', folder: 'heps/docks' };
  const { path, text, sidecar } = draftDecision(await modelOf(harbour), request);
  expect([path, text]).toEqual([
    'heps/docks/13-pilots-at-night/README.md',
    '# HEP-13: Pilots: at night\n\n## Summary\n\n## Motivation\n',
  ]);
  const model = await modelOf({ ...harbour, [path]: text, [sidecar!.path]: sidecar!.text });
  expect(model.ids.resolve('HEP-13')?.document).toMatchObject({
    status: { group: 'proposed' },
    date: '2031-01-02',
    authors: undefined,
    sidecar: { path: 'heps/docks/13-pilots-at-night/hep.yaml' },
  });
});

test.each([
  ['tools', []],
  ['adr', ['ADR-0001']],
  ['decisions', ['ADR-0001']],
  ['rfcs', ['RFC-0001']],
])('the name of a checkout, %s, counts only at its top', async (name, ids) => {
  const top = mkdtempSync(join(tmpdir(), 'series-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const record = '# A\n\n## Status\n\nAccepted\n\n## Decision\n';
  const files = { '.git/HEAD': '', 'doc/adr/0001-a.md': record, 'src/init.md': record, '01-intro.md': '# Intro' };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name, path)), { recursive: true });
    writeFileSync(join(top, name, path), text);
  }
  const model = await loadModel(openProject({ dir: join(top, name) }));
  expect(model.byPath.get('01-intro.md')!.definitions.map(({ id }) => id)).toEqual(ids);
  expect(['doc/adr/0001-a.md', 'src/init.md'].map((path) => model.byPath.get(path)!.kind)).toEqual(['adr', 'page']);
});

test('a series with no prefix that holds an ADR is a log of ADRs', async () => {
  const model = await modelOf({
    'log/0001-a.md': '# A\n\n## Status\n\nAccepted\n\n## Decision\n',
    'log/0002-b.md': '# B\n\n- Status: accepted\n',
    'log/0003-c.md': '# C\n\n- Status: accepted\n',
  });
  expect(model.ids.all.map(({ definition }) => definition.id)).toEqual(['ADR-0001', 'ADR-0002', 'ADR-0003']);
});

test('a proposal may replace one that was never merged', async () => {
  const files = two(
    (n) => `ideas/${n}-a.md`,
    (n) => `# HEP-${n}: A\n\n- **Status**: Accepted\n- **Supersedes**: HEP-3`,
  );
  const { findings } = await analysisOf(files);
  expect(findings.map(({ code, severity }) => `${code} ${severity}`)).toEqual(Array(2).fill('link-unknown-id warning'));
});

test('a file with no status is a record among others of its prefix, and a first section is not its title', async () => {
  const accepted = [1, 2, 3, 4, 5, 6].map((n) => [`rfc-00${n}-a.md`, `---\nstatus: accepted\n---\n# A\n\n## Proposal`]);
  const model = await modelOf({
    ...Object.fromEntries(accepted),
    'rfc-001/figures.md': '# Figures',
    'rfc-007-merge-requests.md': '## Related RFCs\n\nNone.\n\n## Proposal',
    'rfc-008-tags.md': '# Problem\n\nMany.\n\n# Proposal',
    'rfc-009-queues.md': '## One queue for all\n\n## Proposal',
    'rfc-000-template.md': '# Title',
    'rfc-010-retire-admin_template.md': '# Retire it\n\nStatus: accepted',
    'notes/rfc-2119-words.md': '# On key words',
  });
  expect(recordsOf(model).map(({ definitions, title }) => `${definitions[0].id} ${title}`)).toEqual([
    ...[1, 2, 3, 4, 5, 6].map((n) => `RFC-000${n} A`),
    'RFC-0007 Merge requests',
    'RFC-0008 Tags',
    'RFC-0009 One queue for all',
    'RFC-0010 Retire it',
  ]);
});

test('RFCs in groups are one log, beside the ADRs', async () => {
  const rfc = (title) => `# RFC: ${title}\n\n**Status:** Accepted\n\n## Decision\n`;
  const model = await modelOf({
    'docs/RFC/net/001-a.md': rfc('Ports'),
    'docs/RFC/net/002-b.md': rfc('Routes'),
    'docs/RFC/db/003-c.md': rfc('Keys'),
    'docs/RFC/db/003-c/01-sizes.md': rfc('Sizes').replace('## Decision', ''),
    'docs/RFC/guide/09-start.md': '# Start',
    'docs/adr/0001-x.md': '# X\n\nStatus: accepted',
  });
  expect(
    recordsOf(model)
      .map(({ scope, definitions: [{ id, title }] }) => `${scope} ${id} ${title}`)
      .sort(),
  ).toEqual(['docs/RFC RFC-0001 Ports', 'docs/RFC RFC-0002 Routes', 'docs/RFC RFC-0003 Keys', 'docs/adr ADR-0001 X']);
});

test('groups of RFCs that each count from 1 are separate logs', async () => {
  const text = '# RFC: A\n\nStatus: draft';
  expect((await analysisOf({ 'rfcs/net/001-a.md': text, 'rfcs/db/001-b.md': text })).findings).toEqual([]);
});

test('records titled by their id take a subtitle, a line of tags and hexadecimal numbers', async () => {
  const tip = (id, title, tags) => [
    `${id}.md`,
    `TIP-${id}\n======\n\n${title}\n-----\n\n${tags}\n\nIt follows TIP-2B in all that it does.\n`,
  ];
  const model = await modelOf(
    Object.fromEntries([
      tip('01', 'Flow', '`draft` `optional`'),
      tip('02', 'Lists', '`final` `deprecated`'),
      tip('10', 'Notes', 'Status: draft'),
      tip('2B', 'Chats', '`draft`\n\n## Status\n\nA chat has one.'),
      tip('EE', 'Keys', '`optional`'),
    ]),
  );
  const [log] = recordLogs(model);
  const { rows } = decisionLog(model, log, logParts(log)[0]).logs[0];
  expect(rows.map(({ id, title, status, tags }) => [id, title, status?.text, ...tags])).toEqual([
    ['TIP-01', 'Flow', 'draft', 'optional'],
    ['TIP-02', 'Lists', 'deprecated', 'final'],
    ['TIP-10', 'Notes', 'draft'],
    ['TIP-2B', 'Chats', 'draft'],
    ['TIP-EE', 'Keys', undefined, 'optional'],
  ]);
  const first = model.byPath.get('01.md');
  expect(first).toMatchObject({ title: 'TIP-01: Flow', summary: 'It follows TIP-2B in all that it does.' });
  expect(model.ids.mentionsIn(first).map(({ document }) => document.path)).toEqual(['2B.md']);
});

test.each([
  ['partially_superseded_by: 0004-x.md', ''],
  ['superseded-in-part-by: ADR-4', ''],
  ['', 'partlySupersedes: 0001-a.md'],
])('a key says that a part is superseded: %s%s', async (older, newer) => {
  const record = (key) => `---\nstatus: accepted\n${key}\n---\n# A`;
  const { model, findings } = await analysisOf({ 'adr/0001-a.md': record(older), 'adr/0004-x.md': record(newer) });
  expect(findings).toEqual([]);
  expect(successionNotice(model.byPath.get('adr/0001-a.md'), model)).toMatchObject({
    isSuperseded: false,
    ties: [{ effect: 'partly supersedes', other: { id: 'ADR-0004' } }],
  });
});

test.each([
  ['accepted-provisional', 'accepted-provisional', 'accepted'],
  ['accepted_with_changes', 'accepted_with_changes', 'accepted'],
  ['superseded-by-ADR-4', 'superseded', 'superseded'],
  ['v4 — Draft', 'Draft', 'proposed'],
  ['superseded-in-part', 'superseded-in-part', undefined],
])('the status %s is shown as %s', async (written, text, group) => {
  const [{ status }] = (await modelOf({ 'adr/0001-a.md': `---\nstatus: ${written}\n---\n# A` })).documents;
  expect([status.text, status.group]).toEqual([text, group]);
});

test.each([
  ['2031-04', '2031-04'],
  ['April 2031', '2031-04'],
  ['2031年4月', '2031-04'],
  ['2031-13', undefined],
  ['2031-04-31', undefined],
])('the date %s is the month %s', async (written, month) => {
  const { model, findings } = await analysisOf({ 'adr/0001-a.md': `# A\n\nDate: ${written}` });
  expect([model.documents[0].date, findings.length]).toEqual([month, month ? 0 : 1]);
});
