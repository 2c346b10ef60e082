import type { Output } from './output.ts';

export const decisions: Output = { name: 'decisions' };
