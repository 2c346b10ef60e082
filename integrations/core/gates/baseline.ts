import { z } from 'zod';
import { isRecord } from '../collections.ts';
import { readText } from '../discover/files.ts';
import type { Project } from '../discover/project.ts';
import type { Finding } from '../model/finding.ts';
import { messageOf, UsageError } from '../usage-error.ts';
import { type BaselineEntry, entriesOf, entrySchema } from './baseline-entry.ts';
import { followRenames } from './baseline-moves.ts';
import { migrate, version1 } from './baseline-version-1.ts';

export const BASELINE_FILE = 'specfolio-baseline.json';
const VERSION = 2;

const baselineSchema = z.discriminatedUnion('version', [
  z.object({ version: z.literal(VERSION), findings: z.array(entrySchema) }),
  version1,
]);

/** The text of a baseline that accepts these findings. */
export function formatBaseline(findings: readonly Finding[]): string {
  return `${JSON.stringify({ version: VERSION, findings: entriesOf(findings) }, null, 2)}\n`;
}

/** Refuses a damaged file at once. The entries come later, since a migration and a rename need today's findings. */
export function readBaseline(project: Project): (findings: readonly Finding[]) => BaselineEntry[] {
  const { files } = project;
  const text = readText(files, BASELINE_FILE);
  if (text === undefined && files.stat(BASELINE_FILE))
    throw new UsageError(`${BASELINE_FILE} cannot be read. Check its permissions.`);
  if (text === undefined) return () => [];
  const damaged = (cause: string): UsageError =>
    new UsageError(
      `${BASELINE_FILE} is damaged: ${cause}. Restore it from version control, or delete it and run "specfolio baseline".`,
    );
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(/^<{7} /m.test(text) ? 'it holds a merge conflict' : `it is not JSON (${messageOf(error)})`);
  }
  if (isRecord(data) && typeof data.version === 'number' && data.version > VERSION) {
    throw new UsageError(
      `${BASELINE_FILE} has version ${data.version}, and this specfolio reads version ${VERSION}. Upgrade specfolio.`,
    );
  }
  const { data: stored, error } = baselineSchema.safeParse(data);
  if (stored)
    return (findings) =>
      stored.version === VERSION
        ? followRenames(project, stored.findings, findings)
        : migrate({ ...stored, findings: followRenames(project, stored.findings, findings) }, findings);
  throw damaged(`"${z.core.toDotPath(error.issues[0]?.path ?? []) || 'version'}" is missing or wrong`);
}
