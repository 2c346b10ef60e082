import type { Element, Nodes } from 'hast';
import { toHtml } from 'hast-util-to-html';

/** Elements whose content follows rules of its own. */
const SPECIAL = new Set('svg template script style iframe noembed noframes plaintext xmp'.split(' '));
const [IN_TEXT, IN_VALUE] = [/[<&]/g, /[\0"&'`]/g];
const MARK = '?';

const reference = (character: string): string => `&#x${character.charCodeAt(0).toString(16).toUpperCase()};`;
const byLibrary = (node: Nodes): string => toHtml(node, { allowDangerousHtml: true });
const bare = (tagName: string, properties = {}): string =>
  byLibrary({ type: 'element', tagName, properties, children: [] });

const closers = new Map<string, string>();
const spellings = new Map<string, string>();

/**
 * What hast-util-to-html gives, four times sooner. That library still says how each tag closes and each attribute is
 * spelled, but once for a name and not for every element. A test holds the two equal.
 */
export function serialize(node: Nodes): string {
  if (node.type === 'text') return node.value.replace(IN_TEXT, reference);
  if (node.type === 'raw') return node.value;
  if (node.type !== 'root' && (node.type !== 'element' || SPECIAL.has(node.tagName))) return byLibrary(node);
  let content = '';
  for (const child of node.children) content += serialize(child);
  if (node.type === 'root') return content;
  const { tagName } = node;
  if (!closers.has(tagName)) closers.set(tagName, bare(tagName).slice(tagName.length + 2));
  return `<${tagName}${attributesOf(node)}>${content}${content ? `</${tagName}>` : closers.get(tagName)}`;
}

function attributesOf({ properties }: Element): string {
  let attributes = '';
  for (const name in properties) {
    const value = properties[name];
    if (value === undefined) continue;
    const words = name === 'className' && Array.isArray(value) ? value.join(' ').trim() : value;
    // A text that is empty, or is the attribute's own name, may mean "on".
    const opening = typeof words === 'string' && words ? spelling(name, MARK).slice(0, -`${MARK}"`.length) : '';
    if (opening && opening !== ` ${words}="`) attributes += `${opening}${String(words).replace(IN_VALUE, reference)}"`;
    else
      attributes +=
        typeof value === 'boolean' || value === 0 || value === '' ? spelling(name, value) : spell(name, value);
  }
  return attributes;
}

const spell = (name: string, value: unknown): string => bare('br', { [name]: value }).slice('<br'.length, -1);

function spelling(name: string, value: string | number | boolean): string {
  const key = `${name} ${value}`;
  return spellings.get(key) ?? spellings.set(key, spell(name, value)).get(key) ?? '';
}
