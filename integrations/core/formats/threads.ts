import type { Batch } from '../claims.ts';
import type { Project, ProjectOptions } from '../discover/project.ts';
import type { ProjectPath } from '../places.ts';
import { isProse, syntaxForFile } from '../syntax/index.ts';
import { endPool, startPool, threadsFor } from '../threads.ts';
import type { Outcome, Reader, Task } from './read-file.ts';

/** Less text than this is read before one more thread has loaded its code and warmed up. */
const BYTES_PER_THREAD = 4_000_000;
/** Only Markdown has a native parser, so a byte of other prose counts as several. */
const SLOW_PARSER = 3;
/** Each takes memory, and the main thread has to take in all that they read. */
const MOST_THREADS = 6;

/** What a thread is asked. With no task, it only opens the project. */
export interface Assignment {
  options: Pick<ProjectOptions, 'dir' | 'root' | 'config'>;
  work?: { batch: Batch<Task>; settings: Pick<Reader, 'policy' | 'keepsTrees'> };
}

export interface Threads {
  /** Nothing where the thread failed. That costs only time, since the main one then reads the files. */
  read(work?: Assignment['work']): Promise<Map<number, Outcome | undefined> | undefined>;
  end(): Promise<void>;
}

/** How many threads to start beside the main one. */
export function threadCount({ files }: Project, unread: readonly ProjectPath[]): number {
  const weightOf = (path: ProjectPath): number =>
    syntaxForFile(path)?.name === 'markdown' || !isProse(path) ? 1 : SLOW_PARSER;
  const bytes = unread.reduce((sum, path) => sum + (files.stat(path)?.size ?? 0) * weightOf(path), 0);
  return Math.min(threadsFor(Math.min(MOST_THREADS, bytes / BYTES_PER_THREAD)), unread.length);
}

/** The script exports `read`, which takes an `Assignment`. */
export function startThreads(filename: string, { dir, options }: Project, count: number): Threads | undefined {
  if (count < 1) return undefined;
  const pool = startPool(count);
  const opening = { dir, root: options.root && dir, config: options.config };
  const read: Threads['read'] = (work) =>
    pool.run({ options: opening, work } satisfies Assignment, { filename, name: 'read' }).catch(() => undefined);
  for (let started = 0; started < count; started++) void read();
  return { read, end: () => endPool(pool) };
}
