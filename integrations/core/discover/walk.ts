import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { decode } from './decode.ts';
import { toProjectPath } from './paths.ts';

/** Marks a folder as a site that specfolio wrote, and may therefore replace. */
export const OUTPUT_MARKER = '.specfolio-site';

const NEVER_ENTERED = new Set(
  '.git .hg .svn node_modules bower_components __pycache__ .venv .tox .astro .next .nuxt .terraform'.split(' '),
);

interface IgnoreFile {
  dir: string;
  rules: Ignore;
}

/** Answers whether git ignores a place in the repository, reading each `.gitignore` once. */
export function ignoreRules(repositoryRoot: string, dir: string): (absolute: string, isFolder: boolean) => boolean {
  const chains = new Map<string, IgnoreFile[]>();
  const chainOf = (folder: string): IgnoreFile[] => {
    let chain = chains.get(folder);
    if (!chain) {
      const above = folder === repositoryRoot ? rulesIn(folder, '.git/info/exclude') : chainOf(dirname(folder));
      // A project that is itself ignored was asked for by name, so the rules that hide it do not apply.
      const inherited = folder === dir && ignores(above, dir, true) ? [] : above;
      chains.set(folder, (chain = [...inherited, ...rulesIn(folder, '.gitignore')]));
    }
    return chain;
  };
  return (absolute, isFolder) => absolute !== repositoryRoot && ignores(chainOf(dirname(absolute)), absolute, isFolder);
}

function rulesIn(dir: string, file: string): IgnoreFile[] {
  const path = join(dir, file);
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    return [
      { dir, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(decode(readFileSync(path)).text) },
    ];
  } catch {
    return [];
  }
}

function ignores(chain: IgnoreFile[], absolute: string, isFolder: boolean): boolean {
  for (const { dir, rules } of chain.toReversed()) {
    const { ignored, unignored } = rules.test(toProjectPath(dir, absolute) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Lists a project's files. Each is listed once, under its real name, so a symlink can neither loop nor lead out. */
export function walk(
  dir: string,
  isIgnored: (absolute: string, isFolder: boolean) => boolean,
): { paths: string[]; folders: string[] } {
  const paths: string[] = [];
  const folders: string[] = [];
  const visit = (folder: string, prefix: string): void => {
    const entries = entriesOf(folder);
    if (prefix && entries.some(({ name }) => name === OUTPUT_MARKER || name === 'pyvenv.cfg')) return;
    folders.push(prefix.slice(0, -1));
    for (const entry of entries) {
      const absolute = join(folder, entry.name);
      if (NEVER_ENTERED.has(entry.name) || isIgnored(absolute, entry.isDirectory())) continue;
      if (entry.isDirectory()) visit(absolute, `${prefix}${entry.name}/`);
      else if (entry.isFile()) paths.push(prefix + entry.name);
    }
  };
  visit(dir, '');
  return { paths, folders };
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
