import type { SkillTraits } from './skill-traits.ts';
import type { Span } from './span.ts';

export interface Skill extends SkillTraits {
  /** The declared name, else the folder's. */
  name: string;
  description: string;
  /** Holds the skill's files; `''` is the project itself. */
  folder: string;
  /** Where each top-level front matter key is written. */
  keySpans: Record<string, Span>;
}
