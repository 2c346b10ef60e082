import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Tool } from './tools.ts';

const SAMPLE_MS = 200;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

export async function repeated<Result>(times: number, measure: (run: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let run = 0; run < times; run++) results.push(await measure(run));
  return results;
}

export function start({ cwd, env }: Tool, args: string[]): ChildProcess {
  return spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
}

/** Wall time, and the highest sampled sum of resident memory over the process and all that it started. */
export async function measureRun(tool: Tool, args: string[]): Promise<{ seconds: number; megabytes: number }> {
  const began = performance.now();
  const child = start(tool, args);
  let [megabytes, errors] = [0, ''];
  child.stderr?.on('data', (text: Buffer) => (errors = (errors + String(text)).slice(-2000)));
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, residentMegabytes(String(child.pid)))), SAMPLE_MS);
  const [code] = (await once(child, 'exit')) as [number | null];
  clearInterval(sampler);
  // `validate` exits 1 when it finds something, which real text makes likely.
  if (code !== 0 && !(code === 1 && args.includes('validate')))
    throw new Error(`${tool.name} exited with ${code}:\n${errors}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

// Read from Linux's /proc, since starting `ps` for each sample would take a tenth of a core from the tool.
function residentMegabytes(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1000;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + residentMegabytes(child), own);
  } catch {
    // The process has ended.
    return 0;
  }
}

/** The site's size without skill archives and Markdown twins, which Starlight has no counterpart of. */
export function outputMegabytes(dir: string): number {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && !/\.(html\.md|tar\.gz)$/.test(entry.name),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0) / 1e6;
}
