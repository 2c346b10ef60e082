import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as Astro from 'astro';
import { ASTRO_DIR } from './astro-package.ts';
import { leanVite } from './lean-vite.ts';
import { compiledComponents } from './theme/stand-in.ts';
import { SITE_DIR } from './site-dir.ts';

export function loadAstro(): Promise<typeof Astro> {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
  return import('astro');
}

/**
 * Prepares an empty folder as the root of an Astro project whose sources are the theme. Rooted in the user's folder,
 * Astro could not resolve itself; rooted in the package, it would write there.
 */
export function enterWorkFolder(work: string, base: string): Astro.AstroInlineConfig {
  mkdirSync(work, { recursive: true });
  // The folder that holds Astro also holds what Astro depends on, under npm and pnpm alike.
  symlinkSync(dirname(ASTRO_DIR), join(work, 'node_modules'), 'junction');
  // These stop Vite from looking further up, into the user's project.
  writeFileSync(join(work, 'package.json'), '{ "type": "module" }\n');
  writeFileSync(join(work, 'tsconfig.json'), '{}\n');
  process.chdir(work);
  return {
    configFile: false,
    root: work,
    base,
    srcDir: SITE_DIR,
    outDir: join(work, 'site'),
    cacheDir: join(work, 'cache'),
    // One page renders while others wait for the disk.
    build: { concurrency: 8 },
    logLevel: 'error',
    devToolbar: { enabled: false },
    markdown: { syntaxHighlight: false },
    vite: {
      plugins: [leanVite, compiledComponents],
      envDir: false,
      cacheDir: join(work, 'vite'),
      css: { postcss: {} },
      // Vite's bundle only renders the pages and is then thrown away.
      build: { reportCompressedSize: false, rolldownOptions: { treeshake: false } },
    },
  };
}
