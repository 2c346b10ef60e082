import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../integrations/core/package-info.ts';
import { referenceFiles } from './reference/reference-files.ts';

for (const [path, content] of Object.entries(await referenceFiles())) {
  const file = join(packageRoot, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
