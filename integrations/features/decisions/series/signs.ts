import { isRecord } from '../../../core/collections.ts';
import { fieldsInData } from '../../../core/formats/fields.ts';
import type { DocumentSource, ParsedSource, SurveyContext } from '../../../core/formats/format.ts';
import { STATUS } from '../../../core/formats/header.ts';
import { readStatus } from '../../../core/formats/status.ts';
import type { Field } from '../../../core/model/field.ts';
import { FILE_START } from '../../../core/span.ts';
import { parseYaml } from '../../../core/yaml.ts';
import { identify } from '../format/identity.ts';
import { BARE_ID } from '../format/names.ts';
import { sidecarOf } from '../format/sidecar.ts';
import { fieldsOf, statusOfSource } from '../format/stated-status.ts';
import { type Member, unpadded } from './members.ts';

/** How one record spells its own id. */
export interface Spelling {
  prefix: string;
  separator: string;
  digits: string;
}

/** What a numbered file shows of being a record. */
export interface Signs {
  hasStatus: boolean;
  /** Whether its status is one that a review gives. A chapter may be a draft, but is not accepted. */
  hasVerdict: boolean;
  /** Whether it has a section that makes a case. */
  argues: boolean;
  /** Whether its title is an id and nothing else. */
  isTitledById: boolean;
  spelling?: Spelling;
  /** The series that it is in by its own name, place or sections. */
  ownSeries?: string;
}

const PROGRESS =
  /^(?:draft|wip|in.progress|done|completed?|stable|active|open|closed|idea|pending|blocked|updated|revised|archived|final|(?:in |needs |for )?review|not .*|下書き|草稿|已完成)$/i;
const CASE =
  /^[^\p{L}]*(?:motivation|rationale|(?:the )?proposal|proposed \w+|(?:considered |rejected )?alternatives|drawbacks|trade-?offs|prior art|non-goals|(?:open|unresolved) questions|動機|动机|提案)/iu;
/** Words before a number that count something other than a series. */
const COUNTERS =
  /^(?:order|weight|id|no|num|number|index|issue|pr|pull|title|slug|page|rank|sort|part|step|day|week|unit|lab|ch|chap|lesson|level|phase|stage|task|bug|story|epic|post|test|ex|rev)$/i;

const NO_SIGNS: Signs = { hasStatus: false, hasVerdict: false, argues: false, isTitledById: false };
/** A record names itself in its first lines. */
const OPENING_BLOCKS = 25;

export async function signsOf(member: Member, { look }: SurveyContext): Promise<Signs> {
  const { path, place } = member;
  const signs = await look(path, `signs:${place}`, (source, context): Signs => {
    const beside = sidecarFields(sidecarOf(path, place !== path, context));
    const written = beside.find(({ name }) => STATUS.test(name))?.value;
    const stated = [statusOfSource(source), typeof written === 'string' ? readStatus(written, FILE_START) : undefined];
    const status = stated.find((one) => one && !one.unknown);
    return {
      hasStatus: status !== undefined,
      hasVerdict: status !== undefined && !PROGRESS.test(status.text),
      argues: source.outline.headings.some(({ text }) => CASE.test(text)),
      isTitledById: BARE_ID.test(source.outline.headings[0]?.text ?? ''),
      spelling: spellingIn(source, [...beside, ...fieldsOf(source)], member),
      ownSeries: identify(source, context)?.series.prefix,
    };
  });
  return signs ?? NO_SIGNS;
}

function sidecarFields(sidecar: DocumentSource | undefined): Field[] {
  if (!sidecar) return [];
  const { data, spanOf } = parseYaml(sidecar.text);
  return isRecord(data) ? fieldsInData({ data, spanOf }) : [];
}

function spellingIn(
  { outline }: ParsedSource,
  fields: Field[],
  { prefix: named, digits }: Member,
): Spelling | undefined {
  const number = `(?<digits>0*${unpadded({ digits })})(?![\\w]|\\.\\d)`;
  const entries = fields.flatMap(({ name, value }) =>
    typeof value === 'object' ? [] : [[name, String(value)] as const],
  );
  // A title or a value that opens with the id, as `KEP-12: …` does, and a key that is named for the series, as `kep-number: 12` is.
  const [id, keyed] = [
    `^\\[?(?<prefix>[A-Z]{2,8})(?<separator>[- ]?)#?${number}`,
    `^(?<prefix>[a-z]{2,5})(?:[-_ ](?:number|id))?:${number}`,
  ];
  const headings = outline.headings.slice(0, OPENING_BLOCKS).map(({ text }) => text);
  const written = [
    // Each file has patterns of its own, so they are compiled only for a text that may fit.
    ...[...entries.map(([, value]) => value), ...headings].map(
      (text) => /^\[?[A-Z]{2}/.test(text) && new RegExp(id).exec(text),
    ),
    ...entries.map(([name, value]) => /^[\dA-F]+\b/i.test(value) && new RegExp(keyed, 'i').exec(`${name}:${value}`)),
  ].flatMap((match) => (match && match.groups ? [match.groups] : []));
  const found = [...written, { prefix: named, digits }].find(({ prefix }) => prefix && !COUNTERS.test(prefix));
  if (!found?.prefix) return undefined;
  const separator = 'separator' in found && found.separator === ' ' ? ' ' : '-';
  return { prefix: found.prefix.toUpperCase(), separator, digits: found.digits ?? digits };
}
