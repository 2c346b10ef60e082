import type { Element, ElementContent, Properties, Root } from 'hast';
import { positionAt } from './tree.ts';

/** A sanitised tree as a few flat values, which take a tenth of its memory and pass quickly between threads. */
export interface PackedTree {
  /** Each distinct name with its properties, as JSON. */
  tags: string;
  /** The texts end to end, without those that are as they were written. */
  texts: string;
  /** For each node in document order: its kind, its span, and its number of children or its text's length. */
  numbers: Int32Array;
}

const [TEXT, AS_WRITTEN, NO_PLACE] = [-1, -2, -1];

export function packTree(tree: Root, source: string): PackedTree {
  const [texts, numbers] = [[] as string[], [tree.children.length]];
  const kinds = new Map<string, number>();
  const kindOf = ({ tagName, properties }: Element): number => {
    // The sanitiser leaves no name that needs an escape.
    const tag = `["${tagName}",${Object.keys(properties).length > 0 ? JSON.stringify(properties) : '{}'}]`;
    if (!kinds.has(tag)) kinds.set(tag, kinds.size);
    return kinds.get(tag) ?? 0;
  };
  const add = (nodes: Root['children']): void => {
    for (const node of nodes) {
      const [start, end] = [node.position?.start.offset ?? NO_PLACE, node.position?.end.offset ?? NO_PLACE];
      if (node.type === 'element') {
        numbers.push(kindOf(node), start, end, node.children.length);
        add(node.children);
        continue;
      }
      const value = node.type === 'text' ? node.value : '';
      const isAsWritten = value.length === end - start && source.startsWith(value, start);
      if (!isAsWritten) texts.push(value);
      numbers.push(isAsWritten ? AS_WRITTEN : TEXT, start, end, value.length);
    }
  };
  add(tree.children);
  return { tags: `[${[...kinds.keys()].join()}]`, texts: texts.join(''), numbers: new Int32Array(numbers) };
}

/** A new tree at each call. Its positions have only their offsets. */
export function unpackTree({ tags, texts, numbers }: PackedTree, source: string): Root {
  const kinds = JSON.parse(tags) as [string, Properties][];
  let [at, taken] = [1, 0];
  const nodes = (count: number): ElementContent[] => {
    const children: ElementContent[] = [];
    while (children.length < count) {
      const kind = numbers[at++] ?? TEXT;
      const start = numbers[at++] ?? NO_PLACE;
      const end = numbers[at++] ?? NO_PLACE;
      const size = numbers[at++] ?? 0;
      const position = start === NO_PLACE ? undefined : positionAt(start, end);
      const tag = kind < 0 ? undefined : kinds[kind];
      if (tag) {
        children.push({
          type: 'element',
          tagName: tag[0],
          properties: copyOf(tag[1]),
          children: nodes(size),
          position,
        });
      } else {
        const value = kind === AS_WRITTEN ? source.slice(start, end) : texts.slice(taken, (taken += size));
        children.push({ type: 'text', value, position });
      }
    }
    return children;
  };
  return { type: 'root', children: nodes(numbers[0] ?? 0) };
}

function copyOf(properties: Properties): Properties {
  const copy = { ...properties };
  if (Array.isArray(copy.className)) copy.className = [...copy.className];
  return copy;
}
