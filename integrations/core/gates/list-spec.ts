import type { Gate } from './gate.ts';

export const specGates: Gate[] = [];
