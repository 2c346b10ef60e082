import { isRecord } from '../../../core/collections.ts';
import { pairUp } from '../../../core/pairing.ts';
import type { Direction } from '../model/types.ts';
import { compareConstraints } from './constraints.ts';
import { ADDRESSING, flattened, hasIgnoredWords, type Keywords, keywordsOf } from './keywords.ts';
import { canonical, childrenOf, keyOf, keysOfBoth, nameAt, type Node, propertyOf, shown, targetOf } from './nodes.ts';
import { compareProto } from './protobuf.ts';
import { compareRest, WORDING } from './rest.ts';
import { type Effect, note, type Pair, type Walk } from './walk.ts';

const UNIONS = ['oneOf', 'anyOf'];
/** Schemas for a part of the value. To have none is to allow anything there. */
const PARTS = ['items', 'additionalProperties', 'propertyNames'];
/** Schemas whose effect on the whole is not worked out. */
const CONDITIONS = ['not', 'if', 'contains', 'unevaluatedProperties', 'unevaluatedItems'];
/** Where one of these allows less or more, so does the whole. */
const BRANCHES = ['then', 'else'];

const isSchema = ({ value }: Node): boolean => isRecord(value) || typeof value === 'boolean';
const allowsAll = (node?: Node): boolean => !node || node.value === true || canonical(node.value) === '{}';

const withoutWording = (node: Node): object =>
  Object.fromEntries([...childrenOf(node)].flatMap(([key, { value }]) => (WORDING.has(key) ? [] : [[key, value]])));

export function compareSchemas(walk: Walk, pair: Pair): void {
  const { old, now } = pair;
  if (!isSchema(old) || !isSchema(now)) return note(pair, 'unknown', 'schema', old.value, now.value);
  if (old.value === false || now.value === false)
    return note(pair, now.value === false ? 'narrows' : 'widens', 'schema', old.value, now.value);
  if (compareProto(walk, pair)) return;
  const sides = alignedKeywords(walk, pair);
  if (!sides) {
    const [before, after] = [old, now].map((node) => shown(withoutWording(node)));
    return void pair.differences.push({ effect: 'unknown', what: 'composed in another way', at: now, before, after });
  }
  const [was, is] = sides;
  compareMembers(walk, pair, 'base', was.bases, is.bases);
  compareFields(walk, pair, was, is);
  compareConstraints(pair, was.words, is.words);
  for (const key of keysOfBoth(was.words, is.words)) {
    const [before, after] = [was.words.get(key), is.words.get(key)];
    const areSchemas = [before, after].every((node) => !node || isSchema(node));
    if (WORDING.has(key)) note(pair, 'wording', key, before?.value, after?.value);
    else if (UNIONS.includes(key) && Array.isArray(before?.value) && Array.isArray(after?.value)) {
      const [earlier = [], later = []] = [before, after].map((list) => [...childrenOf(list).values()]);
      compareMembers(walk, pair, 'variant', earlier, later, is.words.has('discriminator'));
    } else if (areSchemas && before && after && [...PARTS, ...BRANCHES, ...CONDITIONS].includes(key))
      walk.link(before, after, { pair, isOpaque: CONDITIONS.includes(key) });
    else if (areSchemas && PARTS.includes(key))
      note(pair, allowsAll(before ?? after) ? 'none' : after ? 'narrows' : 'widens', key, before?.value, after?.value);
    else compareRest(walk, pair, key, [before, after]);
  }
}

/** The keywords of both sides, with their bases merged in where only that makes them alike in shape. */
function alignedKeywords(walk: Walk, pair: Pair): [Keywords, Keywords] | undefined {
  const { old, now } = pair;
  let [was, is] = [keywordsOf(old), keywordsOf(now)];
  if (was.bases.length !== is.bases.length || hasIgnoredWords(old) !== hasIgnoredWords(now)) {
    const [earlier, later] = [flattened(old), flattened(now)];
    if (!earlier || !later) return undefined;
    for (const part of earlier.parts) walk.met.old.add(keyOf(part));
    for (const part of later.parts) walk.met.now.add(keyOf(part));
    for (const { file } of [...earlier.parts, ...later.parts]) pair.borrowed.add(file);
    [was, is] = [earlier, later];
  }
  // A type that moves into a file of its own, or out of one, gains or loses the file's address.
  if ((old.pointer === '') !== (now.pointer === ''))
    for (const key of ADDRESSING) for (const { words } of [was, is]) words.delete(key);
  const [had = [], has = []] = [was, is].map(({ words }) => UNIONS.filter((key) => words.has(key)));
  if (had.length !== has.length) return undefined;
  const [from = '', to = ''] = [had[0], has[0]];
  const variants = was.words.get(from);
  if (variants && from !== to) {
    note(pair, 'unknown', 'kind of union', from, to);
    was.words.set(to, variants).delete(from);
  }
  return [was, is];
}

