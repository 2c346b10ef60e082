import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const CONFIG_FILE = 'folio.config.yaml';
export const DEFAULT_SPEC_PATHS = ['architecture/spec', 'design-intent/spec'];

/** The nearest config at or above `dir`, looking no higher than `top`. */
export function findConfig(dir: string, top: string): string | undefined {
  const found = [CONFIG_FILE, 'folio.config.yml'].map((name) => join(dir, name)).find((file) => existsSync(file));
  return found ?? (dir === top || dirname(dir) === dir ? undefined : findConfig(dirname(dir), top));
}

/** The folder that a `spec_path` means, when it is written as in `.gitignore` or as a glob. */
export function specFolderIn(written: string): string {
  return written.replaceAll('\\', '/').replace(/^\/+|(\/+\*[^/]*)*\/*$/g, '') || '.';
}
