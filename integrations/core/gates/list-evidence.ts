import type { Gate } from './gate.ts';
import { traceability } from './traceability.ts';

export const evidenceGates: Gate[] = [traceability];
