#!/usr/bin/env node
import type { Command } from 'commander';
import { loadQuickly } from './quick-loading.ts';

const COMMANDS =
  'build dev preview validate explain fix baseline init new inventory prime skill trace diff adapter mcp hook version'.split(
    ' ',
  );

async function load(name: string): Promise<Command> {
  const extension = import.meta.url.slice(import.meta.url.lastIndexOf('.'));
  const { href } = new URL(`commands/${name}${extension}`, import.meta.url);
  return ((await import(href)) as { command: Command }).command;
}

const [name = '', hookName = '', ...more] = process.argv.slice(2);
if (name !== 'hook') (await import('./engine-settings.ts')).tuneEngine(name);
loadQuickly();

// A hook runs at every edit, so it does not wait for the argument parser.
const hooks = name === 'hook' && more.length === 0 ? await import('./hooks/run-hook.ts') : undefined;
const hook = hooks?.HOOKS.get(hookName);
if (hooks && hook) await hooks.runHook(hook);
else {
  const { runProgram } = await import('./program.ts');
  // Only the chosen command is imported, so that a quick one never waits for a slow one's libraries.
  await runProgram(await Promise.all((COMMANDS.includes(name) ? [name] : COMMANDS).map(load)));
}
