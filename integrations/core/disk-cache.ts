import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Cache } from './cache.ts';
import { sha256, shortHash } from './hash.ts';
import { packageRoot, version } from './package-info.ts';

const FORMAT = 'v1';
const CHECKSUM_LENGTH = 8;
const UNUSED_FOR_MS = 14 * 24 * 60 * 60 * 1000;

/** Outside the project, so that a repository cannot ship a forged entry and a read-only one still builds. */
export function cacheHome(): string {
  const { SPECFOLIO_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(
    SPECFOLIO_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'specfolio'),
    FORMAT,
  );
}

/** One file per entry, each with a checksum, so a damaged or half-written entry is a miss. It never throws. */
export function diskCache(projectDir: string): Cache & { sweep(): void } {
  const dir = join(cacheHome(), shortHash(projectDir));
  const salt = `${version} ${process.versions.v8} ${codeStamp()}`;
  const used = new Set<string>();
  const fileOf = (key: string): { file: string; name: string } => {
    const name = sha256(salt + key).slice(0, 32);
    used.add(name);
    return { file: join(dir, name), name };
  };
  quietly(() => mkdirSync(dir, { recursive: true, mode: 0o700 }));
  const present = new Set(quietly(() => readdirSync(dir)));
  const checksumOf = (name: string, payload: Uint8Array): string =>
    crc32(payload, crc32(name)).toString(16).padStart(CHECKSUM_LENGTH, '0');

  return {
    get<Value>(key: string) {
      const { file, name } = fileOf(key);
      if (!present.has(name)) return undefined;
      return quietly(() => {
        const bytes = readFileSync(file);
        const payload = bytes.subarray(CHECKSUM_LENGTH);
        return bytes.toString('latin1', 0, CHECKSUM_LENGTH) === checksumOf(name, payload)
          ? (deserialize(payload) as Value)
          : undefined;
      });
    },
    set(key, value) {
      const { file, name } = fileOf(key);
      quietly(() => {
        const payload = serialize(value);
        writeFileSync(file, Buffer.concat([Buffer.from(checksumOf(name, payload)), payload]));
        present.add(name);
      });
    },
    /** Drops the entries that this run did not use, and the caches of projects that nobody has built lately. */
    sweep() {
      for (const name of present) if (!used.has(name)) quietly(() => rmSync(join(dir, name), { recursive: true }));
      quietly(() => utimesSync(dir, new Date(), new Date()));
      for (const name of quietly(() => readdirSync(cacheHome())) ?? []) {
        const other = join(cacheHome(), name);
        if (/^[\da-f]{8}$/.test(name))
          quietly(() => Date.now() - statSync(other).mtimeMs > UNUSED_FOR_MS && rmSync(other, { recursive: true }));
      }
    },
  };
}

// The version alone would miss a reinstall from git, or an edit in a checkout.
function codeStamp(): number {
  const code = join(packageRoot, import.meta.url.endsWith('.ts') ? '' : 'dist', 'integrations');
  const files = readdirSync(code, { recursive: true, encoding: 'utf8' });
  return Math.max(...files.map((file) => statSync(join(code, file), { throwIfNoEntry: false })?.ctimeMs ?? 0));
}

function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
