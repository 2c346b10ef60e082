import type { AgentProfile } from '../../config/agent-profiles.ts';
import { INVAR_CONFIG, type InvarConfig } from '../../config/invar.ts';
import type { DEPTHS, EXECUTION_MODES } from '../../config/trait-settings.ts';
import type { Model } from '../../model/model.ts';
import type { Need } from '../../model/skill-traits.ts';
import { type SkillDocument, uniqueNameOf } from '../find-skill.ts';
import { factOf, findAgent } from './agents.ts';
import { fitOf, type Outcome, OUTCOMES, outcomeWithout, supportClause } from './outcome.ts';
import { chooseAgent, type LayeredSettings, readInvarConfig, settingsFor } from './run-settings.ts';

type Mode = (typeof EXECUTION_MODES)[number];
type Depth = (typeof DEPTHS)[number];

export interface ModeOptions {
  agent?: string;
  model?: string;
  noSubagent?: boolean;
  depth?: Depth;
  /** The size of the change that the skill works on, for the isolation threshold. */
  lines?: number;
  functions?: number;
  /** Read for `INVAR_FORCE_DEGRADED` and `INVAR_AGENT_TYPE`. */
  env?: Record<string, string | undefined>;
}

interface Decision {
  /** `auto` is left only for a skill that has no use for a subagent. */
  mode: Mode;
  outcome: Outcome;
  depth?: Depth;
  reasons: string[];
}

export interface ModeResult extends Decision {
  version: 1;
  skill: string;
  agent: string;
  agentSource: string;
  model: string;
  modelSource: string;
  /** What to tell the user before the skill starts. */
  warning: string | null;
}

/** A change of more functions than this is worth a subagent, however few its lines. */
const MOST_FUNCTIONS = 3;

/** How a skill runs here and now, with which model, and why. */
export function resolveMode(model: Model, document: SkillDocument, options: ModeOptions = {}): ModeResult {
  const invar = readInvarConfig(model.project);
  const agent = chooseAgent(model.project, { flag: options.agent, variable: options.env?.INVAR_AGENT_TYPE }, invar);
  const settings = settingsFor(model, document, invar);
  const { needs } = document.skill;
  const isInvarsAgent = invar?.agent.type
    ? findAgent(model.project, invar.agent.type).id === agent.value.id
    : !options.agent || invar?.agent.task_tool_available === false;
  const subagents = subagentsOn(agent.value, isInvarsAgent ? invar : undefined);
  const decision = decide(
    needs.find(({ capability }) => capability === 'subagents'),
    subagents,
    settings,
    options,
  );

  const others = fitOf(
    needs.filter(({ capability }) => capability !== 'subagents'),
    agent.value,
  );
  if (others.outcome !== 'full' && decision.mode !== 'disabled') {
    decision.reasons.push(others.reason);
    if (OUTCOMES.indexOf(others.outcome) > OUTCOMES.indexOf(decision.outcome)) decision.outcome = others.outcome;
    if (others.outcome === 'unavailable') decision.mode = 'disabled';
  }

  const skill = uniqueNameOf(model, document);
  const mayFallShort = ['degraded', 'unknown'].includes(decision.outcome);
  const skip = settings.get('skip_degraded_warning');
  if (mayFallShort && skip?.value) decision.reasons.push(`The warning is skipped by ${skip.source}.`);
  const shortfall =
    decision.mode === 'degraded'
      ? 'runs without an isolated context, so earlier work may bias it'
      : 'may lack part of what it uses';
  const chosen = options.model ? { value: options.model, source: '--model' } : settings.get('subagent_model');
  return {
    version: 1,
    skill,
    agent: agent.value.id,
    agentSource: agent.source,
    ...decision,
    model: chosen?.value ?? 'inherit',
    modelSource: chosen?.source ?? 'the default',
    warning: mayFallShort && !skip?.value ? `${skill} ${shortfall}.` : null,
  };
}

interface Availability {
  isAvailable: boolean;
  reason: string;
}

function subagentsOn(agent: AgentProfile, invar?: InvarConfig): Availability {
  const stated = invar?.agent.task_tool_available;
  if (stated !== undefined)
    return { isAvailable: stated, reason: `${INVAR_CONFIG} sets task_tool_available to ${stated}.` };
  const { support } = factOf(agent, 'subagents');
  const caution = support === 'unknown' ? ', so none are assumed' : '';
  return { isAvailable: support === 'yes', reason: `${supportClause(agent, 'subagents')}${caution}.` };
}

function decide(
  need: Need | undefined,
  subagents: Availability,
  settings: LayeredSettings,
  options: ModeOptions,
): Decision {
  const configured = settings.get('execution_mode');
  const setting = `The execution mode is "${configured?.value}" in ${configured?.source}.`;
  if (configured?.value === 'disabled') return { mode: 'disabled', outcome: 'unavailable', reasons: [setting] };

  const asked = options.depth ? { value: options.depth, source: '--depth' } : settings.get('default_mode');
  const depth = asked?.value ?? (need?.fallback === 'downgrade' ? 'deep' : undefined);
  const forced = forcedBy(options) ?? (configured?.value === 'degraded' ? setting : undefined);
  if (configured?.value === 'isolated' && !forced) {
    const reasons = [setting, subagents.reason];
    return subagents.isAvailable
      ? { mode: 'isolated', outcome: 'full', depth, reasons }
      : { mode: 'disabled', outcome: 'unavailable', reasons };
  }
  if (!need && !settings.isSingledOut && !options.depth) {
    const reason = 'The skill shows no need for a subagent.';
    return { mode: forced ? 'degraded' : 'auto', outcome: 'full', reasons: forced ? [forced, reason] : [reason] };
  }

  const enough =
    asked && depth !== 'deep'
      ? `The depth is "${depth}" by ${asked.source}, which needs no subagent.`
      : underThreshold(settings, options);
  if (enough) return { mode: 'degraded', outcome: 'full', depth, reasons: [enough] };
  if (!forced && subagents.isAvailable)
    return { mode: 'isolated', outcome: 'full', depth, reasons: [subagents.reason] };

  const cause = forced ?? subagents.reason;
  const outcome = outcomeWithout({
    level: need?.level ?? 'recommended',
    fallback: depth && need?.fallback !== 'none' ? 'downgrade' : need?.fallback,
  });
  if (outcome === 'downgraded') {
    return {
      mode: 'degraded',
      outcome,
      depth: 'standard',
      reasons: [cause, 'The depth drops from deep to standard, without a warning.'],
    };
  }
  if (outcome === 'degraded') return { mode: 'degraded', outcome, reasons: [cause] };
  return { mode: 'disabled', outcome, reasons: [cause, 'The skill needs subagents and has no fallback.'] };
}

function forcedBy({ noSubagent, env }: ModeOptions): string | undefined {
  if (noSubagent) return '--no-subagent is given.';
  return /^(|0|false|no|off)$/i.test(env?.INVAR_FORCE_DEGRADED ?? '') ? undefined : 'INVAR_FORCE_DEGRADED is set.';
}

function underThreshold(settings: LayeredSettings, { lines, functions = 0 }: ModeOptions): string | undefined {
  const threshold = settings.get('isolation_threshold');
  if (!threshold || lines === undefined || lines > threshold.value || functions > MOST_FUNCTIONS) return undefined;
  return `The change is within the isolation threshold of ${threshold.value} lines, set by ${threshold.source}.`;
}
