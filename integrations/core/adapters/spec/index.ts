import type { Adapter } from '../adapter.ts';

export const specAdapters: Adapter[] = [];
