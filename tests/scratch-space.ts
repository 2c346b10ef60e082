import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one temporary folder for its projects and caches, and removes it afterwards. */
export default function setup() {
  const dir = mkdtempSync(join(tmpdir(), 'specfolio-test-'));
  Object.assign(process.env, {
    TMPDIR: dir,
    SPECFOLIO_CACHE_DIR: join(dir, 'cache'),
    NODE_COMPILE_CACHE: join(dir, 'compiled'),
  });
  return () => rmSync(dir, { recursive: true, force: true });
}
