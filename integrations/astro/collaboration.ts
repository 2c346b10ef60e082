import { drawDiagram } from '../core/render/diagram.ts';
import type { Flowchart } from '../core/views/collaboration/flowchart.ts';
import { collaborationGraph } from '../core/views/collaboration/graph.ts';
import { COLLABORATION_ROUTE, collaborationGroups } from '../core/views/collaboration/groups.ts';
import { neighbourhoodOf } from '../core/views/collaboration/neighbourhood.ts';
import { collaborationOverview, groupPage } from '../core/views/collaboration/overview.ts';
import type { GeneratedPage, Output } from './output.ts';
import { siteIdentity } from '../core/views/page/site-identity.ts';

/** A view's data with its chart as HTML. */
export type Drawn<Data> = Data & { drawing?: string };

async function drawn<Data extends { chart?: Flowchart }>(data: Data, label: string): Promise<Drawn<Data>> {
  return {
    ...data,
    drawing: data.chart && (await drawDiagram({ language: 'mermaid', source: data.chart.source }, { label })),
  };
}

export const collaboration: Output = {
  name: 'collaboration',
  pages({ model }) {
    const { groups } = collaborationGroups(model);
    if (groups.length === 0) return [];
    return [
      {
        route: COLLABORATION_ROUTE,
        title: 'Collaboration',
        description: 'Which skills need, call on and inform each other.',
        parent: '-/skills/',
        wide: true,
        view: 'collaboration',
        data: () => drawn(collaborationOverview(model), siteIdentity(model).title),
      },
      ...groups.map((group): GeneratedPage => ({
        route: group.route,
        title: group.name,
        parent: COLLABORATION_ROUTE,
        wide: true,
        view: 'collaboration-group',
        data: () => drawn(groupPage(model, group), group.name),
      })),
    ];
  },
  panels(document, { model }) {
    const graph = collaborationGraph(model);
    if (!document.skill || graph.edgesAt(graph.nodeOf(document)).length === 0) return [];
    return [
      {
        slot: 'after',
        view: 'skill-collaboration',
        headings: [{ id: 'sf-collaboration', text: 'Collaboration' }],
        data: () => drawn(neighbourhoodOf(model, document), document.title),
      },
    ];
  },
};
