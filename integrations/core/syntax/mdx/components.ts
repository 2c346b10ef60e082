import type { Blockquote, PhrasingContent, RootContent } from 'mdast';
import { codeOptionsOf } from '../dialects/fences.ts';
import * as nodes from '../nodes.ts';
import { elementOf, htmlElement, image } from './elements.ts';
import { asBlocks, asLine, isPhrasing, isSpace, placeholdersIn, plainText, unwrapped } from './flow.ts';
import { described, member, steps, tabs, titleOf } from './groups.ts';
import { isScalar, literalOf, memberOf } from './script.ts';
import type { Tag } from './tag.ts';

type Component = (tag: Tag) => RootContent | RootContent[];

const space = (): PhrasingContent => ({ type: 'text', value: ' ' });

function withId(node: Blockquote, id: string | undefined): Blockquote {
  if (id && node.data?.hProperties) node.data.hProperties.id = id;
  return node;
}

const kindOf = (tag: Tag): string | undefined =>
  tag.take(['type', 'variant', 'severity'], (kind) =>
    typeof kind === 'string' && nodes.calloutKindOf(kind) ? kind : undefined,
  );

const callout: Component = (tag) => {
  const kind = kindOf(tag) ?? (nodes.calloutKindOf(tag.name) ? tag.name : 'note');
  return nodes.callout({ kind, title: titleOf(tag), position: tag.position }, described(tag));
};

const fold: Component = (tag) => {
  const [title, id] = [tag.label('title', 'summary', 'label'), tag.text('id')];
  if (!title) return elementOf('details', { className: 'sf-fold' }, tag.children(), tag);
  const node = nodes.fold({ title, open: tag.isOn('defaultOpen', 'open'), position: tag.position }, described(tag));
  return withId(node, id ?? (tag.name === 'Accordion' ? tag.page.idFor(plainText(title)) : undefined));
};

const card: Component = (tag) => {
  // A card's kind only colours it.
  kindOf(tag);
  const [src, action] = [tag.text('img', 'image'), tag.label('cta')];
  const picture = src ? image(tag, src, { alt: '' }) : [];
  const children = [...asBlocks(picture), ...described(tag), ...asBlocks(action ?? [])];
  return nodes.card({ title: titleOf(tag), href: tag.text('href', 'to'), children, position: tag.position });
};

const field: Component = (tag) => {
  const names = ['name', 'path', 'query', 'body', 'header'];
  const { position } = tag;
  const name = tag.text(...names);
  const initial = tag.take(['default'], (value) => (isScalar(value) ? String(value) : literalOf(value)));
  const row: nodes.Field = {
    name: name === undefined ? (tag.label(...names) ?? []) : [{ type: 'inlineCode', value: name }],
    type: tag.text('type') ?? tag.label('type'),
    required: tag.isOn('required'),
    notes: [
      ...tag.labels('pre'),
      ...(initial === undefined ? [] : [`= ${initial}`]),
      ...(tag.isOn('deprecated') ? ['deprecated'] : []),
      ...tag.labels('post'),
    ],
    children: described(tag),
    position,
  };
  const list = nodes.fieldList([row], position);
  const [only] = list.children;
  if (only?.type === 'blockquote' && name) withId(only, tag.page.idFor(`param-${name.replaceAll('_', '-')}`));
  return list;
};

const code: Component = (tag) => {
  const given = tag.text('code', 'value', 'chart');
  const children = given === undefined ? unwrapped(tag.children()) : [];
  const value = given ?? plainText(children);
  if (!value.trim() || placeholdersIn(children).length > 0) return tag.asPlaceholder();
  // These say how the code is marked and framed.
  for (const name of ['mark', 'ins', 'del', 'highlight', 'focus', 'frame']) tag.take([name], () => true);
  const lang = tag.name === 'Mermaid' ? 'mermaid' : tag.text('language', 'lang');
  const fence = { type: 'code', lang, value: value.replace(/^\n+|\n\s*$/g, ''), position: tag.position } as const;
  const options = codeOptionsOf({ ...fence, meta: tag.text('meta', 'metastring') });
  return nodes.titledCode(fence, { ...options, title: tag.text('title', 'filename') ?? options.title });
};

const picture: Component = (tag) => {
  const themed = (sources: unknown): string | undefined => [memberOf(sources, 'light')].find(isScalar)?.toString();
  const attributes = ['alt', 'title', 'width', 'height', 'className', 'class', 'id'].flatMap((name) => {
    const value = tag.text(name);
    return value === undefined ? [] : [[name, value] as const];
  });
  return image(tag, tag.text('src', 'img') ?? tag.take(['sources'], themed), Object.fromEntries(attributes));
};

const link: Component = (tag) => {
  const [href, children] = [tag.text('to', 'href'), tag.children()];
  if (!href) return children;
  return elementOf('a', { href }, children.length > 0 ? children : [{ type: 'text', value: href }], tag);
};

const tooltip: Component = (tag) => {
  const title = ['headline', 'tip', 'cta'].flatMap((name) => tag.text(name) ?? []).join('\n');
  const [term, url] = [nodes.inline('abbr', { title }, asLine(tag.children()), tag.position), tag.text('href')];
  return url ? { type: 'link', url, children: [term], position: tag.position } : term;
};

