import { ancestorsOf, joinPath, nameOf, relativePath } from '../../discover/paths.ts';
import { sectionsOf } from '../../markdown/tree.ts';
import type { DocumentKind } from '../../model/document.ts';
import type { AdapterContext } from '../adapter.ts';
import { documentAdapter, isMarkdown } from '../document-adapter.ts';
import { readMarkdown, resultOf } from '../markdown/read-markdown.ts';
import { applyFields, headerOf } from './header.ts';
import { declaredKindOf, folderNamesOf, isInSkill } from './place.ts';
import { tasksIn } from './requirements/tasks.ts';
import { requirementsOf } from './spec.ts';
import { titleWithin } from './titles.ts';

const KINDS = new Map<string, DocumentKind>([
  ['requirements.md', 'spec'],
  ['bugfix.md', 'spec'],
  ['spec.md', 'spec'],
  ['research.md', 'research'],
]);

/** The folder of the Kiro or Spec Kit feature that a file is part of. */
function featureOf(path: string, context: AdapterContext): string | undefined {
  const names = folderNamesOf(path, context);
  const feature = ancestorsOf(path).findLast((folder, depth) => {
    if (folder === '' || !names.slice(depth + 1, depth + 3).includes('specs')) return false;
    if (names[depth + 1] === 'specs' && names[depth + 2] === '.kiro') return true;
    const has = (name: string): boolean => context.exists(joinPath(folder, name));
    const isWorkedOn = (): boolean => ['plan.md', 'design.md', 'tasks.md'].some(has);
    return has('spec.md') ? /^\d{3}/.test(nameOf(folder)) || isWorkedOn() : has('requirements.md') && isWorkedOn();
  });
  return feature && !isInSkill(path, context) ? feature : undefined;
}

/** Kiro's and Spec Kit's features: a folder with requirements, a design and tasks, whose ids are its own. */
export const feature = documentAdapter({
  id: 'feature',
  confidence: ({ path }, context) => (isMarkdown(path) && featureOf(path, context) ? 0.5 : 0),
  async ingest(source, context) {
    const folder = featureOf(source.path, context) ?? '';
    const part = relativePath(folder, source.path);
    const file = await readMarkdown(source, context, declaredKindOf(source.text) ?? KINDS.get(part) ?? 'page');
    const { document, tree } = file;
    const sections = sectionsOf(tree);
    document.scope = folder;
    applyFields(file, headerOf(file, sections));
    titleWithin(document, nameOf(folder).replace(/^\d+-/, ''));
    if (document.kind === 'spec') document.definitions = requirementsOf(file, sections, context);
    if (part === 'tasks.md') document.tasks = tasksIn(tree);
    return resultOf(file);
  },
});