const onlyWayOf = (field?: Node): Direction | undefined =>
  propertyOf(field, 'readOnly') === true ? 'response' : propertyOf(field, 'writeOnly') === true ? 'request' : undefined;

function compareFields(walk: Walk, pair: Pair, was: Keywords, is: Keywords): void {
  for (const name of new Set([...keysOfBoth(was.fields, is.fields), ...is.required, ...was.required])) {
    const [old, now] = [was.fields.get(name), is.fields.get(name)];
    const [wasRequired, isRequired] = [was.required.has(name), is.required.has(name)];
    const only = old && now && onlyWayOf(old) !== onlyWayOf(now) ? undefined : onlyWayOf(now ?? old);
    const tell = (effect: Effect, what: string): void =>
      void pair.differences.push({
        effect,
        what,
        only,
        at: now ?? pair.now,
        name: now ? undefined : `${nameAt(pair.now)}.${name}`,
      });
    if (old && now) walk.link(old, now, { pair, only });
    if (old && !now) tell('shifts', 'field removed');
    else if (now && !old) {
      const others = was.words.get('additionalProperties') ?? was.words.get('unevaluatedProperties');
      const narrows = isRequired && !wasRequired;
      const what = `${isRequired ? 'required' : 'optional'} field added`;
      if (was.words.has('patternProperties') || (!allowsAll(others) && others?.value !== false)) tell('unknown', what);
      else if (others?.value === false) tell(narrows ? 'shifts' : 'widens', `${what} to a closed object`);
      else tell(narrows ? 'narrows' : wasRequired ? 'shifts' : 'none', what);
    } else if (wasRequired !== isRequired)
      tell(isRequired ? 'narrows' : 'widens', isRequired ? 'now required' : 'now optional');
  }
}

function typeNameOf(node: Node): string {
  const named = [node, targetOf(node), ...keywordsOf(node).bases.map((base) => targetOf(base))];
  return named.map((each) => each && node.model.typeAt(each)?.name).find(Boolean) ?? '';
}

/** The constants by which a variant is told from the others. */
function tagOf(node: Node): string {
  const { words, fields } = flattened(node) ?? keywordsOf(node);
  const constants = [
    ['', words.get('const')?.value],
    ...Array.from(fields, ([name, field]) => [name, propertyOf(field, 'const')]),
  ];
  return constants
    .flatMap((entry) => (entry[1] === undefined ? [] : canonical(entry)))
    .sort()
    .join();
}

/** The members of a union, or the bases of a schema, in whatever order. */
function compareMembers(
  walk: Walk,
  pair: Pair,
  noun: 'variant' | 'base',
  old: Node[],
  now: Node[],
  isByName = false,
): void {
  const outlineOf = (node: Node): string => {
    const { words, fields } = flattened(node) ?? keywordsOf(node);
    return canonical([tagOf(node), words.get('type')?.value, [...fields.keys()].sort()]);
  };
  const isOnly = old.length === 1 && now.length === 1;
  const { pairs, removed, added } = pairUp(
    old,
    now,
    isOnly
      ? [() => noun]
      : [({ value }) => canonical(value), tagOf, typeNameOf, outlineOf, (node) => (tagOf(node) ? '' : noun)],
  );
  for (const [was, is] of pairs) {
    walk.link(was, is, { pair });
    // A discriminator's values are the variants' names, unless it maps them.
    if (isByName) note(pair, 'unknown', 'name of a variant', typeNameOf(was), typeNameOf(is));
  }
  for (const node of [...removed, ...added, ...(isByName ? pairs.flat() : [])])
    for (const { file } of flattened(node)?.parts ?? [targetOf(node) ?? node]) pair.borrowed.add(file);
  const labelOf = (node: Node) => typeNameOf(node) || shown(propertyOf(node, 'title') ?? withoutWording(node));
  for (const node of added) note(pair, noun === 'variant' ? 'widens' : 'narrows', noun, undefined, labelOf(node));
  for (const node of removed) note(pair, noun === 'variant' ? 'narrows' : 'widens', noun, labelOf(node), undefined);
}
