import { groupBy } from '../../core/collections.ts';
import type { Observing } from '../../core/feature.ts';
import { policyOf } from '../../core/formats/policy.ts';
import type { Definition } from '../../core/model/definition.ts';
import { type Defined, type Ids, indexIds } from '../../core/model/ids.ts';
import { isProse } from '../../core/syntax/index.ts';
import { idsCitedBy, subjectResolver } from '../requirements/index.ts';
import { intent } from './built-in/intent.ts';
import type { Adapter } from './contract/adapter.ts';
import type { Evidence, EvidenceSet } from './evidence.ts';
import { findInputs } from './find-inputs.ts';
import { formerWordingsOf } from './history/former-wordings.ts';
import { readHistory, unreadHistory } from './history/history.ts';
import { pastOf } from './history/past.ts';
import { markStaleResults } from './history/stale-results.ts';
import { externalLookup, schemaLookup, sharedRequirements } from './lookups.ts';
import { checkedAgainstVersion } from './marker-versions.ts';
import { disagreementsOn, merge } from './merge.ts';
import { isQuotation, placeQuotations } from './quotations/quotations.ts';
import { OF_QUOTING_TEST, quotingTestsIn, resultAdder } from './quotations/test-results.ts';
import { type Outcome, runAdapter, type SharedJob } from './run/run-adapter.ts';
import { inProcess } from './run/steps.ts';
import type { EvidenceSettings } from './settings.ts';
import { checkedAgainstSource } from './test-sources.ts';
import { runThirdParties } from './third-party.ts';

interface Request extends Observing {
  settings: EvidenceSettings;
}

/** The adapter behind each key of the config. Each loads only if its key is set. */
export const BUILT_IN = {
  source: async () => (await import('./built-in/source.ts')).source,
  junit: async () => (await import('./built-in/junit.ts')).junit,
  events: async () => (await import('./built-in/event-log.ts')).eventLog,
  schemas: async () => (await import('./built-in/api-schema.ts')).apiSchema,
  packages: async () => (await import('./built-in/package-manifest.ts')).packageManifest,
  sarif: async () => (await import('./built-in/sarif.ts')).sarif,
  observations: async () => (await import('./built-in/observation.ts')).observation,
  inventories: async () => (await import('./built-in/inventory.ts')).inventory,
} satisfies Partial<Record<keyof EvidenceSettings, () => Promise<Adapter>>>;

const STATES_INTENT = new Set(['spec', 'change', 'adr']);

