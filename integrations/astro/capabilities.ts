import type { Output } from './output.ts';

export const capabilities: Output = { name: 'capabilities' };
