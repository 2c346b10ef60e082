import type { Gate } from './gate.ts';
import { skillCollaboration } from './skill-collaboration.ts';
import { skillManifest } from './skill-manifest.ts';
import { skillPortability } from './skill-portability.ts';

export const traitGates: Gate[] = [skillCollaboration, skillManifest, skillPortability];
