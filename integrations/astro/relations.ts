import { GENERATED } from '../core/model/routes.ts';
import { drawDiagram } from '../core/render/diagram.ts';
import { inventoryOf } from '../core/views/inventory.ts';
import { jsonLdGraphOf, jsonLdOf } from '../core/views/relations/json-ld.ts';
import { relationsPanelOf } from '../core/views/relations/panel.ts';
import { type Cluster, type RelationMap, relationMapOf } from '../core/views/relations/site-map.ts';
import { jsonFile, type Output } from './output.ts';

export type DrawnRelationMap = RelationMap & { drawings: (Cluster & { html: string })[] };

const ROUTE = `${GENERATED}relations/`;
const GRAPH_FILE = 'relations.jsonld';

export const relations: Output = {
  name: 'relations',
  jsonLd: (document, { model }) => jsonLdOf(model, document),
  files: ({ model }) => [
    jsonFile(GRAPH_FILE, () => jsonLdGraphOf(model)),
    jsonFile('inventory.json', () => inventoryOf(model)),
  ],
  pages({ model }) {
    if (model.graph.edges.length === 0) return [];
    const data = (): Promise<DrawnRelationMap> => drawn(relationMapOf(model, GRAPH_FILE));
    const description = 'How the documents depend on, extend and replace one another.';
    return [{ route: ROUTE, title: 'Relations', description, menu: 55, view: 'relation-map', data }];
  },
  panels(document, { model }) {
    const data = relationsPanelOf(model, document, ROUTE);
    const headings = [
      ...(data.groups.length ? [{ id: 'sf-relations', text: 'Relations' }] : []),
      ...(data.backlinks.count ? [{ id: 'sf-backlinks', text: 'Linked from' }] : []),
    ];
    return headings.length ? [{ slot: 'after', view: 'relations-panel', headings, data: () => data }] : [];
  },
};

async function drawn(map: RelationMap): Promise<DrawnRelationMap> {
  const drawings = map.clusters.map(async (cluster) => ({
    ...cluster,
    html: await drawDiagram({ language: 'mermaid', source: cluster.mermaid }, { label: cluster.title }),
  }));
  return { ...map, drawings: await Promise.all(drawings) };
}
