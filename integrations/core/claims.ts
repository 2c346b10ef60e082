/** Which jobs of a list are taken. All threads see the same. */
export type Claims = Int32Array;

export const claimsFor = (count: number): Claims =>
  new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));

/** Whether the caller is the first to take a job. */
export const claim = (claims: Claims, index: number): boolean => Atomics.exchange(claims, index, 1) === 0;

export const isClaimed = (claims: Claims, index: number): boolean => Atomics.load(claims, index) !== 0;

/** Several jobs in one message, since a message costs as much as a small job. Each has its place in the list. */
export interface Batch<Job> {
  claims: Claims;
  jobs: Map<number, Job>;
}

/** In characters. A batch's results come back together, so a larger one would keep the main thread waiting. */
const BATCH_SIZE = 100_000;

/** The places of a list's items, in batches. */
export function batchesOf<Item>(items: readonly Item[], sizeOf: (item: Item) => number): [number, Item][][] {
  const batches: [number, Item][][] = [];
  let size = BATCH_SIZE;
  for (const entry of items.entries()) {
    if (size >= BATCH_SIZE) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push(entry);
    size += sizeOf(entry[1]);
  }
  return batches;
}

let turn: Promise<unknown> = Promise.resolve();

/**
 * What a thread does with a batch: each job that nobody has taken, one at a time, so that those that wait stay free. A job
 * that fails has no result.
 */
export function workThrough<Job, Result>(
  { claims, jobs }: Batch<Job>,
  run: (job: Job) => Promise<Result>,
): Promise<Map<number, Result | undefined>> {
  const results = turn.then(async () => {
    const done = new Map<number, Result | undefined>();
    for (const [index, job] of jobs) if (claim(claims, index)) done.set(index, await run(job).catch(() => undefined));
    return done;
  });
  turn = results;
  return results;
}
