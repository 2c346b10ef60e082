import { isRecord } from '../../collections.ts';
import { folderOf, nameOf } from '../../discover/paths.ts';
import { findFrontMatter } from '../../markdown/front-matter.ts';
import type { Fault } from '../../model/finding.ts';
import type { CardSection } from '../../model/skill.ts';
import { collapseSpace } from '../../text.ts';
import type { AdapterContext, AdapterResult, Source } from '../adapter.ts';
import { documentAdapter } from '../document-adapter.ts';
import { readMarkdown, resultOf } from '../markdown/read-markdown.ts';
import { entriesInFile, entriesInHeader } from './entries.ts';
import type { EntryKind } from './labels.ts';
import { normalizeEntries } from './normalize.ts';
import { readSections } from './sections.ts';
import { readTraits } from './traits.ts';
import type { WrittenEntry } from './written-entry.ts';

/** A folder with a SKILL.md, as the Agent Skills specification has it. */
export const skillMarkdown = documentAdapter({ id: 'skill', confidence, ingest });

function confidence({ path, text }: Source): number {
  const name = nameOf(path);
  if (name === 'SKILL.md') return 1;
  // In any other case it may be a page about skills.
  const header = name.toLowerCase() === 'skill.md' ? text.slice(0, findFrontMatter(text)?.span.end ?? 0) : '';
  return /^name:/m.test(header) ? 0.95 : 0;
}

async function ingest(source: Source, context: AdapterContext): Promise<AdapterResult> {
  const file = await readMarkdown(source, context, 'skill');
  const { document, tree, frontMatter } = file;
  const { data, spanOf } = frontMatter;
  if (isRecord(data.metadata) && String(data.metadata.internal) === 'true')
    return { unknowns: [{ path: source.path, reason: 'internal skills' }] };

  // Keys that mean something in a spec, such as `requires`, are a vendor's own in a skill.
  const faults = file.faults.flatMap((fault) => (fault.code === 'front-matter-invalid' ? [asSkillFault(fault)] : []));
  document.relations = document.relations.filter(({ target }) => /\.md(#|$)|^ADR\b/i.test(target));

  const folder = folderOf(source.path);
  const cardSections: CardSection[] = [];
  const written = (kind: EntryKind): WrittenEntry[] => {
    const declared = entriesInHeader(kind, { file: source.path, data, spanOf }, faults);
    if (declared) return declared;
    const { entries, sections } = readSections(kind, tree, source);
    cardSections.push(...sections);
    return entries.length ? entries : (entriesInFile(kind, folder, context, faults) ?? []);
  };
  const name =
    (typeof data.name === 'string' && collapseSpace(data.name)) || nameOf(folder) || context.policy.projectName;
  if (!document.titleHeading && typeof data.title !== 'string') document.title = name;
  document.skill = {
    name,
    description: typeof data.description === 'string' ? data.description.trim() : '',
    folder,
    keySpans: Object.fromEntries(Object.keys(data).map((key) => [key, spanOf([key])])),
    isMalformed: frontMatter.error && true,
    ...normalizeEntries(written, faults),
    cardSections,
    ...readTraits({ document, format: 'skill-md', folder, data, spanOf }, context, faults),
  };
  return resultOf({ ...file, faults });
}

function asSkillFault(fault: Fault): Fault {
  return { ...fault, gate: 'skill-spec', message: `${fault.message} Installers drop such a skill without a word.` };
}
