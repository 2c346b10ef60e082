import type { KeyPath } from '../../config/yaml.ts';
import type { Document } from '../../model/document.ts';
import type { Fault } from '../../model/finding.ts';
import type { SkillTraits } from '../../model/skill-traits.ts';
import type { Span } from '../../model/span.ts';
import type { AdapterContext } from '../adapter.ts';

export interface SkillSource {
  /** The skill's document: a SKILL.md, or the one generated for a Spawner folder's skill.yaml. */
  document: Document;
  format: 'skill-md' | 'spawner';
  folder: string;
  /** The front matter, or the whole of skill.yaml. */
  data: Record<string, unknown>;
  /** Where a key of `data` is written in the file at `document.path`. */
  spanOf(path: KeyPath, part?: 'key' | 'value'): Span;
}

export function readTraits(source: SkillSource, context: AdapterContext, faults: Fault[]): SkillTraits {
  void [source, context, faults];
  return { references: [], needs: [], pinnedModels: [] };
}
