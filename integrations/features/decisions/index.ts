import type { Feature } from '../../core/feature.ts';
import { decision } from './format/record.ts';
import { sidecarRule } from './format/sidecar.ts';
import { lifecycle } from './gates/lifecycle.ts';
import { recordKind } from './kind.ts';
import { survey } from './series/survey.ts';
import { decisionSettings } from './settings.ts';
import { overrulingStatusOf } from './succession.ts';

/** Decision records and proposal series. */
export const decisions: Feature = {
  settings: decisionSettings,
  discovering: { rule: sidecarRule },
  reading: { kinds: [recordKind], formats: [{ ...decision, survey }] },
  checking: { gates: [lifecycle] },
  showing: { statusOf: overrulingStatusOf, outputs: () => import('./outputs.ts') },
};

export { decisionIn, isPending } from './succession.ts';
export { statusOf } from './pages/records.ts';
export { logNameOf, recordLogs } from './record-logs.ts';
