import { isRecord } from '../../../../core/collections.ts';
import { highlight } from '../../../../core/render/highlight.ts';
import { escapeHtml, truncate } from '../../../../core/text.ts';
import type { Place } from '../../model/types.ts';
import { numberedName, protoFactsOf } from '../../protobuf/wire.ts';
import { addressAt } from '../addresses.ts';
import { fitsInALine } from '../rows.ts';
import { allOf, firstOf, type Joined, joined } from '../schema.ts';
import { badge, code, inTurn, link, literal, tag, wrappable, type Writing } from './writing.ts';

const DEEPEST_TYPE = 4;
const LONGEST_EXAMPLE = 20_000;
const LONGEST_INLINE_EXAMPLE = 60;

const SIGNS: Record<string, string> = { minimum: '≥', exclusiveMinimum: '>', maximum: '≤', exclusiveMaximum: '<' };

export function nameHtml({ model }: Writing, place: Place): string {
  const address = addressAt(model, place);
  return address ? link(address, wrappable(address.name)) : escapeHtml(`#${place.pointer}`);
}

/** A type in one line, such as `Line[] | null`. A named type is a link. */
export function typeHtml(writing: Writing, place: Place, depth = 0): string {
  return writing.api.typeAt(place) ? nameHtml(writing, place) : spelt(writing, joined(writing.api, place), depth);
}

export function spelt(writing: Writing, schema: Joined, depth = 0): string {
  if (depth > DEEPEST_TYPE) return '…';
  if (schema.layers.some(({ shape }) => shape.isNever)) return 'never';
  const { api } = writing;
  const wire = wireOf(writing, schema);
  if (wire?.kind === 'enum') return 'enum';
  if (
    wire?.kind === 'field' &&
    schema.linked.length === 0 &&
    (wire.typeKind === 'scalar' || /^google\.protobuf\./.test(wire.type))
  ) {
    const type = escapeHtml(wire.type.replace(/^google\.protobuf\./, ''));
    return wire.keyType
      ? `map&lt;${escapeHtml(wire.keyType)}, ${type}&gt;`
      : wire.label === 'repeated'
        ? `${type}[]`
        : type;
  }
  const inner = (place: Place): string => typeHtml(writing, place, depth + 1);
  const grouped = (html: string): string => (/ (\||&amp;) /.test(html.replace(/<[^>]*>/g, '')) ? `(${html})` : html);
  const [items, fields] = [firstOf(schema, (shape) => shape.items), allOf(schema, (shape) => shape.fields)];
  const [only] = fields;
  const stated = firstOf(schema, ({ types }) => (types.length > 0 ? types : undefined));
  const values = firstOf(schema, (shape) => shape.values);
  const implied = items ? ['array'] : only ? ['object'] : [...new Set(values?.map(jsonTypeOf))];
  const own = (stated ?? implied).map((type) => {
    if (type === 'array' && items) return `${grouped(inner(items))}[]`;
    const isMap = type === 'object' && fields.length === 1 && only?.matches === 'other';
    return isMap ? `map&lt;string, ${inner(only)}&gt;` : escapeHtml(type);
  });
  const others = [
    ...schema.linked.map((base) => nameHtml(writing, base)),
    ...schema.unfollowed.map(escapeHtml),
    ...allOf(schema, ({ unions }) => unions)
      .filter(({ variants }) => fitsInALine(api, variants))
      .map(({ variants }) => [...new Set(variants.map(inner))].join(' | ')),
  ];
  if (others.length === 0) return own.join(' | ') || (allOf(schema, ({ unions }) => unions)[0] ? 'union' : 'any');
  const whole = others.length > 1 ? others.map(grouped).join(' &amp; ') : others.join('');
  return stated?.includes('null') ? `${whole} | null` : whole;
}

const wireOf = ({ api }: Writing, { layers: [own] }: Joined) =>
  own && api.files.get(own.place.file)?.format === 'protobuf' ? protoFactsOf(api.valueAt(own.place)) : undefined;

function jsonTypeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

export function flagsHtml({ t }: Writing, schema: Joined | undefined, isDeprecated = false): string {
  const access = schema && firstOf(schema, (shape) => shape.access);
  return [
    (isDeprecated || schema?.layers.some(({ shape }) => shape.isDeprecated)) && badge(t('deprecated'), 'deprecated'),
    access && badge(access === 'read-only' ? t('read-only') : t('write-only')),
  ]
    .filter(Boolean)
    .map((html) => ` ${html}`)
    .join('');
}