/** An icon is ornament, but for those that have a label, or answer yes or no in a table. */
const icon: Component = (tag) => {
  const name = tag.take(['icon', 'name', 'src'], String) ?? '';
  const sign = /\bcheck\b/.test(name) ? '✓' : /\b(x|xmark|close)\b/.test(name) ? '✗' : undefined;
  return tag.label('label') ?? (sign ? { type: 'text', value: sign, position: tag.position } : []);
};

const treeItem: Component = (tag) => {
  const name = (tag.text('name') ?? '') + (tag.name.endsWith('Folder') ? '/' : '');
  const below = tag.children().filter((child) => !isSpace(child));
  const list = below.length > 0 ? [nodes.block('ul', {}, below)] : [];
  const comment = tag.label('comment', 'description');
  return nodes.block(
    'li',
    {},
    [{ type: 'inlineCode', value: name }, ...(comment ? [space(), ...comment] : []), ...list],
    tag.position,
  );
};

const update: Component = (tag) => {
  // This is the entry's text in a feed, and no part of the page.
  tag.take(['rss'], () => true);
  const label = tag.label('label') ?? [];
  const tags = tag.labels('tags').flatMap((each): PhrasingContent[] => [nodes.badge(each, tag.position), space()]);
  return [
    { type: 'heading', depth: 2, children: label, position: label[0]?.position },
    ...asBlocks(tags),
    ...described(tag),
  ];
};

const figure: Component = (tag) => [
  ...asBlocks(tag.label('hint') ?? []),
  nodes.figure({ caption: tag.label('caption'), position: tag.position }, asBlocks(tag.children())),
];

/** What is meant for agents alone is folded away, under the author's own word. */
const visibility: Component = (tag) => {
  const audience = tag.text('for');
  if (audience === undefined || audience === 'humans') return tag.children();
  return nodes.fold({ title: audience, position: tag.position }, asBlocks(tag.children()));
};

/** The names that documentation sites commonly give to each. */
const COMPONENTS: [names: string, component: Component][] = [
  ['Note Info Tip Check Important Warning Caution Danger Callout Aside Admonition Alert', callout],
  ['Accordion Expandable Details Collapsible', fold],
  ['Tabs CodeGroup CodeTabs RequestExample ResponseExample', tabs],
  ['Tab TabItem Tabs.Tab CodeGroupItem', member('tab')],
  ['Steps', steps],
  ['Step', member('step')],
  ['Card LinkCard Tile Cards.Card', card],
  ['CardGroup CardGrid Cards Columns', (tag) => nodes.cards(asBlocks(tag.children()), tag.position)],
  ['Frame Figure', figure],
  ['ParamField ResponseField', field],
  ['Code CodeBlock Mermaid', code],
  ['Image Img Picture ThemedImage', picture],
  ['Badge', (tag) => nodes.badge(tag.label('text') ?? asLine(tag.children()), tag.position)],
  ['Tooltip', tooltip],
  ['Link LinkButton', link],
  ['Icon', icon],
  ['Tree', (tag) => nodes.block('ul', {}, tag.children(), tag.position)],
  ['Tree.Folder Tree.File', treeItem],
  ['Update', update],
  ['Visibility', visibility],
  ['Fragment', (tag) => tag.children()],
  // The layout has a head and a table of contents of its own.
  ['Head TOCInline', (tag) => tag.discard()],
];

const BY_NAME = new Map(COMPONENTS.flatMap(([names, component]) => names.split(' ').map((name) => [name, component])));

/** An unknown component with a title and a link is a card. Any other shows its title and children, or is a placeholder. */
const unknown: Component = (tag) => {
  if (tag.names.includes('title') && tag.names.includes('href')) return card(tag);
  const children = tag.children();
  if (children.every(isSpace)) return tag.asPlaceholder();
  const [title, description] = [tag.label('title'), tag.label('description')];
  if (children.every(isPhrasing))
    return [...[title, description].flatMap((each) => (each ? [...each, space()] : [])), ...children];
  const blocks = [...asBlocks(description ?? []), ...children];
  return title ? nodes.section({ title, children: asBlocks(blocks), position: tag.position }) : blocks;
};

/** Beside these, HTML allows only their like. */
const ITEM = /^(li|dd|dt|td|th)$/;

/** What a tag shows, followed by whatever its component did not take. */
export function shownTag(tag: Tag): RootContent[] {
  const known = /^[a-z][^.]*$/.test(tag.name) ? htmlElement : BY_NAME.get(tag.name);
  const shown = [(known ?? unknown)(tag)].flat();
  // A known component has taken the switches that mean something, so the others only change its look.
  if (known) for (const name of tag.names) tag.isOn(name);
  const [rest, last] = [tag.rest(), shown.at(-1)];
  if (last?.type === 'blockquote' && ITEM.test(last.data?.hName ?? ''))
    Object.assign(last, { children: [...last.children, ...rest] });
  else if (last?.type === 'paragraph' && ITEM.test(last.data?.hName ?? '')) last.children.push(...asLine(rest));
  else shown.push(...rest);
  return shown;
}
