import { readText } from '../discover/files.ts';
import type { Project } from '../discover/project.ts';
import type { LeftOut } from '../discover/select.ts';
import type { Document } from './document.ts';
import type { EvidenceSet } from './evidence.ts';
import type { Fault, GateId } from './finding.ts';
import { buildGraph, type Graph } from './graph.ts';
import { type Ids, indexIds } from './ids.ts';
import { type LinkResolver, linkResolver } from './links.ts';
import { assignRoutes, type Routes, siteAddress } from './routes.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Observations {
  /** In path order. */
  documents: readonly Document[];
  faults: readonly Fault[];
  leftOut: readonly LeftOut[];
  vocabulary?: Vocabulary;
  evidence?: EvidenceSet;
}

/** Everything known about a project at one moment. It never changes; an edit gives a new model. */
export interface Model extends Omit<Observations, 'faults'> {
  project: Project;
  byPath: ReadonlyMap<string, Document>;
  routes: Routes;
  ids: Ids;
  graph: Graph;
  resolveLink: LinkResolver;
  /** What the adapters could not read, for the gate that reports it. */
  faultsOf(gate: GateId): Fault[];
  /** The text that spans in a file point into. */
  textOf(file: string): string;
}

export function buildModel(project: Project, { faults, ...observed }: Observations): Model {
  const { documents, vocabulary, evidence } = observed;
  const byPath = new Map(documents.map((document) => [document.path, document]));
  const routes = assignRoutes(documents, siteAddress(project.options, project.config.base_url));
  const ids = indexIds(documents);
  const resolveLink = linkResolver(project, byPath, routes);
  const allFaults = [...faults, ...(vocabulary?.faults ?? []), ...(evidence?.faults ?? [])];
  return {
    ...observed,
    project,
    byPath,
    routes,
    ids,
    resolveLink,
    graph: buildGraph(documents, ids, resolveLink),
    faultsOf: (gate) => allFaults.filter((fault) => fault.gate === gate),
    textOf(file) {
      const document = byPath.get(file);
      if (document && !document.generated) return document.text;
      const fits = (project.files.stat(file)?.size ?? 0) <= project.config.limits.file_bytes;
      return (fits && readText(project.files, file)) || '';
    },
  };
}
