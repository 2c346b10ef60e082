import type { Adapter } from '../adapter.ts';

export const folioAdapters: Adapter[] = [];
