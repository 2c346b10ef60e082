import module from 'node:module';
import type { Batch } from '../core/claims.ts';
import type { Outcome, Reader } from '../core/formats/read-file.ts';
import type { Assignment } from '../core/formats/threads.ts';
import type { Delivery, Order } from '../core/render/tree-job.ts';

// A thread does not inherit it, and it has to be on before the code loads.
module.enableCompileCache?.();
const { readerOnThread } = await import('./index.ts');
const { workThrough } = await import('../core/claims.ts');
const { readFile } = await import('../core/formats/read-file.ts');

let opened: Omit<Reader, 'policy'> | undefined;

export async function read({ options, work }: Assignment): Promise<Map<number, Outcome | undefined> | undefined> {
  const reader = (opened ??= readerOnThread(options));
  return work && workThrough(work.batch, (task) => readFile(task, { ...reader, ...work.settings }));
}

export async function render(batch: Batch<Order>): Promise<Map<number, Delivery | undefined>> {
  return workThrough(batch, (await import('../core/render/tree-job.ts')).fillOrder);
}
