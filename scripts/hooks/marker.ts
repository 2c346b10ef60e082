import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Settings } from './settings.ts';

/** A session that ends without clearing the marker must not leave the specs open for good. */
export const MARKER_MINUTES = 60;

export function markerState({ markerVariable, markerValue, markerFile }: Settings): 'set' | 'expired' | 'absent' {
  if (process.env[markerVariable] === markerValue) return 'set';
  const stats = existsSync(markerFile) ? statSync(markerFile) : undefined;
  if (!stats?.isFile()) return 'absent';
  const minutes = (Date.now() - stats.mtimeMs) / 60_000;
  // A time far in the future would never expire.
  return minutes > -5 && minutes < MARKER_MINUTES ? 'set' : 'expired';
}

export function setMarker({ markerFile }: Settings): void {
  const folder = dirname(markerFile);
  mkdirSync(folder, { recursive: true });
  // A committed marker would be fresh in every new clone.
  const ignoreFile = join(folder, '.gitignore');
  if (basename(folder) === '.folio' && !existsSync(ignoreFile)) {
    writeFileSync(ignoreFile, `/.gitignore\n/${basename(markerFile)}\n`, { flag: 'wx' });
  }
  // Made anew, so that a symlink in its place is never written through.
  rmSync(markerFile, { force: true });
  writeFileSync(markerFile, '', { flag: 'wx' });
}

export function clearMarker({ markerFile }: Settings): void {
  rmSync(markerFile, { force: true });
}
