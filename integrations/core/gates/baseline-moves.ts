import { groupBy } from '../collections.ts';
import { sharesName } from '../discover/mere-likeness.ts';
import type { Project } from '../discover/project.ts';
import { pathNow, renamesOf } from '../discover/renames.ts';
import type { Finding } from '../model/finding.ts';
import type { ProjectPath } from '../places.ts';
import { type BaselineEntry, contextOf } from './baseline-entry.ts';

type Stored = Pick<BaselineEntry, 'file' | 'gate' | 'code' | 'contexts'> & { subject?: string };

/** The entries, with those of a renamed file under its new name. The history is read only if a file is gone. */
export function followRenames<Entry extends Stored>(
  project: Project,
  entries: Entry[],
  findings: readonly Finding[],
): Entry[] {
  const byFile = groupBy(entries, ({ file }) => file);
  const gone = [...byFile].filter(([file]) => project.files.kindOf(file) === 'missing');
  if (gone.length === 0 || findings.length === 0) return entries;

  const renames = renamesOf(project);
  const byLine = groupBy(
    findings.filter(({ file }) => !byFile.has(file)),
    (finding) => `${finding.gate} ${finding.code} ${contextOf(finding)}`,
  );
  /** A shallow clone has no renames. A file is then known by the very lines at fault, so that CI agrees with its author. */
  const byItsFaults = (old: ProjectPath, own: readonly Stored[]): ProjectPath | undefined => {
    const keys = own.flatMap(({ gate, code, contexts }) => contexts.map((context) => `${gate} ${code} ${context}`));
    const files = [...new Set(keys.flatMap((key) => byLine.get(key) ?? []).map(({ file }) => file))];
    const [only, rival] = files.length > 1 ? files.filter((file) => sharesName(old, file)) : files;
    return rival ? undefined : only;
  };
  const now = new Map(
    gone.map(([old, own]) => {
      const [stay] = renames.staysAt(renames.fromRoot(old));
      const moved = stay && pathNow(stay);
      return [old, moved ? renames.inProject(moved) : !stay && renames.gap ? byItsFaults(old, own) : undefined];
    }),
  );
  return entries.map((entry) => {
    const file = now.get(entry.file);
    // A fault of a whole file has the file for its subject.
    return file ? { ...entry, file, ...(entry.subject === entry.file && { subject: file }) } : entry;
  });
}
