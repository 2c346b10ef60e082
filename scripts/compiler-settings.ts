import { setFlagsFromString } from 'node:v8';

/** The versions of V8 that were measured, which are those of Node 24 to 26. Others may lack a setting, or the middle tier. */
const MEASURED = ['13', '14'];

/**
 * V8 optimises as if for a server: on a run of seconds it spends a fifth of the processor's time on code that is done
 * before it gains. This has it wait for more calls. It comes before the compile cache, which holds for one set of flags.
 */
export function optimiseLater(): void {
  if (!MEASURED.includes(process.versions.v8.split('.')[0] ?? '')) return;
  setFlagsFromString('--invocation-count-for-turbofan=100000');
}
