import type { Root } from 'hast';
import type { ProjectPath } from '../places.ts';
import { syntaxOf } from './index.ts';
import { type PackedTree, packTree, unpackTree } from './packed-tree.ts';
import { sanitize } from './sanitize.ts';
import type { ParseSettings } from './syntax.ts';

/** All that a tree follows from. */
export interface TreeSource {
  text: string;
  syntax: string;
  markdown: ParseSettings;
}

/** What a build keeps of the parse that read a document, so that its page needs no second one. */
export interface KeptTree extends PackedTree {
  /** The syntax and the settings. */
  how: string;
  hasDialect: boolean;
}

/** By document, with the text that it is the tree of. */
export type KeptTrees = Map<ProjectPath, { text: string; tree: KeptTree }>;

export function treeKeptOf(
  { path, text }: { path: ProjectPath; text: string },
  trees?: KeptTrees,
): KeptTree | undefined {
  const kept = trees?.get(path);
  return kept?.text === text ? kept.tree : undefined;
}

/** One parse, from which each user takes a sanitised tree of its own. */
export interface SafeTrees {
  /** Whether the source has syntax that plain Markdown lacks. */
  hasDialect: boolean;
  take(): Root;
}

const howParsed = ({ syntax, markdown }: Omit<TreeSource, 'text'>): string => JSON.stringify([syntax, markdown]);

export function keptTreeOf(tree: Root, source: TreeSource): KeptTree {
  const packed = packTree(sanitize(tree, syntaxOf(source)), source.text);
  return { ...packed, how: howParsed(source), hasDialect: !!tree.data?.hasDialect };
}

/** `kept` is of the same text. It serves only if it was parsed in the same way. */
export async function safeTreesOf(source: TreeSource, kept?: KeptTree): Promise<SafeTrees> {
  if (kept?.how === howParsed(source))
    return { hasDialect: kept.hasDialect, take: () => unpackTree(kept, source.text) };
  const syntax = syntaxOf(source);
  const tree = await syntax.parse(source.text, source.markdown);
  return { hasDialect: !!tree.data?.hasDialect, take: () => sanitize(tree, syntax) };
}
