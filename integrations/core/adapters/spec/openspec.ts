import { joinPath, stemOf } from '../../discover/paths.ts';
import { sectionsOf } from '../../markdown/tree.ts';
import { readDay } from '../../model/day.ts';
import type { AdapterContext } from '../adapter.ts';
import { documentAdapter, isMarkdown } from '../document-adapter.ts';
import { type MarkdownFile, readMarkdown, resultOf } from '../markdown/read-markdown.ts';
import { identifiedRequirements } from './requirements/identified.ts';
import { changedRequirements, namedRequirements } from './requirements/named.ts';
import { tasksIn } from './requirements/tasks.ts';
import { titleWithin } from './titles.ts';

interface Place {
  /** The `openspec` folder. */
  root: string;
  capability?: string;
  change?: { folder: string; name: string; archived: boolean };
}

const CHANGE = /^(changes\/(archive\/)?([^/]+))\/(.+)$/;
const SPEC = /^specs\/(.+)\/spec\.md$/;

function placeOf(path: string, { policy }: AdapterContext): Place | undefined {
  const nested = /^((?:.*?\/)?\.?openspec)\/((?:specs|changes)\/.+)$/.exec(path);
  const [, root = '', inside = /^\.?openspec$/i.test(policy.projectName) ? path : ''] = nested ?? [];
  const [, folder, archive, name, rest = inside] = CHANGE.exec(inside) ?? [];
  const capability = SPEC.exec(rest)?.[1];
  if (!folder || !name) return capability ? { root, capability } : undefined;
  if (name === 'archive') return undefined;
  return { root, capability, change: { folder: joinPath(root, folder), name, archived: archive !== undefined } };
}

/** OpenSpec's specs in force, its open changes and its archive. */
export const openSpec = documentAdapter({
  id: 'openspec',
  confidence: ({ path }, context) => (isMarkdown(path) && placeOf(path, context) ? 0.7 : 0),
  async ingest(source, context) {
    const place = placeOf(source.path, context);
    const file = await readMarkdown(source, context, place?.change ? 'change' : 'spec');
    if (place) readPart(file, place, context);
    return resultOf(file);
  },
});

function readPart(file: MarkdownFile, { root, capability, change }: Place, { policy }: AdapterContext): void {
  const { document, tree } = file;
  const sections = sectionsOf(tree);
  document.scope = root;
  if (!change) {
    titleWithin(document, capability ?? '', '');
    const named = namedRequirements(sections, capability ?? '');
    document.definitions = named.length ? named : identifiedRequirements(tree, sections, policy.requirementPrefixes);
    return;
  }
  const [, day = '', name = change.name] = /^(\d{4}-\d\d-\d\d)-(.+)/.exec(change.name) ?? [];
  document.date ??= readDay(day).day;
  titleWithin(document, name, capability);
  if (stemOf(document.path) === 'tasks') document.tasks = tasksIn(tree);
  if (!capability) return;
  // Its heading is often that of the spec in force, from which a list of pages has to tell it apart.
  if (document.title === document.titleHeading?.text) document.title += ` (${name})`;
  document.definitions = changedRequirements(file, sections, capability, {
    change: change.folder,
    basePath: joinPath(root, 'specs', capability, 'spec.md'),
    standing: change.archived ? 'archived' : 'proposed',
  });
}
