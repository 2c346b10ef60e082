import type { Gate } from './gate.ts';

export const skillGates: Gate[] = [];
