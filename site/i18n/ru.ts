import type { Table } from './table.ts';

export const ru: Table = {};
