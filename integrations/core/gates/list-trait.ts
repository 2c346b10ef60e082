import type { Gate } from './gate.ts';

export const traitGates: Gate[] = [];
