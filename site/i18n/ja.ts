import type { Table } from './table.ts';

export const ja: Table = {};
