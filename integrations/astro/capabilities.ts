import { capabilityMatrices } from '../core/views/capabilities/matrices.ts';
import {
  agentsPanel,
  CAPABILITIES_FILE,
  CAPABILITIES_ROUTE,
  capabilitiesPage,
} from '../core/views/capabilities/pages.ts';
import { isSkill, skillsOf } from '../core/views/find-skill.ts';
import { jsonFile, type Output } from './output.ts';

export const capabilities: Output = {
  name: 'capabilities',
  pages({ model }) {
    if (skillsOf(model).length === 0) return [];
    return [
      {
        route: CAPABILITIES_ROUTE,
        title: 'Capabilities',
        description: 'What each agent can do, and how each skill runs on it.',
        parent: '-/skills/',
        wide: true,
        view: 'capabilities',
        data: () => capabilitiesPage(model),
      },
    ];
  },
  files: ({ model }) => [jsonFile(CAPABILITIES_FILE, () => capabilityMatrices(model))],
  panels(document, { model }) {
    if (!isSkill(document)) return [];
    const headings = [{ id: 'sf-agents', text: 'Will it run on my agent?' }];
    return [{ slot: 'after', view: 'skill-agents', headings, data: () => agentsPanel(model, document) }];
  },
};
