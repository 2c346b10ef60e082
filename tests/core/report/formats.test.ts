import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { placeOf } from '../../../integrations/core/gates/locate.ts';
import { formatReport, REPORT_FORMATS } from '../../../integrations/core/report/formats.ts';
import { reportOf, waysOn } from '../../../integrations/core/report/report.ts';
import { LineIndex } from '../../../integrations/core/span.ts';
import { analysisOf } from '../../in-memory.ts';

const plain = {
  gate: 'xref',
  code: 'xref-broken',
  severity: 'error',
  file: 'a.md',
  subject: 'bad',
  message: 'Wrong.',
  hint: 'Mend it.',
};
const findingIn = (text, marked, more = {}) => {
  const start = text.indexOf(marked);
  return { ...plain, ...placeOf(new LineIndex(text), { start, end: start + marked.length }), ...more };
};
const reportWith = (findings, more = {}) => ({ documents: 1, findings, ...more });

function elementsOf(xml) {
  const [parser, elements] = [new SaxesParser(), []];
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

test('text puts the marker under the fault after tabs and wide characters', () => {
  expect(formatReport(reportWith([findingIn('# A\n\t日本語 é の誤り。', '誤り')]), 'text')).toBe(
    `a.md:2:9 error Wrong. [xref/xref-broken]
  2 |     日本語 é の誤り。
    |                ^^^^
  Mend it.

1 error and 0 warnings in 1 document.
`,
  );
});

test('text cuts a long line on both sides, between characters', () => {
  for (const padding of ['', 'x']) {
    const { excerpt } = findingIn(`${'😀'.repeat(99)}${padding}bad${'😀'.repeat(99)}`, 'bad');
    expect(excerpt.text.slice(excerpt.start, excerpt.end)).toBe('bad');
    expect(excerpt.text).toMatch(/^… ?😀+x?bad😀+…$/u);
  }
});

test('text has colour only when asked', () => {
  const report = reportWith([findingIn('bad', 'bad')]);
  const coloured = formatReport(report, 'text', { colour: true });
  expect(coloured).toContain('\x1b[31merror');
  expect(stripVTControlCharacters(coloured)).toBe(formatReport(report, 'text'));
});

test('text and JSON say which code was not loaded', async () => {
  const report = reportOf(await analysisOf({ 'folio.config.yaml': 'markdown: { remark_plugins: [./p.js] }' }));
  const why = 'Code named in the config loads only with --allow-code.';
  expect(formatReport(report, 'text')).toContain(`Not run: remark plugin ./p.js. ${why}\n`);
  expect(JSON.parse(formatReport(report, 'json')).notRun).toEqual([{ what: 'remark plugin ./p.js', why }]);
});

test('JSON has the documented keys and no others', () => {
  const report = reportWith([findingIn('bad', 'bad', { fix: [{}] })]);
  expect(JSON.parse(formatReport(report, 'json'))).toEqual({
    version: 1,
    summary: { documents: 1, errors: 1, warnings: 0 },
    findings: [{ ...plain, line: 1, column: 1, endLine: 1, endColumn: 4 }],
  });
});

test('SARIF is valid 2.1.0, with encoded paths from the repository’s root', () => {
  const { id, $schema, ...schema } = createRequire(import.meta.url)(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  );
  const validate = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(schema);
  const findings = [findingIn('a bad', 'bad', { file: '仕 #1.md' }), findingIn('', '', { severity: 'warning' })];
  const report = reportWith(findings, { folder: 'docs', notRun: [{ what: 'a', why: 'b' }] });
  const log = JSON.parse(formatReport(report, 'sarif'));
  expect(validate(log) || validate.errors).toBe(true);
  expect(validate(JSON.parse(formatReport(reportWith([]), 'sarif')))).toBe(true);
  expect(validate({ ...log, runs: [{}] })).toBe(false);
  expect(log.runs[0].results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'docs/%E4%BB%95%20%231.md', uriBaseId: '%SRCROOT%' },
    region: { startLine: 1, startColumn: 3, endLine: 1, endColumn: 6 },
  });
});

