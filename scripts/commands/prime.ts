import { loadModel } from '../../integrations/core/analyze.ts';
import { openProject } from '../../integrations/core/discover/project.ts';
import { digestOf } from '../../integrations/core/views/digest.ts';
import { defineCommand, type ProjectFlags, withProject } from '../define-command.ts';
import { print } from '../terminal.ts';

export const command = withProject(
  defineCommand('prime', 'Print a short digest of the documents and their ids, for an agent.', 'prime docs'),
).action(async (dir: string | undefined, flags: ProjectFlags) => {
  print(digestOf(await loadModel(openProject({ dir, ...flags }))));
});
