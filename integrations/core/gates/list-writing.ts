import { declarativeForm } from './declarative-form.ts';
import type { Gate } from './gate.ts';
import { whatOnly } from './what-only.ts';

export const writingGates: Gate[] = [declarativeForm, whatOnly];
