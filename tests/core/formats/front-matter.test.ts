import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStatus } from '../../../integrations/core/formats/status.ts';
import { readDay } from '../../../integrations/core/model/day.ts';
import { schema } from '../../../integrations/features/documents/gates/schema.ts';
import { findingsOf, modelOf } from '../../in-memory.ts';

const page = (keys) => `---\n${keys}\n---\n# Page\n`;
const read = async (keys, path = 'specs/a.md') => (await modelOf({ [path]: page(keys) })).documents[0]!;
const faults = async (keys, path = 'specs/a.md') =>
  (await findingsOf(schema, { [path]: page(keys) })).map(
    ({ line, severity, message }) => `${line} ${severity} ${message}`,
  );

test('reads the common keys in any case and spelling', async () => {
  const keys =
    'Title: 1984\nDESCRIPTION: Bills\nStatus: Active\nDate: 9 March 2024\nversion: 1.10\ntags: a, b\ndecision-makers: [Ops, {name: Finance}]\nlang: pt_BR\nsidebar_position: "3"';
  expect(await read(keys)).toMatchObject({
    title: '1984',
    summary: 'Bills',
    status: { text: 'Active', group: 'accepted' },
    date: '2024-03-09',
    version: '1.10',
    tags: ['a', 'b'],
    stakeholders: ['Ops', 'Finance'],
    lang: 'pt-BR',
    order: 3,
  });
  expect(await faults(keys)).toEqual([]);
});

test('reports each wrong value on its line', async () => {
  expect(await faults('title: [WIP]\nstatus: {a: b}\ndate: 03/04/2024\norder: first\nlang: Plain English')).toEqual([
    '2 error "title" cannot be ["WIP"].',
    '3 error "status" cannot be {"a":"b"}.',
    '4 warning The date "03/04/2024" can be read in more than one way.',
    '5 warning "order" cannot be "first".',
    '6 warning "lang" cannot be "Plain English".',
  ]);
});

test('leaves room for templates and other generators', async () => {
  expect(await faults('status: {a | b}\ndate: YYYY-MM-DD', 'adr/template.md')).toEqual([]);
  expect(await faults('date: Last Modified\ntags:\ntitle: {en: Hello}', 'a.md')).toEqual([
    '4 warning "title" cannot be {"en":"Hello"}.',
  ]);
  const foreign = 'type: post\nextends: layout.html\nrequires: [python, git]\nreferences: [{id: knuth}, refs.bib]';
  expect(await read(foreign, 'a.md')).toMatchObject({ kind: 'page', declaredType: undefined, relations: [] });
});

test('reads relations as paths, ids, lists and comma scalars', async () => {
  const { relations } = await read(
    'Depends_On: [./b.md#x, orders]\nimplements: ADR-0007, ADR 8\nsupersedes: "[Old](old.md)"\namends: none\nreferences: RFC 2119',
  );
  expect(relations.map(({ term, target, tentative }) => `${term} ${target}${tentative ? '?' : ''}`)).toEqual([
    'folio:depends-on ./b.md#x',
    'folio:depends-on orders?',
    'folio:implements ADR-0007',
    'folio:implements ADR 8',
    'dc:replaces old.md',
    'dc:references RFC 2119?',
  ]);
});

test.each([
  ['docs/a.md', 'type: spec', 'spec'],
  ['docs/a.md', 'doc-type: research', 'research'],
  ['specs/a.md', 'type: tutorial', 'page'],
  ['architecture/spec/a.md', 'a: b', 'spec'],
  ['architecture/spec/README.md', 'a: b', 'page'],
  ['docs/research/a.md', 'a: b', 'research'],
  ['docs/a.md', 'a: b', 'page'],
])('%s with "%s" is a %s', async (path, keys, kind) => {
  expect((await read(keys, path)).kind).toBe(kind);
});

test.each([
  ['Proposed.', 'Proposed', 'proposed', undefined],
  ['✅ **Accepted** (ticket 88)', 'Accepted', 'accepted', 'ticket 88'],
  ['承認済み（来月実装）', '承認済み', 'accepted', '来月実装'],
  ['承認待ち', '承認待ち', 'proposed', undefined],
  ['接受 - 2024-03-09', '接受', 'accepted', '2024-03-09'],
  ['superceded by [9](0009-a.md)', 'superceded', 'superseded', 'by 9'],
  ['Rejected in favour of ADR 9', 'Rejected', 'rejected', 'in favour of ADR 9'],
  ['Last Call', 'Last Call', 'proposed', undefined],
  ['Partially accepted', 'Partially accepted', undefined, undefined],
  ['Superseded in part by ADR 9', 'Superseded in part', undefined, 'by ADR 9'],
  ['Not accepted', 'Not accepted', undefined, undefined],
])('status %s', (written, text, group, note) => {
  expect(readStatus(written, { start: 0, end: 0 })).toEqual({ text, group, note, span: { start: 0, end: 0 } });
});

test.each(['{Open|Closed}', 'Proposed | Accepted | Rejected', 'We are still talking.', 'Acceptedish'])(
  '%s is no status',
  (written) => {
    const { unknown, group } = readStatus(written, { start: 0, end: 0 });
    expect([unknown, group]).toEqual([true, undefined]);
  },
);

test.each([
  '2024/03/09',
  '2024-3-9',
  '(2024-03-09)',
  '2024-03-09T23:30:00-08:00',
  '20240309',
  '２０２４年３月９日',
  'Sat, Mar 9th, 2024',
  '09-Mar-2024',
])('reads the day %s', (written) => expect(readDay(written)).toEqual({ day: '2024-03-09' }));

test.each([
  ['09-03-2024', 'ambiguous'],
  ['25/03/24', 'ambiguous'],
  ['2024-13-01', 'impossible'],
  ['2023-02-29', 'impossible'],
  ['March 2024', 'unreadable'],
])('does not guess at %s', (written, fault) => expect(readDay(written)).toEqual({ fault }));

test('a day written day first or month first is read rightly or not at all', async () => {
  const dates = fc.date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(dates, fc.boolean(), (date, dayFirst) => {
      const day = date.toISOString().slice(0, 10);
      const [y, m, d] = day.split('-');
      const isClear = Number(d) > 12 || d === m;
      expect(readDay(dayFirst ? `${d}.${m}.${y}` : `${m}/${d}/${y}`)).toEqual(
        isClear ? { day } : { fault: 'ambiguous' },
      );
    }),
    { seed: 1 },
  );
});
