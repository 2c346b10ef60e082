import { catalogueParts, requirementCatalogue } from '../core/views/requirements/catalogue.ts';
import { changesTo, compare, proposalsOn } from '../core/views/requirements/comparison.ts';
import { taskProgress } from '../core/views/requirements/progress.ts';
import type { Output, Panel } from './output.ts';

/** The requirements index, and each open change beside the spec in force. */
export const requirements: Output = {
  name: 'requirements',
  pages: ({ model }) =>
    catalogueParts(model).map((part, _, [first]) => ({
      route: part.route,
      title: 'Requirements',
      ...(part === first ? { menu: 20 } : { title: `Requirements (${part.number})`, parent: first?.route }),
      view: 'requirement-catalogue',
      data: () => requirementCatalogue(model, part),
    })),
  panels(document, { model }) {
    const [changes, proposals, panels] = [changesTo(document, model), proposalsOn(document, model), [] as Panel[]];
    if (changes.length) panels.push({ slot: 'before', view: 'open-changes', data: () => changes });
    if (document.tasks.length)
      panels.push({ slot: 'before', view: 'task-progress', data: () => taskProgress(document.tasks) });
    if (proposals.length) {
      panels.push({
        slot: 'after',
        view: 'delta-comparison',
        headings: [{ id: 'sf-deltas', text: 'Compared with the spec in force' }],
        data: () => proposals.map((proposal) => compare(proposal, model)),
      });
    }
    return panels;
  },
};
