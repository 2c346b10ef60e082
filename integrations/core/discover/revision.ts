import { UsageError } from '../usage-error.ts';
import { git, gitFailureIn } from './git.ts';
import { defaultBranchIn } from './repository.ts';

const ENTRY = /^100\d{3} blob ([\da-f]+) +(\d+)\t([^]+)$/;

/** The commit that a ref names. `main...` is where the current branch left `main`. */
export function resolveRevision(dir: string, ref: string): string {
  if (ref.startsWith('-')) throw new UsageError(`"${ref}" looks like an option. Name a branch, a tag or a commit.`);
  if (/(?<!\.)\.\.(?!\.)|\.\.\.(?!HEAD$)./.test(ref))
    throw new UsageError(`"${ref}" is a range. Name only its start: the other side is always the work tree.`);
  const failure = gitFailureIn(dir);
  if (failure) throw new UsageError(`There is no past to compare with. ${failure.message} ${failure.remedy}`);
  const [, name = ref, fork] = /^(.+?)(\.\.\.(?:HEAD)?)?$/.exec(ref) ?? [];
  const named = git(dir, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])?.trim();
  const commit = named && fork ? git(dir, ['merge-base', named, 'HEAD'])?.trim() : named;
  if (commit && /^[\da-f]+$/.test(commit)) return commit;
  const usual = defaultBranchIn(dir);
  const hint = usual && usual !== name ? ` The default branch is "${usual}".` : '';
  throw new UsageError(`git finds no commit for "${ref}". Check the name; in a shallow clone, fetch it first.${hint}`);
}

export interface Blob {
  path: string;
  hash: string;
  size: number;
}

/** The plain files of a folder at a commit. */
export function blobsAtRevision(dir: string, commit: string): Blob[] {
  const listing = git(dir, ['ls-tree', '-r', '-l', '-z', commit]);
  if (listing === undefined)
    throw new UsageError(`git cannot list the files of ${commit}. Check the repository with "git fsck".`);
  return listing.split('\0').flatMap((entry) => {
    const [, hash, size, path] = ENTRY.exec(entry) ?? [];
    return !hash || !path || /(^|\/)node_modules\//.test(path) ? [] : [{ path, hash, size: Number(size) }];
  });
}