export async function gatherEvidence(request: Request): Promise<EvidenceSet> {
  const { project, documents, cache, settings } = request;
  const ids = indexIds(documents);
  const byPath = new Map(documents.map((document) => [document.path, document]));
  const policy = policyOf(project);
  const job: SharedJob = {
    inputs: project,
    cache,
    configPath: project.configPath,
    policy: { ...policy, budgets: settings.budgets, requirementPrefixes: prefixesOf(ids, policy.requirementPrefixes) },
  };
  const isDocument = (path: string): boolean => byPath.has(path) || isProse(path);

  const stated = documents
    .filter(({ kind, generated }) => STATES_INTENT.has(kind) && !generated)
    .map(({ path }) => path);
  const history = await readHistory(project, job);
  const ofGit = history?.outcome ?? unreadHistory(project);
  const outcomes = [
    await runAdapter({ ...job, runner: inProcess(intent), paths: stated, documents: byPath }),
    ...(await runBuiltIn(request, job, isDocument)),
    ...(ofGit ? [ofGit] : []),
  ];
  outcomes.push(...(await runThirdParties(project, settings, job, new Set(outcomes.map(({ run }) => run.id)))));

  const merged = merge(
    outcomes.map(({ observed }) => observed),
    isDocument,
  );
  const withResults = resultAdder(merged.evidence);
  merged.evidence = checkedAgainstSource(
    merged.evidence
      .filter(({ method }) => method !== OF_QUOTING_TEST)
      .flatMap((item) => idsCitedBy(ids, item.subject).map((subject) => ({ ...item, subject }))),
  );
  const externalOf = externalLookup(merged.objects, settings, project);
  const resolve = subjectResolver(ids);
  const bySubject = groupBy(
    merged.evidence.filter((item) => !isQuotation(item)),
    (item): Defined | undefined => {
      const [only, another] = resolve(item.subject, item.locator.path);
      return another ? undefined : only;
    },
  );
  const cited = [...bySubject].filter((entry): entry is [Defined, Evidence[]] => entry[0] !== undefined);
  const about = new Map<Definition, Evidence[]>(
    cited.map(([defined, evidence]) => [defined.definition, checkedAgainstVersion(defined, evidence)]),
  );
  const quoted = placeQuotations(merged.evidence.filter(isQuotation), byPath, project);
  for (const [definition, evidence] of quoted.ofRequirements)
    about.set(definition, [...(about.get(definition) ?? []), ...withResults(evidence)]);
  const aboutStatements = new Map(
    Array.from(quoted.ofStatements, ([statement, quotations]) => [statement, withResults(quotations)]),
  );
  const past = history && pastOf(history, request);
  const subjects = [
    ...ids.all.map((defined) => ({ defined, evidence: about.get(defined.definition) ?? [] })),
    ...Array.from(aboutStatements.values(), (evidence) => ({ evidence })),
  ];
  const sources = merged.artifacts.flatMap(({ type, path }) => (type === 'source_file' ? path : []));
  // A project in memory has no past to be older than.
  const late = await markStaleResults(project.dir ? subjects : [], sources, past, project);
  return {
    ...merged,
    unknowns: [...merged.unknowns, ...quoted.unknowns, ...late.unknowns],
    faults: [...merged.faults, ...late.faults],
    undated: late.undated,
    runs: outcomes.map(({ run }) => run),
    revision: history?.revision,
    conflicts: [
      ...merged.conflicts,
      ...sharedRequirements(merged.objects, ids),
      ...cited.flatMap(([{ definition }, evidence]) => disagreementsOn(definition.id, evidence)),
    ],
    about,
    aboutStatements,
    quotedPaths: quoted.paths,
    misquotations: quoted.misquotations,
    unresolved: (bySubject.get(undefined) ?? []).filter(({ subject }) => !externalOf(subject.split('/').at(-1) ?? '')),
    historyGap: ofGit?.observed.unknowns[0]?.reason,
    formerWordings: past ? await formerWordingsOf(cited, past, request) : new Map(),
    externalOf,
    schemaTargetOf: schemaLookup(merged.objects),
  };
}

// A folio page may define a requirement under any prefix.
function prefixesOf({ all }: Ids, configured: string[]): string[] {
  const defined = all.flatMap(({ definition: { class: kind, id } }) =>
    kind === 'requirement' ? (/^[A-Z][A-Z\d]*(?=-)/.exec(id) ?? []) : [],
  );
  return [...new Set([...configured, ...defined])].sort();
}

async function runBuiltIn(
  { project, settings }: Request,
  job: SharedJob,
  isDocument: (path: string) => boolean,
): Promise<Outcome[]> {
  const jobs = new Map<keyof typeof BUILT_IN, { paths: string[]; missing: string[] }>();
  const reports = new Set<string>();
  // The sources come last, so that a glob such as `**` takes in no file that another adapter reads.
  for (const key of (Object.keys(BUILT_IN) as (keyof typeof BUILT_IN)[]).reverse()) {
    const globs = settings[key].map((entry) => (typeof entry === 'string' ? entry : entry.file));
    if (globs.length === 0) continue;
    const isSource = key === 'source';
    const found = findInputs(project, globs, { evenIgnored: !['source', 'schemas', 'packages'].includes(key) });
    const paths = found.paths.filter(
      (path) => !isSource || !(isDocument(path) || reports.has(path) || path === project.configPath),
    );
    for (const path of paths) reports.add(path);
    jobs.set(key, { paths, missing: found.missing });
  }
  const outcomes: Outcome[] = [];
  // They run first, since they name the tests whose results are wanted.
  for (const [key, inputs] of [...jobs].reverse()) {
    const quotingTests =
      key === 'junit' ? quotingTestsIn(outcomes.flatMap(({ observed }) => observed.evidence)) : undefined;
    const [runner, policy] = [inProcess(await BUILT_IN[key]()), { ...job.policy, quotingTests }];
    outcomes.push(await runAdapter({ ...job, ...inputs, runner, policy, expectsAll: key !== 'source' }));
  }
  return outcomes;
}