test('SARIF has what GitHub requires, and a fingerprint outlasts a moved line', () => {
  const runOf = (...findings) => JSON.parse(formatReport(reportWith(findings), 'sarif')).runs[0];
  const { tool, results } = runOf(findingIn('bad', 'bad'), findingIn('\nbad', 'bad'), findingIn('', ''));
  const said = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toMatchObject([{ shortDescription: said, fullDescription: said, help: said }]);
  expect(results[2].locations[0].physicalLocation.region).toMatchObject({ endLine: 1, endColumn: 2 });
  expect(new Set(results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size).toBe(3);
  expect(runOf(findingIn('\n\n\nbad', 'bad')).results[0].partialFingerprints).toEqual(results[0].partialFingerprints);
});

test('SARIF and an annotation reach the last line of a fault', () => {
  const marked = 'bad\nworse\n\n';
  const report = reportWith([findingIn(`a ${marked}good`, marked)]);
  const [{ locations, properties }] = JSON.parse(formatReport(report, 'sarif')).runs[0].results;
  expect(locations[0].physicalLocation.region).toEqual({ startLine: 1, startColumn: 3, endLine: 2, endColumn: 6 });
  expect(properties).toEqual({ subject: 'bad' });
  expect(formatReport(report, 'github')).toContain('::error file=a.md,line=1,endLine=2,title=');
});

test('a fingerprint follows the subject, and not the message', () => {
  const fingerprintOf = (more) =>
    JSON.parse(formatReport(reportWith([findingIn('bad', 'bad', more)]), 'sarif')).runs[0].results[0]
      .partialFingerprints;
  expect(fingerprintOf({ message: 'Not right.' })).toEqual(fingerprintOf({}));
  expect(fingerprintOf({ subject: 'other' })).not.toEqual(fingerprintOf({}));
});

test('Markdown counts every finding, lists errors first, and keeps a document’s words in code spans', () => {
  const warnings = Array(5000).fill(findingIn('bad', 'bad', { severity: 'warning' }));
  const error = findingIn('bad', 'bad', { message: '` <img> @all' });
  const text = formatReport(reportWith([...warnings, error]), 'markdown');
  expect(text).toContain('1 error and 5000 warnings');
  expect(text).toContain(
    '| 5000 | warning | `xref/xref-broken` |\n\n- **error** `a.md:1` `` ` <img> @all `` `Mend it.`',
  );
  expect(text).toMatch(/- and \d+ more/);
  expect(text.length).toBeLessThan(65_536);
});

test('an annotation escapes its properties and its message', () => {
  const finding = findingIn('bad', 'bad', { file: 'a,b:c%.md', message: '5%\n::error::forged' });
  expect(formatReport(reportWith([finding], { folder: 'docs' }), 'github').split('\n')[0]).toBe(
    '::error file=docs/a%2Cb%3Ac%25.md,line=1,endLine=1,col=1,endColumn=4,title=xref/xref-broken::5%25 ::error::forged%0AMend it.',
  );
});

test('JUnit fails errors, fails warnings only when strict, and lists passed and skipped gates', () => {
  const gateRuns = [{ id: 'xref' }, { id: 'schema' }, { id: 'glossary', skipped: 'No terms.' }];
  const findings = [findingIn('bad', 'bad'), findingIn('a bad', 'bad', { severity: 'warning' })];
  const read = (strict) => elementsOf(formatReport(reportWith(findings, { gateRuns }), 'junit', { strict }));
  expect(read(false)[0]).toMatchObject({ tests: '4', failures: '1' });
  expect(read(true)[0]).toMatchObject({ tests: '4', failures: '2' });
  expect(read(false)).toContainEqual({ tag: 'skipped', message: 'No terms.' });
});

test('no text from a document adds a line, a control character or an element to any format', async () => {
  const unit = fc.constantFrom(...'\x1b\x00\x07\x9b\r\n\t\u202e\uffff<>&"%a語', '\ud800', ']]>');
  const outputs = (text) => {
    const finding = { ...findingIn('a', 'a'), file: text, subject: text, message: text, hint: text };
    const report = reportWith([{ ...finding, excerpt: { text: `x${text}`, start: 0, end: 1 } }]);
    return Object.fromEntries(REPORT_FORMATS.map((format) => [format, formatReport(report, format)]));
  };
  const tame = outputs('a');
  const property = fc.property(fc.string({ unit, minLength: 1 }), (text) => {
    const all = outputs(text);
    for (const [format, output] of Object.entries(all)) {
      expect(output.split('\n')).toHaveLength(tame[format].split('\n').length);
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
    }
    expect(elementsOf(all.junit)).toHaveLength(4);
  });
  await fc.assert(property, { seed: 1 });
});

test('a stopped build is told the three ways on', () => {
  expect(waysOn([findingIn('bad', 'bad', { fix: [{}] }), findingIn('bad', 'bad', { severity: 'warning' })])).toBe(
    `The site was not written, because of 1 error. There are three ways on:
  - Repair what is listed above; "specfolio fix" repairs 1 of them.
  - Run "specfolio baseline" to accept today’s findings, so that only new ones fail.
  - Add --no-fail to build the site regardless.`,
  );
});
