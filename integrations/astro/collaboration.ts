import type { Output } from './output.ts';

export const collaboration: Output = { name: 'collaboration' };
