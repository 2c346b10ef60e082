import type { Session } from './session.ts';

// Pages and the content config load through Vite, so they share no module with the integration, only the process.
export const SHARED_KEY = 'specfolio.shared';

export function share(shared: { session: Session; collectionConfigs: unknown }): void {
  Reflect.set(globalThis, Symbol.for(SHARED_KEY), shared);
}

export function sharedSession(): Session {
  const shared = Reflect.get(globalThis, Symbol.for(SHARED_KEY)) as { session: Session } | undefined;
  if (!shared) throw new Error('The specfolio collections need the integration. Add specfolio() to astro.config.mjs.');
  return shared.session;
}
