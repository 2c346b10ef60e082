import type { Gate } from './gate.ts';

export const folioGates: Gate[] = [];
