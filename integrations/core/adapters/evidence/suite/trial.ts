import { type Cache, NO_CACHE } from '../../../cache.ts';
import { type Budgets, evidenceSchema } from '../../../config/evidence-settings.ts';
import { memoryFiles } from '../../../discover/memory-files.ts';
import { memoryProject } from '../../../discover/project.ts';
import type { AdapterContext } from '../../adapter.ts';
import { policyOf } from '../../policy.ts';
import { recordingContext } from '../../recording-context.ts';
import { type Outcome, runAdapter } from '../run/run-adapter.ts';
import type { Runner } from '../run/steps.ts';

export type Samples = Record<string, string>;

/** An adapter under test. Each use starts it afresh, so that no check sees another's state. */
export interface Subject {
  start(): Promise<Runner & { end?(): Promise<void> }>;
  samples: Samples;
  options?: Record<string, unknown>;
}

/** Fails a check. */
export class Unmet extends Error {
  override name = 'Unmet';
}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Unmet(otherwise);
}

function settingOf({ options = {} }: Subject, samples: Samples, budgets: Partial<Budgets> = {}) {
  const project = memoryProject(memoryFiles(samples));
  return {
    project,
    policy: { ...policyOf(project), options, budgets: { ...evidenceSchema.parse({}).budgets, ...budgets } },
  };
}

export async function withRunner<Result>(
  subject: Subject,
  use: (runner: Runner, context: AdapterContext) => Promise<Result>,
): Promise<Result> {
  const { project, policy } = settingOf(subject, subject.samples);
  const runner = await subject.start();
  try {
    return await use(runner, recordingContext(project.files, policy).context);
  } finally {
    await runner.end?.();
  }
}

interface Trial {
  samples?: Samples;
  budgets?: Partial<Budgets>;
  cache?: Cache;
  isReversed?: boolean;
}

/** One whole run, through the code that runs adapters for a project. A file that makes the adapter throw fails the check. */
export function trial(
  subject: Subject,
  { samples = subject.samples, budgets, cache = NO_CACHE, isReversed }: Trial = {},
): Promise<Outcome> {
  const { project, policy } = settingOf(subject, samples, budgets);
  const paths = isReversed ? project.files.paths.toReversed() : project.files.paths;
  return withRunner(subject, async (runner) => {
    const outcome = await runAdapter({ runner, inputs: project, paths, policy, cache, configPath: project.configPath });
    const crash = outcome.observed.faults.find(({ code }) => code === 'adapter-failed');
    demand(!crash, `${crash?.file}: ${crash?.message}`);
    return outcome;
  });
}

export function mapSamples(samples: Samples, change: (text: string) => string): Samples {
  return Object.fromEntries(Object.entries(samples).map(([path, text]) => [path, change(text)]));
}
