import type { Project } from '../discover/project.ts';
import type { Vocabulary } from '../model/vocabulary.ts';

export function readVocabulary(project: Project): Vocabulary | undefined {
  void project;
  return undefined;
}
