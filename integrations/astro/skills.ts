import type { Output } from './output.ts';

export const skills: Output = { name: 'skills' };
