import { hash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** Enough of a digest to tell names apart in a URL or an id. */
export function shortHash(content: string | Uint8Array): string {
  return sha256(content).slice(0, 8);
}
