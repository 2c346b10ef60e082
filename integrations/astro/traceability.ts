import type { Output } from './output.ts';

export const traceability: Output = { name: 'traceability' };
