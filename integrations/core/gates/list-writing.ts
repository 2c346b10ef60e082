import type { Gate } from './gate.ts';

export const writingGates: Gate[] = [];
