import { all } from './dom.ts';

/** A site that was built without `--site` learns its own address only in the browser. */
export function showSiteOrigin(): void {
  for (const slot of all('[data-site-origin]')) slot.textContent = location.origin;
}
