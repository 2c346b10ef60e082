import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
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
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, residentMegabytes(child.pid ?? 0))), SAMPLE_MS);
  const [code] = (await once(child, 'exit')) as [number | null];
  clearInterval(sampler);
  // `validate` exits 1 when it finds something, which real text makes likely.
  if (code !== 0 && !(code === 1 && args.includes('validate')))
    throw new Error(`${tool.name} exited with ${code}:\n${errors}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

function residentMegabytes(root: number): number {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const kilobytes = (wanted: number): number =>
    rows.reduce(
      (sum, [pid = 0, parent, rss = 0]) => sum + (pid === wanted ? rss : parent === wanted ? kilobytes(pid) : 0),
      0,
    );
  return kilobytes(root) / 1000;
}

/** The site's size without skill archives and Markdown twins, which Starlight has no counterpart of. */
export function outputMegabytes(dir: string): number {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && !/\.(html\.md|tar\.gz)$/.test(entry.name),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0) / 1e6;
}
