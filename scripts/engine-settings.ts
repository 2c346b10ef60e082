import { setFlagsFromString } from 'node:v8';

/** The versions of V8 whose defaults and flags are known, which are those of Node 24 to 26. */
const KNOWN = ['13', '14'];
/** By default a build spends a sixth of the processor's time optimising code that is done before it gains. */
const OPTIMISE_LATER = '--invocation-count-for-turbofan=100000';
/** By default the young generation grows to 128 MB, and a build is no faster for it. */
const SMALL_NURSERY = '--max-semi-space-size=16';

/** V8 is tuned for servers, and a command runs for seconds. This comes before the compile cache, which holds for one set of flags. */
export function tuneEngine(command: string): void {
  if (!KNOWN.includes(process.versions.v8.split('.')[0] ?? '')) return;
  const { execPath, execArgv, argv, env } = process;
  const isChosen = [...execArgv, env.NODE_OPTIONS ?? ''].some((options) => /semi.space/.test(options));
  // V8 reads that size only as it starts. The process stays the same one, but would lose a channel to its parent.
  if (command === 'build' && !isChosen && !process.send && process.platform !== 'win32')
    process.execve?.(execPath, [execPath, SMALL_NURSERY, ...execArgv, ...argv.slice(1)], env);
  setFlagsFromString(OPTIMISE_LATER);
}
