import type { Output } from './output.ts';

export const requirements: Output = { name: 'requirements' };
