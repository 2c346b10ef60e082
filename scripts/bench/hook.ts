import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median } from './measure.ts';

/** The median time to start Node, and to deny an edit with the caller-marker hook. The two take turns. */
export async function benchHook(cliPath: string, runs: number): Promise<{ nodeMs: number; hookMs: number }> {
  const cwd = mkdtempSync(join(tmpdir(), 'specfolio-hook-'));
  try {
    mkdirSync(join(cwd, 'architecture/spec'), { recursive: true });
    writeFileSync(join(cwd, 'folio.config.yaml'), 'folio_version: "^0.5"\nspec_path: architecture/spec/\n');
    writeFileSync(join(cwd, 'empty.mjs'), '');
    const tool_input = { file_path: join(cwd, 'architecture/spec/billing.md'), content: '# Billing\n' };
    const input = JSON.stringify({ cwd, hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input });

    const time = (args: string[], expected: number): number => {
      const start = performance.now();
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
      const elapsed = performance.now() - start;
      if (status === expected && (status === 0 || stderr.includes('marker is not set'))) return elapsed;
      throw new Error(`"node ${args.join(' ')}" exited with ${status}: ${stderr}`);
    };
    const round = (): [number, number] => [
      time(['empty.mjs'], 0),
      time([resolve(cliPath), 'hook', 'caller-marker'], 2),
    ];
    // The first round fills the compile cache and the system's own.
    const rounds = Array.from({ length: runs + 1 }, round).slice(1);
    return { nodeMs: median(rounds.map(([node]) => node)), hookMs: median(rounds.map(([, hook]) => hook)) };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
