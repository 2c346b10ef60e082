import { collectEvidence } from './adapters/evidence/collect.ts';
import { ingestDocuments } from './adapters/ingest.ts';
import { policyOf } from './adapters/policy.ts';
import { readVocabulary } from './adapters/vocabulary.ts';
import { type Cache, NO_CACHE } from './cache.ts';
import { loadPlugins } from './discover/load-code.ts';
import type { Project } from './discover/project.ts';
import { gates } from './gates/index.ts';
import { runGates, type Verdict } from './gates/run.ts';
import { buildModel, type Model } from './model/model.ts';

export interface Analysis extends Verdict {
  model: Model;
}

/** Discovers and adapts, for front ends that need no findings. */
export async function loadModel(project: Project, cache: Cache = NO_CACHE): Promise<Model> {
  const remarkPlugins = await loadPlugins(project, project.config.markdown.remark_plugins);
  // What a plugin does is no part of a cache key.
  const ingested = await ingestDocuments(
    project,
    policyOf(project, remarkPlugins),
    remarkPlugins.length ? NO_CACHE : cache,
  );
  const evidence = await collectEvidence(project, ingested.documents, cache);
  return buildModel(project, { ...ingested, vocabulary: readVocabulary(project), evidence });
}

/** Runs every stage. Each front end calls this, so they all agree. */
export async function analyze(project: Project, cache: Cache = NO_CACHE): Promise<Analysis> {
  const model = await loadModel(project, cache);
  return { model, ...(await runGates(model, gates, cache)) };
}
