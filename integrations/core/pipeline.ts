import { type Cache, NO_CACHE } from './cache.ts';
import { groupBy, memoize } from './collections.ts';
import { type ConfigSchema, configSchemaOf } from './config/schema.ts';
import type { Files } from './discover/files.ts';
import { loadPlugins } from './discover/load-code.ts';
import { type Project, projectInMemory, projectOnDisk, type ProjectOptions } from './discover/project.ts';
import type { Feature } from './feature.ts';
import type { Format } from './formats/format.ts';
import { ingestDocuments, type Meanwhile } from './formats/ingest.ts';
import { policyOf } from './formats/policy.ts';
import { registerEnricher } from './formats/read-document.ts';
import type { Reader } from './formats/read-file.ts';
import { startThreads, threadCount, type Threads } from './formats/threads.ts';
import { type Gate, gateFor } from './gates/gate.ts';
import { levelsOf } from './gates/levels.ts';
import { type Analysis, runGates } from './gates/run.ts';
import { standingsOf } from './model/audience.ts';
import { registerKinds } from './model/kinds.ts';
import { buildModel, linkFollower, type Model, type Observations } from './model/model.ts';
import type { ProjectPath } from './places.ts';
import type { Output } from './site/output.ts';
import { registerDialects } from './syntax/dialects/registry.ts';
import { registerSyntaxes } from './syntax/index.ts';
import type { KeptTrees } from './syntax/safe-trees.ts';

/** The stages, bound to a list of features. Each front end calls these, so they all agree. */
export interface Pipeline {
  configSchema: ConfigSchema;
  formats: readonly Format[];
  gates: readonly Gate[];
  openProject(options: ProjectOptions): Project;
  memoryProject(files: Files, options?: ProjectOptions): Project;
  /** For front ends that need no findings. */
  loadModel(project: Project, cache?: Cache): Promise<Model>;
  /** `trees` takes what spares a build parsing each document again. */
  analyze(project: Project, cache?: Cache, trees?: KeptTrees): Promise<Analysis>;
  /** The model of all that is published. Whatever leaves the machine, or goes to an agent, is made from this one. */
  publishedModel(model: Model): Promise<Model>;
  loadOutputs(): Promise<Output[]>;
  /** All that a reading thread does. */
  readerOnThread(options: ProjectOptions): Omit<Reader, 'policy'>;
}

/** `threadScript` is the file that calls `readerOnThread`. */
export function pipelineOf(staged: readonly Feature[], threadScript: string): Pipeline {
  const features = staged.map(({ settings, discovering, reading, modelling, checking, showing }) => {
    return { settings, ...discovering, ...reading, ...modelling, ...checking, ...showing };
  });
  const gates = features.flatMap(({ gates = [] }) => gates);
  const formats = features.flatMap(({ formats = [] }) => formats);
  const gateIds = gates.map(({ id }) => id);
  const configSchema = configSchemaOf(
    gateIds,
    features.map(({ settings = {} }) => settings),
  );

  const opening = {
    schema: configSchema,
    rules: features.flatMap(({ rule }) => rule ?? []),
    policies: features.flatMap((feature) => feature.policyOf ?? []),
  };
  for (const { syntaxes = [], dialects = {}, kinds = [], enrich } of features) {
    registerSyntaxes(syntaxes);
    registerDialects(dialects);
    registerKinds(kinds);
    if (enrich) registerEnricher(enrich);
  }

  const mounted = (opened: Project): Project => features.reduce((grown, { mount }) => mount?.(grown) ?? grown, opened);
  // A thread opens the project for itself, so it cannot help with one whose files or config were replaced.
  const asOnDisk = new WeakSet<Project>();

  async function loadModel(opened: Project, cache = NO_CACHE, { onRead, trees }: Meanwhile = {}): Promise<Model> {
    const project = mounted({ ...opened, cache });
    const plugins = await loadPlugins(project, project.config.markdown.remark_plugins);
    // What a plugin does is no part of a cache key.
    const usable = plugins.length ? NO_CACHE : cache;
    const threadsFor = (unread: readonly ProjectPath[]): Threads | undefined =>
      asOnDisk.has(opened) && plugins.length === 0
        ? startThreads(threadScript, project, threadCount(project, unread))
        : undefined;
    const meanwhile = { startThreads: threadsFor, onRead, trees: plugins.length ? undefined : trees };
    const read = await ingestDocuments(project, formats, policyOf(project, plugins), usable, features, meanwhile);
    for (const { revise } of features) {
      const { documents } = read;
      if (revise)
        read.documents = await revise({ project, documents, linkedFrom: linkFollower(project, documents, features) });
    }
    return observed(project, read);
  }

  async function observed(project: Project, read: Observations): Promise<Model> {
    const { documents, unlisted = [] } = read;
    for (const { observe } of features) {
      const { faults = [], ...fields } =
        (await observe?.({ project, documents, unlisted, formats, cache: project.cache ?? NO_CACHE })) ?? {};
      Object.assign(read, fields, { faults: [...read.faults, ...faults] });
    }
    const faults = read.faults.map((fault) => {
      const gate = gateFor(gates, fault)?.id;
      if (!gate) throw new Error(`No gate has the code "${fault.code}", so nothing would report: ${fault.message}`);
      return { ...fault, gate };
    });
    return buildModel(project, { ...read, faults }, features);
  }

  // It is observed anew from the public documents alone, so that no feature can know of another.
  async function publishedModel(model: Model): Promise<Model> {
    const { project } = model;
    const standings = standingsOf(model);
    const by = groupBy(model.documents, ({ path }) => standings.get(path)?.visibility);
    const shown = by.get('public') ?? [];
    if (shown.length === model.documents.length) return model;
    const held = (by.get('withheld') ?? []).map(({ path }) => ({
      path,
      reason: standings.get(path)?.ruling?.group ?? '',
    }));
    return observed(project, {
      documents: features.reduce((documents, { narrow }) => narrow?.(project, documents) ?? documents, shown),
      unlisted: by.get('unlisted'),
      leftOut: [...model.leftOut, ...held],
      faults: model.faults,
    });
  }

  return {
    configSchema,
    formats,
    gates,
    openProject(options) {
      const project = projectOnDisk(opening, options);
      asOnDisk.add(project);
      return project;
    },
    readerOnThread: (options) => ({ project: mounted(projectOnDisk(opening, options)), formats }),
    memoryProject: (files, options) => projectInMemory(opening, files, options),
    loadModel,
    publishedModel: memoize(publishedModel),
    async analyze(project, cache = NO_CACHE, trees) {
      const levels = levelsOf(project);
      const onRead: Meanwhile['onRead'] = (document) => {
        for (const { id, prepareFor } of gates)
          if (prepareFor && levels.at(id, document.path) !== 'off') prepareFor(document, project);
      };
      const model = await loadModel(project, cache, { onRead, trees });
      return { model, ...(await runGates(model, gates, cache)) };
    },
    loadOutputs: async () =>
      (await Promise.all(features.map(({ outputs }) => outputs?.()))).flatMap((module) => module?.outputs ?? []),
  };
}
