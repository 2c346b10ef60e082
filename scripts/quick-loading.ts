import { readdirSync, rmSync } from 'node:fs';
import module, { type ResolveFnOutput, type ResolveHookSync } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';

const OWN_CODE = new URL('..', import.meta.url).href;
const RELATIVE_MODULE = /^\.\.?\/[^?#]*\.(m?js|ts)$/;
const COMPILED = join(tmpdir(), 'specfolio-compiled');
/** Over twice what a build loads, even from a checkout. */
const MOST_COMPILED = 6000;

/** A build loads over a thousand modules, most of them Astro's. Node 20 has neither remedy, and is only slower. */
export function loadQuickly(): void {
  const { directory } = module.enableCompileCache?.(process.env.NODE_COMPILE_CACHE ?? COMPILED) ?? {};
  // A worker thread has the cache only in this way.
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
  module.registerHooks?.({ resolve });
}

/** Node also keeps each build's own bundle, which is never loaded again, and it removes nothing. */
export function limitCompileCache(): void {
  const folder = module.getCompileCacheDir?.();
  if (folder?.startsWith(COMPILED) && readdirSync(folder).length > MOST_COMPILED)
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { force: true });
}

const formats = new Map<string, ResolveFnOutput['format']>();

/**
 * For each import Node checks every folder above the file for a link, and looks for its package.json. Within a package
 * the answer holds for all files of one folder, so it is asked once.
 */
const resolve: ResolveHookSync = (specifier, context, next) => {
  const { parentURL = '', conditions } = context;
  const isInPackage = parentURL.startsWith(OWN_CODE) || parentURL.includes('/node_modules/');
  if (!isInPackage || !RELATIVE_MODULE.test(specifier) || !new Set(conditions).has('import'))
    return next(specifier, context);
  const url = new URL(specifier, parentURL).href;
  const kind = url.slice(0, url.lastIndexOf('/') + 1) + extname(url);
  if (formats.has(kind)) return { url, format: formats.get(kind), shortCircuit: true };
  const resolved = next(specifier, context);
  if (resolved.url === url) formats.set(kind, resolved.format);
  return resolved;
};
