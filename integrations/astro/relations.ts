import type { Output } from './output.ts';

export const relations: Output = { name: 'relations' };
