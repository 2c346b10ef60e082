import { deltaMarker } from './delta-marker.ts';
import { earsCoverage } from './ears-coverage.ts';
import type { Gate } from './gate.ts';
import { lifecycle } from './lifecycle.ts';

export const specGates: Gate[] = [lifecycle, earsCoverage, deltaMarker];
