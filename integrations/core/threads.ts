import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';

/** How many threads to start beside the main one, where the work would repay `wanted`. */
export function threadsFor(wanted: number): number {
  const asked = Number.parseInt(process.env.SPECFOLIO_THREADS ?? '');
  return asked > 0 ? asked - 1 : Math.min(availableParallelism() - 1, Math.floor(wanted));
}

/** Enough to keep a thread busy while the main one is held up, as by Vite. */
export const BATCHES_PER_THREAD = 24;

let spare: { pool?: Tinypool; meanwhile?(): void } | undefined;

export function startPool(count: number): Tinypool {
  spare?.meanwhile?.();
  return new Tinypool({
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: BATCHES_PER_THREAD,
    resourceLimits: {
      // With no more stack than the main thread has, it does nothing that would overflow there.
      stackSizeMb: 1,
      // Under these limits V8 lets less garbage pile up. What does not fit is left to the main thread.
      maxYoungGenerationSizeMb: 48,
      maxOldGenerationSizeMb: 1536,
    },
  }).on('error', () => {});
}

/**
 * Has the threads that read files stay for `takePool`, with their code loaded. Idle, they hold no process open. `meanwhile`
 * is for work that only the main thread can do, and is called as they start.
 */
export function keepThreads(meanwhile?: () => void): void {
  spare ??= { meanwhile };
}

export async function endPool(pool: Tinypool): Promise<void> {
  if (spare && !spare.pool) spare.pool = pool;
  else await pool.destroy();
}

/** The threads that were kept, if they are as many as are wanted or only one, and else new ones. */
export function takePool(count: number): Tinypool | undefined {
  const { pool } = spare ?? {};
  spare = undefined;
  if (pool?.options.maxThreads === Math.max(count, 1)) return pool;
  void pool?.destroy();
  return count < 1 ? undefined : startPool(count);
}

/** One thread, for a library that needs its own. */
export const startThread = (): Tinypool =>
  new Tinypool({ minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: 2, execArgv: [] }).on('error', () => {});
