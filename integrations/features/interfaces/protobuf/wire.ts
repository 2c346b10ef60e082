// What a protobuf file holds under `x-proto`: all that the JSON mapping loses. Type names are in full, with no leading dot.

/** Both ends are included. */
export type NumberRange = [first: number, last: number];

interface Reserving {
  fullName: string;
  reservedNumbers: NumberRange[];
  reservedNames: string[];
}

/** At the root. */
export interface ProtoFile {
  kind: 'file';
  package: string;
  /** `proto2`, `proto3`, or an edition such as `2023`. */
  syntax: string;
  imports: { path: string; isPublic: boolean }[];
}

/** At `/$defs/<dotted name>`. */
export interface ProtoMessage extends Reserving {
  kind: 'message';
  /** The JSON names of each oneof's fields, of which at most one may be set. */
  oneofs: Record<string, string[]>;
}

/** At `/$defs/<dotted name>`. */
export interface ProtoEnum extends Reserving {
  kind: 'enum';
  values: { name: string; number: number; description?: string; isDeprecated?: boolean }[];
}

/** At `/$defs/<dotted name>/properties/<JSON name>`. */
export interface ProtoField {
  kind: 'field';
  /** As it is declared. JSON may use this name too. */
  name: string;
  number: number;
  /** A scalar such as `sint64`, or a message's or enum's name. For a map, that of its values. */
  type: string;
  typeKind: 'scalar' | 'enum' | 'message' | 'unknown';
  /** Of one value, so not of a packed list or a map's entry. */
  wireType: 'varint' | 'i32' | 'i64' | 'len' | 'group';
  /** `implicit` has no presence, as in proto3 with no label. */
  label: 'implicit' | 'optional' | 'required' | 'repeated' | 'map';
  keyType?: string;
  oneof?: string;
  /** Its `google.api.field_behavior`. */
  behaviors: string[];
}

/** At `/x-methods/<Service.Method>`. */
export interface ProtoMethod {
  kind: 'method';
  service: string;
  name: string;
  request: { type: string; isStream: boolean };
  response: { type: string; isStream: boolean };
  /** Its `google.api.http` bindings, with `method` in upper case. */
  http: { method: string; path: string; body?: string }[];
}

export type ProtoFacts = ProtoFile | ProtoMessage | ProtoEnum | ProtoField | ProtoMethod;

/** The `x-proto` of a value in a protobuf file's data. */
export const protoFactsOf = (value: unknown): ProtoFacts | undefined =>
  (value as { 'x-proto'?: ProtoFacts } | null | undefined)?.['x-proto'];

/** What its JSON form does not show of a field. */
export const numberedName = ({ name, number }: ProtoField): string => `${name} = ${number}`;
