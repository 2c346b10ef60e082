import type { Gate } from './gate.ts';

export const evidenceGates: Gate[] = [];
