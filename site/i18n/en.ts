import type { Table } from './table.ts';

export const en: Table = {};
