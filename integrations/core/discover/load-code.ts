import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'unified';
import { messageOf, UsageError } from '../usage-error.ts';
import type { Project } from './project.ts';

/** The file of a module that the config names, as a path or a package. */
export function resolveModule(project: Project, name: string): string {
  const config = resolve(project.dir ?? '.', project.configPath);
  const local = project.pathFromConfig(name);
  try {
    return createRequire(config).resolve(project.files.stat(local) ? resolve(project.dir ?? '.', local) : name);
  } catch {
    throw new UsageError(
      `${project.configPath} names the module "${name}", which was not found. Install it, or correct the path.`,
    );
  }
}

/** The default export of a module that the config names. Callers check `allowCode` first (REQ-SAFE-003). */
export async function loadFunction<Signature>(project: Project, name: string): Promise<Signature> {
  const url = pathToFileURL(resolveModule(project, name)).href;
  const loaded = (await import(url).catch((error: unknown) => {
    throw new UsageError(`The module "${name}" failed to load: ${messageOf(error)}`);
  })) as { default?: unknown };
  if (typeof loaded.default !== 'function')
    throw new UsageError(`The module "${name}" must export a function as its default.`);
  return loaded.default as Signature;
}

export async function loadPlugins(project: Project, names: readonly string[]): Promise<Plugin[]> {
  return project.options.allowCode ? Promise.all(names.map((name) => loadFunction<Plugin>(project, name))) : [];
}
