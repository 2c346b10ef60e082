import { gitBytes } from './git.ts';

/** The contents of blobs, named by hash or as `commit:path`, through one process. Names that reach no blob are left out. */
export function readBlobs(dir: string, names: readonly string[]): Map<string, Uint8Array> {
  const asked = [...new Set(names)].filter((name) => !/[\r\n]/.test(name));
  const output = asked.length ? gitBytes(dir, ['cat-file', '--batch'], `${asked.join('\n')}\n`) : undefined;
  const blobs = new Map<string, Uint8Array>();
  if (!output) return blobs;
  let at = 0;
  for (const name of asked) {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    if (type === 'blob') blobs.set(name, output.subarray(start, start + Number(size)));
    at = size ? start + Number(size) + 1 : start;
  }
  return blobs;
}
