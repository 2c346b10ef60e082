import { folderOf, joinPath, nameOf } from '../../discover/paths.ts';
import type { Fault } from '../../model/finding.ts';
import { installableName } from '../../model/skill-name.ts';
import { collapseSpace } from '../../text.ts';
import type { AdapterContext, AdapterResult, Source } from '../adapter.ts';
import { documentAdapter } from '../document-adapter.ts';
import { readMarkdown } from '../markdown/read-markdown.ts';
import { entriesInFile, entriesInHeader, readYamlMap } from './entries.ts';
import { generateSkillMarkdown } from './generate-markdown.ts';
import type { EntryKind } from './labels.ts';
import { normalizeEntries } from './normalize.ts';
import { readTraits } from './traits.ts';
import type { WrittenEntry } from './written-entry.ts';

const COMPANIONS = ['sharp-edges.yaml', 'validations.yaml', 'collaboration.yaml'];
const OWN_KEYS = /^(skill_id|owns|pairs_with|anti_patterns|handoffs|sharp_edges):/m;

/** Spawner's folder of four YAML files. Its document is a SKILL.md generated from them. */
export const spawner = documentAdapter({ id: 'spawner', confidence, ingest });

// Other tools have a skill.yaml too, and a SKILL.md beside it already stands for the folder.
function confidence({ path, text }: Source, { exists }: AdapterContext): number {
  const has = (name: string): boolean => exists(joinPath(folderOf(path), name));
  return nameOf(path) === 'skill.yaml' && !has('SKILL.md') && (COMPANIONS.some(has) || OWN_KEYS.test(text)) ? 1 : 0;
}

async function ingest(source: Source, context: AdapterContext): Promise<AdapterResult> {
  const faults: Fault[] = [];
  const folder = folderOf(source.path);
  const header = readYamlMap(source, 'skill-spec', context, faults);
  const { data, spanOf } = header;
  const isMalformed = faults.length > 0 || undefined;
  const text = (key: string): string | undefined => (typeof data[key] === 'string' && data[key].trim()) || undefined;
  const written = (kind: EntryKind): WrittenEntry[] =>
    entriesInFile(kind, folder, context, faults) ?? entriesInHeader(kind, header, faults) ?? [];

  const idKey = text('id') ? 'id' : 'skill_id';
  const name = installableName(text(idKey) ?? (nameOf(folder) || context.policy.projectName));
  const title = collapseSpace(text('name') ?? name);
  const entries = normalizeEntries(written, faults);
  const { markdown, description, cardSections } = generateSkillMarkdown({ name, title, data, ...entries });
  const { document } = await readMarkdown({ path: source.path, text: markdown }, context, 'skill');
  Object.assign(document, { generated: true, version: text('version') });
  if (Array.isArray(data.tags)) document.tags = data.tags.filter((tag) => typeof tag === 'string');
  document.skill = {
    name,
    description,
    folder,
    keySpans: { name: spanOf([idKey]), description: spanOf(['description']) },
    isMalformed,
    ...entries,
    cardSections,
    ...readTraits({ document, format: 'spawner', folder, data, spanOf }, context, faults),
  };
  return { documents: [document], warnings: faults };
}
