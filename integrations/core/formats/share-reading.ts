import { setImmediate } from 'node:timers/promises';
import { batchesOf, claim, claimsFor } from '../claims.ts';
import { isCurrent, type Outcome, type Reader, readFile, type Task } from './read-file.ts';
import type { Threads } from './threads.ts';

export interface SharedReading {
  /** Lets the threads begin on some files. */
  offer(tasks: readonly Task[]): void;
  /** Keeps a file from the threads, if none has begun it. */
  withdraw(task: Task): void;
  /** Reads every file, in any order, whether it was offered or not. */
  readAll(tasks: readonly Task[]): AsyncGenerator<[Task, Outcome]>;
}

/** The threads begin with the largest files and this one with the smallest, so that none is left with a long one at the end. */
export function shareReading(reader: Reader, threads?: Threads): SharedReading {
  const settings = { policy: reader.policy, keepsTrees: reader.keepsTrees };
  const offered = new Map<Task, { size: number; surveyed: string; claim(): boolean }>();
  const arrived: [Task, Outcome][] = [];
  const replies: Promise<void>[] = [];

  function offer(tasks: readonly Task[]): void {
    if (!threads) return;
    const sized = tasks.map((task) => ({ task, size: reader.project.files.stat(task.path)?.size ?? 0 }));
    sized.sort((a, b) => b.size - a.size);
    const claims = claimsFor(sized.length);
    for (const [index, { task, size }] of sized.entries())
      offered.set(task, { size, surveyed: JSON.stringify(task.surveyed), claim: () => claim(claims, index) });
    for (const entries of batchesOf(sized, ({ size }) => size)) {
      const jobs = new Map(entries.map(([index, { task }]) => [index, task]));
      const reply = threads.read({ batch: { claims, jobs }, settings }).then((outcomes) => {
        for (const [index, task] of jobs) {
          const outcome = outcomes?.get(index);
          if (outcome) arrived.push([task, outcome]);
        }
      });
      replies.push(reply);
    }
  }

  function withdraw(task: Task): void {
    if (offered.get(task)?.claim()) offered.delete(task);
  }

  // What a thread has read is checked like a cached entry, since it saw another moment.
  const holds = (task: Task, outcome: Outcome): boolean =>
    outcome.basis?.surveyed === JSON.stringify(task.surveyed) && isCurrent(outcome, task, reader);

  async function* readAll(tasks: readonly Task[]): AsyncGenerator<[Task, Outcome]> {
    for (const [task, { surveyed, claim }] of offered) {
      if (surveyed === JSON.stringify(task.surveyed)) continue;
      claim();
      offered.delete(task);
    }
    // What a survey has parsed stays here.
    offer(tasks.filter((task) => !offered.has(task) && !reader.surveyed?.has(task.path)));
    const unread = new Set(tasks);
    const received = (): [Task, Outcome][] =>
      arrived.splice(0).filter(([task, outcome]) => holds(task, outcome) && unread.delete(task));
    const sizeOf = (task: Task): number => offered.get(task)?.size ?? 0;
    for (const task of tasks.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
      if (offered.get(task)?.claim() === false || !unread.delete(task)) continue;
      yield [task, await readFile(task, reader)];
      // Replies come in only between turns of the event loop, those of the thread that draws diagrams too.
      await setImmediate();
      yield* received();
    }
    if (unread.size > 0) await Promise.all(replies);
    yield* received();
    for (const task of unread) yield [task, await readFile(task, reader)];
  }

  return { offer, withdraw, readAll };
}