/** Its values, limits and default, and those of its unnamed items. */
export function factsHtml(writing: Writing, schema: Joined, { hasValues = true } = {}): string {
  const { api, t } = writing;
  const wire = wireOf(writing, schema);
  // The limits of a protobuf field only repeat its type.
  if (wire) {
    const oneofs = wire.kind === 'message' ? Object.values(wire.oneofs) : [];
    const preset = firstOf(schema, (shape) => shape.default);
    return listHtml([
      ...(wire.kind === 'field' ? [code(numberedName(wire))] : []),
      ...oneofs.map((names) => `${t('At most one of')} ${names.map(code).join(' ')}`),
      ...(preset ? [`${t('Default')} ${literal(preset.value)}`] : []),
    ]);
  }
  const items = firstOf(schema, (shape) => shape.items);
  const ofItems = items && !api.typeAt(items) ? factsOf(writing, joined(api, items), true) : [];
  return listHtml([
    ...factsOf(writing, schema, hasValues),
    ...ownMarksOf(writing, schema),
    ...ofItems.map((fact) => `${t('Each item')}: ${fact}`),
  ]);
}

/** A project's own keywords that are switched on, which its own tables often give a column. */
function ownMarksOf({ api }: Writing, { layers }: Joined): string[] {
  const keywords = layers
    .map(({ place }) => api.valueAt(place))
    .filter(isRecord)
    .flatMap(Object.entries);
  return keywords.flatMap(([key, value]: [string, unknown]) =>
    key.startsWith('x-') && value === true ? code(key) : [],
  );
}

function listHtml(facts: string[]): string {
  return facts.length > 0 ? tag('ul', { class: 'api-facts' }, ...facts.map((fact) => `<li>${fact}</li>`)) : '';
}

function factsOf({ t }: Writing, schema: Joined, hasValues: boolean): string[] {
  const values = hasValues ? firstOf(schema, (shape) => shape.values) : undefined;
  const preset = firstOf(schema, (shape) => shape.default);
  const declared = new Set(allOf(schema, ({ fields }) => fields).map(({ name }) => name));
  const undeclared = allOf(schema, ({ required }) => required).filter((name) => !declared.has(name));
  return [
    values && `${values.length === 1 ? t('Always') : t('Values')} ${values.map(literal).join(' ')}`,
    preset && `${t('Default')} ${literal(preset.value)}`,
    ...allOf(schema, ({ constraints }) => Object.entries(constraints)).map(([keyword, value]) => {
      const shown = typeof value === 'string' ? code(value) : literal(value);
      return Object.hasOwn(SIGNS, keyword)
        ? code(`${SIGNS[keyword]} ${String(value)}`)
        : `${escapeHtml(keyword)} ${shown}`;
    }),
    undeclared.length > 0 && `${t('Requires')} ${undeclared.map(code).join(' ')}`,
    schema.layers.some(({ shape }) => shape.isClosed) && t('No other fields'),
  ].filter((fact) => typeof fact === 'string');
}

export interface Example {
  title?: string;
  value: unknown;
}

export function examplesIn({ api }: Writing, schema: Joined): Example[] {
  return allOf(schema, ({ examples }) => examples).map((place) => ({ value: api.valueAt(place) }));
}

/** Those that OpenAPI writes beside a schema, in a parameter or a media type. */
export function examplesBeside({ api }: Writing, schema: Place): Example[] {
  if (!schema.pointer.endsWith('/schema')) return [];
  const holder = api.valueAt({ ...schema, pointer: schema.pointer.slice(0, -'/schema'.length) });
  if (!isRecord(holder)) return [];
  const named = Object.entries(isRecord(holder.examples) ? holder.examples : {}).flatMap(([name, written]) => {
    const target = isRecord(written) && typeof written.$ref === 'string' && api.resolve(schema, written.$ref);
    const example = target ? api.valueAt(target) : written;
    if (!isRecord(example)) return [];
    const value = example.value ?? example.dataValue;
    return value === undefined ? [] : { title: typeof example.summary === 'string' ? example.summary : name, value };
  });
  return 'example' in holder ? [{ value: holder.example }, ...named] : named;
}

export function examplesHtml({ t }: Writing, examples: Example[], isOpen = false): Promise<string> {
  return inTurn(examples, async ({ title, value }) => {
    const label = escapeHtml(title ? `${t('Example')}: ${title}` : t('Example'));
    if ((JSON.stringify(value) ?? '').length <= LONGEST_INLINE_EXAMPLE)
      return tag('p', { class: 'api-note' }, `${label} ${literal(value)}`);
    const isText = typeof value === 'string';
    const text = truncate(isText ? value : JSON.stringify(value, null, 2), LONGEST_EXAMPLE);
    const block = `<div class="code-block"><pre tabindex="0"><code>${await highlight(text, isText ? undefined : 'json')}</code></pre></div>`;
    return tag('details', { class: 'api-example', open: isOpen ? '' : undefined }, tag('summary', {}, label), block);
  });
}
