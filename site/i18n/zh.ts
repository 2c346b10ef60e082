import type { Table } from './table.ts';

export const zh: Table = {};
