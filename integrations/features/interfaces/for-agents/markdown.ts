import type { Document } from '../../../core/model/document.ts';
import type { Model } from '../../../core/model/model.ts';
import { twinPathOf } from '../../../core/model/routes.ts';
import { ownLine } from '../../../core/model/written-place.ts';
import { inlineMarkdown } from '../../../core/syntax/markdown/from-yaml.ts';
import { collapseSpace } from '../../../core/text.ts';
import { interfacesOf } from '../model/interfaces.ts';
import { keysOf } from '../model/pointer.ts';
import type { Interfaces, Place, Slot } from '../model/types.ts';
import { recordOf, stringOf } from '../model/values.ts';
import type { Entry } from '../pages/entries.ts';
import { numberedName, protoFactsOf } from '../protobuf/wire.ts';
import { type Listed, listedIn } from './listed.ts';

/** Names a type, with a link where it has one. */
type Naming = (type: Entry) => string;

const words = (text = ''): string => inlineMarkdown(collapseSpace(text));
const literal = (value: unknown): string => words(JSON.stringify(value));
/** As a code span, in which a backslash stays one. */
const code = (text: string): string => (/[`\n\r]/.test(text) ? literal(text) : `\`${text}\``);

/** A schema as an item of a list, with its unnamed parts below it. A named type is only named. */
function itemOf(
  api: Interfaces,
  place: Place,
  label: string,
  naming: Naming,
  marks: string[] = [],
  depth = 0,
): string[] {
  const shape = api.shapeOf(place);
  const isInline = ({ file, pointer }: Place): boolean =>
    file === place.file && pointer.startsWith(`${place.pointer}/`);
  const nameOf = (base: Place): string => {
    const owner = api.ownerOf(base);
    const rest = keysOf(base.pointer.slice(owner?.pointer.length ?? 0));
    return [owner && naming(owner), ...rest.map((key) => words(key))].filter(Boolean).join('.');
  };
  const wire = api.files.get(place.file)?.format === 'protobuf' ? protoFactsOf(api.valueAt(place)) : undefined;
  const facts = [
    wire?.kind === 'field' && code(`${wire.type} ${numberedName(wire)}`),
    ...shape.bases.filter((base) => !isInline(base)).map(nameOf),
    words(shape.types.join(' or ')),
    shape.isNever && 'not allowed',
    ...marks,
    shape.isDeprecated && 'deprecated',
    shape.access,
    shape.values && `one of ${shape.values.map(literal).join(', ')}`,
    shape.default && `default ${literal(shape.default.value)}`,
    ...Object.entries(shape.constraints).map(
      ([keyword, value]) => `${keyword} ${keyword === 'pattern' ? code(String(value)) : literal(value)}`,
    ),
    shape.isClosed && 'no other fields',
  ].filter(Boolean);
  const below = (inner: Place, name: string, own?: string[]): string[] =>
    itemOf(api, inner, name, naming, own, depth + 1);
  return [
    `${'  '.repeat(depth)}- ${label}${facts.length ? ` (${facts.join('; ')})` : ''}${shape.description ? `: ${words(shape.description)}` : ''}`,
    ...shape.bases.filter(isInline).flatMap((base) => below(base, 'And')),
    ...shape.fields.flatMap((field) => {
      const name = { name: '', pattern: 'Keys that match ', other: 'Any other key ' }[field.matches];
      return below(field, `${name}**${words(field.name)}**`, field.isRequired ? ['required'] : []);
    }),
    ...shape.tuple.flatMap((item, index) => below(item, `Item ${index + 1}`)),
    ...(shape.items ? below(shape.items, 'Each item') : []),
    ...shape.unions.flatMap(({ keyword, variants }) => variants.flatMap((variant) => below(variant, keyword))),
    ...shape.conditions.flatMap((condition) => below(condition, condition.keyword)),
  ];
}

function slotLines(api: Interfaces, slot: Slot, naming: Naming): string[] {
  const label = [slot.role, `**${words(slot.name)}**`, words(slot.location), words(slot.mediaType)].filter(Boolean);
  const marks = [slot.isRequired && 'required', slot.isDeprecated && 'deprecated', slot.isStream && 'stream'].filter(
    Boolean,
  );
  const line = `- ${label.join(' ')}${marks.length ? ` (${marks.join('; ')})` : ''}${slot.description ? `: ${words(slot.description)}` : ''}`;
  const type = slot.schema && api.typeAt(slot.schema);
  if (type) return [line, `  - Value (${naming(type)})`];
  return [line, ...(slot.schema ? itemOf(api, slot.schema, 'Value', naming, [], 1) : [])];
}

function sectionOf(api: Interfaces, entry: Entry, naming: Naming): string {
  const blocks =
    entry.class === 'type'
      ? [itemOf(api, entry, 'Type', naming).join('\n')]
      : [
          words([entry.id, entry.route, entry.isDeprecated && 'deprecated'].filter(Boolean).join(', ')),
          words(entry.summary),
          words(entry.description),
          entry.slots.flatMap((slot) => slotLines(api, slot, naming)).join('\n'),
        ];
  return [`## ${words(entry.name)}`, ...blocks].filter(Boolean).join('\n\n');
}

/** A schema file's operations and types. A type of another file links to that file's twin. */
export function interfaceMarkdownOf(model: Model, document: Document): string {
  const [api, { routes }] = [interfacesOf(model), model];
  const naming: Naming = ({ name, file }) => {
    if (file === document.path || !model.byPath.has(file)) return words(name);
    const url = (routes.origin ?? '') + routes.href(twinPathOf(model, { path: file }));
    return `[${words(name)}](<${url}>)`;
  };
  const root = recordOf(document.interface?.data);
  const about = words(stringOf(recordOf(root.info).description) ?? document.summary);
  const sections = listedIn(model, document).map(({ entry }) => sectionOf(api, entry, naming));
  return `${[`# ${words(document.title)}`, about, ...sections].filter(Boolean).join('\n\n')}\n`;
}

/** What an agent is told of one type or operation. */
export function entryFactsOf(model: Model, { document, entry, users }: Listed) {
  const api = interfacesOf(model);
  const written = model.byPath.get(entry.file) ?? document;
  return {
    name: entry.name,
    class: entry.class,
    path: entry.file,
    line: ownLine(written, api.spanOf(entry, 'key').start),
    used_by: users.map(({ name, home }) => ({ name, path: home })),
    text: sectionOf(api, entry, ({ name }) => words(name)),
  };
}
