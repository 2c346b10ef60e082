import type { ProjectPath } from '../../../core/places.ts';
import type { Span } from '../../../core/span.ts';

/** A value in a file. `pointer` is a JSON pointer, and `''` is the whole. */
export interface Place {
  file: ProjectPath;
  pointer: string;
}

export type InterfaceFormat = 'json-schema' | 'openapi' | 'asyncapi' | 'openrpc' | 'protobuf';

/** The rules by which a file's schemas are read. */
export type SchemaDialect = 'draft-04' | 'draft-06' | 'draft-07' | '2019-09' | '2020-12' | 'openapi-3.0';

/** One schema file, as plain data that is cached with its document. */
export interface InterfaceFile {
  path: ProjectPath;
  format: InterfaceFormat;
  /** The version of the format, as the file gives it. */
  version?: string;
  dialect: SchemaDialect;
  /** Set on a file that is only a part of another, whose format and dialect it has. */
  isFragment?: boolean;
  /**
   * The file as JSON. A protobuf file is the JSON Schema of its JSON mapping: each message and enum is under `$defs` by its
   * dotted name, each method is under `x-methods`, and what only the wire knows is under `x-proto`.
   */
  data: unknown;
  /** By pointer, where things are declared in a file that is neither JSON nor YAML. */
  spans?: Record<string, { key: Span; value: Span }>;
}

/** A schema with a name of its own. It is linked, and never inlined. */
export interface NamedType extends Place {
  class: 'type';
  name: string;
  anchor: string;
}

/** `request` goes to whoever offers the operation, and `response` comes from them. */
export type Direction = 'request' | 'response';

/** One thing that an operation takes or gives. Its place is where it is declared, after references. */
export interface Slot extends Place {
  role: 'parameter' | 'body' | 'response' | 'header' | 'message' | 'result' | 'error';
  direction: Direction;
  /** A parameter's, header's or message's name, or a status code. */
  name: string;
  /** Such as `query` for a parameter, or the status code for a header. */
  location?: string;
  mediaType?: string;
  isRequired: boolean;
  isDeprecated: boolean;
  isStream?: boolean;
  description?: string;
  schema?: Place;
}

export interface Operation extends Place {
  class: 'operation';
  /** `GET /carts/{id}`, `Shop.GetCart`, or a method's name. */
  name: string;
  /** The file whose page has it. Its place may be in a fragment of that file. */
  listedIn: ProjectPath;
  /** Its action and address, where the name does not give them. */
  route?: string;
  /** Its `operationId`. */
  id?: string;
  anchor: string;
  summary?: string;
  description?: string;
  tags: string[];
  isDeprecated: boolean;
  slots: Slot[];
}

export interface Field extends Place {
  name: string;
  /** A `pattern` is one of `patternProperties`, and `other` is `additionalProperties`. */
  matches: 'name' | 'pattern' | 'other';
  isRequired: boolean;
}

/** One level of a schema, the same in every dialect. What lies below is given by its place. */
export interface Shape {
  /** The schemas that it also has to satisfy: what `$ref` and `allOf` lead to. Their facts are not merged in. */
  bases: Place[];
  /** Empty where any is allowed. `nullable` gives `null`. */
  types: string[];
  /** From `enum` or `const`. */
  values?: unknown[];
  fields: Field[];
  /** The names that it requires, declared here or not. */
  required: string[];
  /** Whether it forbids fields that it does not declare. */
  isClosed: boolean;
  items?: Place;
  tuple: Place[];
  unions: { keyword: 'oneOf' | 'anyOf'; variants: Place[]; discriminator?: string }[];
  /** Such as `minimum`, `pattern` and `format`, in the spelling of 2020-12. */
  constraints: Record<string, unknown>;
  /** Subschemas under keywords that none of the above express, such as `not`, `if` and `propertyNames`. */
  conditions: (Place & { keyword: string })[];
  /** Set for the schema `false`, and for `not: {}`, which is how older drafts write it. */
  isNever: boolean;
  title?: string;
  description?: string;
  default?: { value: unknown };
  examples: Place[];
  isDeprecated: boolean;
  access?: 'read-only' | 'write-only';
}

/** What an object in a file is. Only its role tells a reference from an example that has a key `$ref`. */
export type Role =
  | 'schema'
  | 'plain'
  | 'openapi'
  | 'components'
  | 'paths'
  | 'path'
  | 'operation'
  | 'responses'
  | 'carrier'
  | 'asyncapi'
  | 'async-components'
  | 'channel'
  | 'async-operation'
  | 'message'
  | 'openrpc'
  | 'rpc-components'
  | 'method'
  | 'protobuf'
  | 'proto-method';

export interface Part {
  pointer: string;
  role: Role;
  value: Record<string, unknown>;
}

/** A reference, at the place of its text. */
export interface Reference extends Place {
  written: string;
  /** What it stands for. */
  role: Role;
  target?: Place;
}

/** All the schema files of a model, with references followed across them. */
export interface Interfaces {
  files: ReadonlyMap<ProjectPath, InterfaceFile>;
  typesIn(file: ProjectPath): readonly NamedType[];
  operationsIn(file: ProjectPath): readonly Operation[];
  /** Every object of a file that is a schema, or has another role in its format. */
  partsIn(file: ProjectPath): readonly Part[];
  references(): readonly Reference[];
  valueAt(place: Place): unknown;
  /** Where a value is written, or its key. */
  spanOf(place: Place, part?: 'key' | 'value'): Span;
  /** Where a reference that is written at a place leads. Nothing where it is dead or remote. */
  resolve(from: Place, reference: string): Place | undefined;
  /** What a link's fragment names: a JSON pointer, or a type's or operation's name. */
  find(file: ProjectPath, fragment: string): NamedType | Operation | Place | undefined;
  typeAt(place: Place): NamedType | undefined;
  /** The type or operation within which a place lies. */
  ownerOf(place: Place): NamedType | Operation | undefined;
  shapeOf(place: Place): Shape;
  /** The types and operations that refer to a type directly. */
  usersOf(type: NamedType): readonly (NamedType | Operation)[];
}
