import { memoryFiles } from '../../../integrations/core/discover/memory-files.ts';
import { memoryProject } from '../../../integrations/core/discover/project.ts';
import { planFixes } from '../../../integrations/core/fix/plan-fixes.ts';

/** The files as `specfolio fix` would leave them. */
export async function fixed(files) {
  const { changes } = await planFixes(memoryProject(memoryFiles(files)));
  return { ...files, ...Object.fromEntries(changes.map(({ path, after }) => [path, Buffer.from(after).toString()])) };
}
