import { brokenReverse } from './broken-reverse.ts';
import { declarativeForm } from './declarative-form.ts';
import { deltaMarker } from './delta-marker.ts';
import { diagram } from './diagram.ts';
import { dualAudience } from './dual-audience.ts';
import { earsCoverage } from './ears-coverage.ts';
import { encoding } from './encoding.ts';
import type { Gate } from './gate.ts';
import { glossary } from './glossary.ts';
import { jsonLdValidation } from './json-ld-validation.ts';
import { lifecycle } from './lifecycle.ts';
import { linkIntegrity } from './link-integrity.ts';
import { readability } from './readability.ts';
import { schema } from './schema.ts';
import { skillCollaboration } from './skill-collaboration.ts';
import { skillManifest } from './skill-manifest.ts';
import { skillPortability } from './skill-portability.ts';
import { skillRules } from './skill-rules.ts';
import { skillSpec } from './skill-spec.ts';
import { traceability } from './traceability.ts';
import { vocabulary } from './vocabulary.ts';
import { whatOnly } from './what-only.ts';
import { xref } from './xref.ts';

/** In the order of the report and the manual. */
export const gates: readonly Gate[] = [
  linkIntegrity,
  schema,
  encoding,
  diagram,
  lifecycle,
  earsCoverage,
  deltaMarker,
  vocabulary,
  jsonLdValidation,
  brokenReverse,
  xref,
  glossary,
  dualAudience,
  readability,
  declarativeForm,
  whatOnly,
  skillSpec,
  skillRules,
  skillCollaboration,
  skillManifest,
  skillPortability,
  traceability,
];
