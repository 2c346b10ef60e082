import type { Adapter } from '../adapter.ts';

export const skillAdapters: Adapter[] = [];
