import { isRecord } from '../../../core/collections.ts';
import { childOf } from './pointer.ts';
import type { Field, Interfaces, Place, Shape } from './types.ts';
import { keysIn, listOf, recordOf, stringOf, stringsOf } from './values.ts';

const CONSTRAINTS =
  `format pattern minLength maxLength minimum exclusiveMinimum maximum exclusiveMaximum multipleOf minItems
  maxItems uniqueItems minContains maxContains minProperties maxProperties dependentRequired contentEncoding
  contentMediaType`.split(/\s+/);
const CONDITIONS = 'not if then else propertyNames contains contentSchema unevaluatedItems'.split(' ');

export function shapeAt(place: Place, { valueAt, resolve }: Pick<Interfaces, 'valueAt' | 'resolve'>): Shape {
  const value = valueAt(place);
  const schema = recordOf(value);
  const at = (...keys: string[]): Place => childOf(place, ...keys);
  const under = (keyword: string): Place[] => keysIn(schema[keyword]).map((key) => at(keyword, key));
  const required = stringsOf(schema.required);
  const types = stringsOf([schema.type].flat());
  const isTuple = Array.isArray(schema.items);
  const rest = isTuple ? 'additionalItems' : 'items';
  const other = 'additionalProperties' in schema ? 'additionalProperties' : 'unevaluatedProperties';
  const discriminator = stringOf(schema.discriminator) ?? stringOf(recordOf(schema.discriminator).propertyName);
  const fieldsUnder = (keyword: string, matches: Field['matches']): Field[] =>
    keysIn(schema[keyword]).map((name) => ({
      ...at(keyword, name),
      name,
      matches,
      isRequired: matches === 'name' && required.includes(name),
    }));
  const refusesAll = schema.not === true || (isRecord(schema.not) && keysIn(schema.not).length === 0);
  const dependents = ['dependentSchemas', 'dependencies'].flatMap((keyword) =>
    under(keyword).flatMap((one) => (Array.isArray(valueAt(one)) ? [] : { ...one, keyword: 'dependentSchemas' })),
  );
  return {
    bases: [
      ...stringsOf([schema.$ref, schema.$dynamicRef, schema.$recursiveRef]).flatMap((to) => resolve(place, to) ?? []),
      ...under('allOf'),
    ],
    types: schema.nullable === true && types.length > 0 ? [...new Set([...types, 'null'])] : types,
    values: 'const' in schema ? [schema.const] : Array.isArray(schema.enum) ? listOf(schema.enum) : undefined,
    fields: [
      ...fieldsUnder('properties', 'name'),
      ...fieldsUnder('patternProperties', 'pattern'),
      ...(isRecord(schema[other]) ? [{ ...at(other), name: '*', matches: 'other' as const, isRequired: false }] : []),
    ],
    required,
    isClosed: schema[other] === false,
    items: rest in schema ? at(rest) : undefined,
    tuple: under(isTuple ? 'items' : 'prefixItems'),
    unions: (['oneOf', 'anyOf'] as const).flatMap((keyword) =>
      Array.isArray(schema[keyword]) ? { keyword, variants: under(keyword), discriminator } : [],
    ),
    constraints: constraintsOf(schema),
    conditions: [
      ...CONDITIONS.flatMap((keyword) => (keyword in schema && !refusesAll ? { ...at(keyword), keyword } : [])),
      ...dependents,
    ],
    isNever: value === false || refusesAll,
    title: stringOf(schema.title),
    description: stringOf(schema.description),
    default: 'default' in schema ? { value: schema.default } : undefined,
    examples: [
      ...(Array.isArray(schema.examples) ? under('examples') : []),
      ...('example' in schema ? [at('example')] : []),
    ],
    isDeprecated: schema.deprecated === true,
    access: schema.readOnly === true ? 'read-only' : schema.writeOnly === true ? 'write-only' : undefined,
  };
}

function constraintsOf(schema: Record<string, unknown>): Record<string, unknown> {
  const found = new Map(CONSTRAINTS.flatMap((keyword) => (keyword in schema ? [[keyword, schema[keyword]]] : [])));
  // Draft-04 and OpenAPI 3.0 make a bound exclusive with a flag beside it.
  for (const [bound, flag] of Object.entries({ minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' })) {
    if (typeof schema[flag] === 'boolean') found.delete(flag);
    if (schema[flag] === true && found.delete(bound)) found.set(flag, schema[bound]);
  }
  const needs = Object.entries(recordOf(schema.dependencies)).filter(([, names]) => Array.isArray(names));
  if (needs.length > 0) found.set('dependentRequired', Object.fromEntries(needs));
  return Object.fromEntries(found);
}
