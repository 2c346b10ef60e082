import type { Output } from './output.ts';

export const manifests: Output = { name: 'manifests' };
