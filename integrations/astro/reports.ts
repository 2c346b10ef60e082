import type { Output } from './output.ts';

export const reports: Output = { name: 'reports' };
