import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { packageRoot } from '../core/package-info.ts';
import { collectionConfigs } from './collections.ts';
import type { Session } from './session.ts';
import { share, SHARED_KEY } from './shared-session.ts';

export const SITE_DIR = join(packageRoot, 'site');
const VIRTUAL_ID = 'virtual:specfolio';

/** Connects the theme's pages to a session, and adds them to a project that has its own `srcDir`. */
export function pages(session: Session): AstroIntegration {
  return {
    name: 'specfolio',
    hooks: {
      'astro:config:setup'({ config, updateConfig, injectRoute }) {
        share({ session, collectionConfigs });
        const virtualModule = {
          name: 'specfolio:virtual-module',
          resolveId: (id: string) => (id === VIRTUAL_ID ? `\0${id}` : undefined),
          load: (id: string) =>
            id === `\0${VIRTUAL_ID}`
              ? `export const { session, collectionConfigs } = globalThis[Symbol.for('${SHARED_KEY}')];`
              : undefined,
        };
        updateConfig({ vite: { plugins: [virtualModule] } });
        const isOwnSite = relative(fileURLToPath(config.srcDir), SITE_DIR) === '';
        if (!isOwnSite)
          injectRoute({ pattern: '/[...route]', entrypoint: join(SITE_DIR, 'injected-route.astro'), prerender: true });
      },
      // The preview's routes change with each save, so they cannot be listed once.
      'astro:route:setup'({ route }) {
        if (session.options.isPreview && /(\[\.\.\.route\]|injected-route)\.astro$/.test(route.component))
          route.prerender = false;
      },
    },
  };
}
