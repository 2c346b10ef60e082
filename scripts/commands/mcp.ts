import { Console } from 'node:console';
import { defineCommand, type ProjectFlags, withProject } from '../define-command.ts';
import { note } from '../terminal.ts';

export const command = withProject(
  defineCommand('mcp', 'Serve the documents and skills to an agent, over MCP on stdio.', 'mcp docs'),
).action(async (dir: string | undefined, flags: ProjectFlags) => {
  if (flags.allowCode) note('--allow-code has no effect here: the server never loads configured code.');
  // A library's stray log line would corrupt the protocol.
  globalThis.console = new Console(process.stderr);
  const [{ serveStdio }, { createServer }, { openWorkspace }] = await Promise.all([
    import('@modelcontextprotocol/server/stdio'),
    import('../../integrations/mcp/server.ts'),
    import('../../integrations/mcp/workspace.ts'),
  ]);
  const workspace = openWorkspace({ dir, ...flags });
  serveStdio(() => createServer(workspace), { onerror: ({ message }) => note(message) });
});
