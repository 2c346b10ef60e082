import { capabilities } from './capabilities.ts';
import { collaboration } from './collaboration.ts';
import { decisions } from './decisions.ts';
import { glossary } from './glossary.ts';
import { llms } from './llms.ts';
import { manifests } from './manifests.ts';
import type { Output } from './output.ts';
import { publishing } from './publishing.ts';
import { relations } from './relations.ts';
import { reports } from './reports.ts';
import { requirements } from './requirements.ts';
import { skills } from './skills.ts';
import { traceability } from './traceability.ts';

/** In the order in which their panels appear on a page. */
export const outputs: readonly Output[] = [
  decisions,
  requirements,
  skills,
  capabilities,
  collaboration,
  manifests,
  traceability,
  relations,
  glossary,
  reports,
  llms,
  publishing,
];
