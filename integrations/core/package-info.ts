import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

/** The folder of specfolio's own package, the same from the sources and from `dist/`. */
export const packageRoot = dirname(require.resolve('specfolio/package.json'));

export const { version } = require('specfolio/package.json') as { version: string };
