import type { Gate } from './gate.ts';
import { skillRules } from './skill-rules.ts';
import { skillSpec } from './skill-spec.ts';

export const skillGates: Gate[] = [skillSpec, skillRules];
