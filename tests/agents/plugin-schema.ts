import { z } from 'zod';

// Written from Claude Code's plugin and hook references. Strict, so that a misspelt key fails.
const slug = z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/);
const text = z.string().min(1);
const person = z.strictObject({ name: text, email: text.optional(), url: z.url().optional() });

export const marketplaceSchema = z.strictObject({
  name: slug,
  description: text.optional(),
  owner: person,
  plugins: z.array(z.strictObject({ name: slug, source: text.startsWith('./'), description: text.optional() })).min(1),
});

export const manifestSchema = z.strictObject({
  name: slug,
  version: text.optional(),
  description: text.optional(),
  author: person.optional(),
  license: text.optional(),
  keywords: z.array(text).optional(),
  userConfig: z.record(
    z.string().regex(/^[a-z_]\w*$/i),
    z.strictObject({
      type: z.enum(['string', 'number', 'boolean', 'directory', 'file']),
      title: text,
      description: text,
      default: text.optional(),
    }),
  ),
});

const command = z.strictObject({ type: z.literal('command'), command: text, timeout: z.int().positive().optional() });

export const hooksSchema = z.strictObject({
  description: text.optional(),
  hooks: z.partialRecord(
    z.enum(['PreToolUse', 'PostToolUse', 'SessionStart']),
    z.array(z.strictObject({ matcher: text.optional(), hooks: z.array(command).min(1) })),
  ),
});

export const serversSchema = z.strictObject({
  mcpServers: z.record(slug, z.strictObject({ command: text, args: z.array(text) })),
});

export const agentSchema = z.strictObject({ name: slug, description: text, tools: text, model: text.optional() });
