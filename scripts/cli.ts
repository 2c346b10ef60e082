#!/usr/bin/env node
import module from 'node:module';
import type { Command } from 'commander';

const COMMANDS =
  'build dev preview validate fix baseline init new inventory prime skill trace diff adapter mcp hook version'.split(
    ' ',
  );

async function load(name: string): Promise<Command> {
  const extension = import.meta.url.slice(import.meta.url.lastIndexOf('.'));
  return ((await import(`./commands/${name}${extension}`)) as { command: Command }).command;
}

// Absent on Node 20.
module.enableCompileCache?.();

const [name = ''] = process.argv.slice(2);
const { runProgram } = await import('./program.ts');
// Only the chosen command is imported, so that a quick one never waits for a slow one's libraries.
await runProgram(await Promise.all((COMMANDS.includes(name) ? [name] : COMMANDS).map(load)));
