import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, lstatSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { realPathOf } from '../integrations/core/discover/walk.ts';
import { UsageError } from '../integrations/core/usage-error.ts';

/** Writes a file whole or not at all, keeping its mode and owner. `file` is absolute, and may lead through no symlink. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const old = lstatSync(file, { throwIfNoEntry: false });
  if (old?.isSymbolicLink() || realPathOf(dirname(file)) !== dirname(file)) {
    throw new UsageError(`${file} was not written, because a symlink leads to it. Replace the link with a file.`);
  }
  const temporary = join(dirname(file), `.specfolio-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: old?.mode });
    // Root in a container would otherwise take the file away from its owner.
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
