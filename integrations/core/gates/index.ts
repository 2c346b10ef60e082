import { diagram } from './diagram.ts';
import { encoding } from './encoding.ts';
import type { Gate } from './gate.ts';
import { linkIntegrity } from './link-integrity.ts';
import { schema } from './schema.ts';
import { evidenceGates } from './list-evidence.ts';
import { folioGates } from './list-folio.ts';
import { skillGates } from './list-skill.ts';
import { specGates } from './list-spec.ts';
import { traitGates } from './list-trait.ts';
import { writingGates } from './list-writing.ts';

export const gates: readonly Gate[] = [
  linkIntegrity,
  schema,
  encoding,
  diagram,
  ...specGates,
  ...folioGates,
  ...writingGates,
  ...skillGates,
  ...traitGates,
  ...evidenceGates,
];
