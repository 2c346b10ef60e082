import { sha256 } from '../hash.ts';
import type { SitePage } from './site-page.ts';

/** Names all that a page is made from. The layout reads nothing but its data and its body. */
export function pageKey(page: SitePage, bodyKey: string): string | undefined {
  let collections = '';
  // A replacer could do this, but would make JSON.stringify several times slower.
  const isPlain = (value: unknown): boolean => {
    if (typeof value !== 'object' || value === null) return typeof value !== 'function';
    if (Array.isArray(value)) return value.every(isPlain);
    if (value instanceof Map || value instanceof Set) {
      collections += JSON.stringify([...value]);
      return isPlain([...value]);
    }
    // JSON would not show what an object of another class holds.
    const isShown = (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype || value instanceof Date;
    return isShown && Object.values(value).every(isPlain);
  };
  return isPlain(page) ? sha256(bodyKey + JSON.stringify(page) + collections) : undefined;
}
