import { note } from './terminal.ts';

const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;

/** Counts finished steps: on one line that is redrawn on a terminal, and now and then on a plain line elsewhere. */
export function progress(label: string, total: number): { step(): void; clear(): void } {
  const isTerminal = process.stderr.isTTY && !process.env.CI;
  let [done, shownAt] = [0, performance.now()];
  return {
    step() {
      done = Math.min(total, done + 1);
      if (performance.now() - shownAt < (isTerminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
      shownAt = performance.now();
      if (isTerminal) process.stderr.write(`\r\x1b[K${label} ${done}/${total}`);
      else note(`${label} ${done}/${total}`);
    },
    clear: () => void (isTerminal && process.stderr.write('\r\x1b[K')),
  };
}
