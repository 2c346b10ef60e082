import type { Feature } from '../../core/feature.ts';
import { assignEditions, reassignEditions } from './assign.ts';
import { editionsGate } from './gates/editions.ts';
import { editionSettings } from './settings.ts';
import { whyUndated } from './translations/outdated.ts';
import { versionClaims } from './versions/claims.ts';
import { gonePagesIn } from './versions/gone-files.ts';
import { mountVersions } from './versions/mount.ts';
import { versionRule } from './versions/rule.ts';

/** Versions and translations. */
export const editions: Feature = {
  settings: editionSettings,
  discovering: { mount: mountVersions, rule: versionRule },
  modelling: { claimsOf: versionClaims, revise: assignEditions, narrow: reassignEditions },
  checking: {
    gates: [editionsGate],
    notRunIn(model) {
      const why = model.documents.some(({ edition }) => edition?.language) && whyUndated(model);
      const refs = (model.project.config.versions || []).filter(({ ref }) => ref);
      return [
        ...(why ? [{ what: 'translation-outdated', why }] : []),
        ...refs.map(({ name }) => ({
          what: `version ${name}`,
          why: 'It comes from git, so its pages are published unchecked.',
        })),
        ...gonePagesIn(model),
      ];
    },
  },
  showing: { outputs: () => import('./outputs.ts') },
};
