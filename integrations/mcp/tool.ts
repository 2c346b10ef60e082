import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { isRecord } from '../core/collections.ts';
import { truncate } from '../core/text.ts';
import { messageOf } from '../core/usage-error.ts';
import { fitted } from './bounds.ts';
import type { Workspace } from './workspace.ts';

interface Call {
  workspace: Workspace;
  /** The name that the client gives itself. */
  client?: string;
  /** Tells the client of something that the answer leaves out. */
  noteCut(sentence: string): void;
}

interface Definition<Input extends z.ZodRawShape, Output extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  /** The field that holds one page of a text. It is never cut further, or `next_offset` would skip something. */
  paged?: keyof Output & string;
  answer(input: z.output<z.ZodObject<Input>>, call: Call): Promise<z.input<z.ZodObject<Output>>>;
}

export type Tool = (server: McpServer, workspace: Workspace) => void;

const ANNOTATIONS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const BOUNDS = {
  truncated: z.boolean().describe('Whether the answer is cut short.'),
  cuts: z.array(z.string()).describe('What is left out.'),
};
const ERROR_LENGTH = 2000;

export function defineTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  tool: Definition<Input, Output>,
): Tool {
  const { name, title, description, paged } = tool;
  const inputSchema: z.ZodObject = z.strictObject(tool.input);
  const outputSchema: z.ZodObject = z.object({ ...tool.output, ...BOUNDS });

  const respond = async (input: unknown, call: Omit<Call, 'noteCut'>): Promise<CallToolResult> => {
    const cuts: string[] = [];
    const answer = await tool.answer(input as z.output<z.ZodObject<Input>>, {
      ...call,
      noteCut: (cut) => cuts.push(cut),
    });
    // Parsing drops whatever a view gives beyond the schema.
    const whole: Record<string, unknown> = z.object(tool.output).parse(answer);
    const page = paged && { [paged]: whole[paged] };
    if (whole.next_offset) cuts.push(`"${paged}" goes on: call again with "offset": ${String(whole.next_offset)}.`);
    const rest = fitted(paged ? { ...whole, [paged]: '' } : whole);
    cuts.push(...rest.cuts);
    const text = JSON.stringify({ ...rest.data, ...page, truncated: cuts.length > 0, cuts });
    return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) as Record<string, unknown> };
  };

  return (server, workspace) =>
    server.registerTool(
      name,
      { title, description, inputSchema, outputSchema, annotations: ANNOTATIONS },
      (input, context) =>
        respond(input, { workspace, client: clientOf(server, context) }).catch((error: unknown) => ({
          isError: true,
          content: [{ type: 'text' as const, text: truncate(messageOf(error), ERROR_LENGTH) }],
        })),
    );
}

// Newer clients name themselves in each request, and older ones once, when they connect.
function clientOf({ server }: McpServer, { mcpReq }: ServerContext): string | undefined {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const info = envelope[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
  return isRecord(info) && typeof info.name === 'string' ? info.name : undefined;
}
