import type { Recipe, State } from '@bayesgym/core';
import { type AgentEntry, type EnvEntry, type Experiment, hasLength, labelOf } from './experiment.js';
import { isPoints } from './sweeps/variants.js';

export interface Overrides {
  readonly envs?: readonly EnvEntry[];
  /** One whose label the experiment already has selects that entry, with its settings. */
  readonly agents?: readonly AgentEntry[];
  /** For every environment. */
  readonly wrappers?: readonly Recipe[];
  /** For every agent. */
  readonly encoder?: Recipe;
  readonly exploration?: Recipe;
  readonly episodes?: number;
  readonly steps?: number;
  readonly seeds?: number;
  readonly firstSeed?: number;
}

/** The start of an experiment that is given entirely by overrides. */
export const blankExperiment: Experiment = {
  id: 'run',
  title: 'Comparison of agents',
  envs: [],
  agents: [],
  seeds: 20,
  firstSeed: 1,
  measure: 'return',
};

/** A changed copy. What the original says of its own set-up, such as a paper's figures, goes once it no longer applies. */
export function withOverrides(base: Experiment, overrides: Overrides): Experiment {
  const { encoder, exploration, episodes, steps, seeds = base.seeds, firstSeed = base.firstSeed } = overrides;
  const parts = { ...(encoder && { encoder }), ...(exploration && { exploration }) };
  const hasParts = Boolean(encoder || exploration);
  const chosenEnvs = select(base.envs, overrides.envs).map((env) => wrapped(env, overrides.wrappers));
  const envs = chosenEnvs
    .map((env) => (hasLength(overrides) ? withoutLength(env) : env))
    .map((env) => (overrides.seeds === undefined ? env : { ...env, seeds: undefined }));
  const agents = select(base.agents, overrides.agents);
  const length = hasLength(overrides) ? { episodes, steps } : {};
  const changed = { ...base, ...length, envs, agents, seeds, firstSeed };
  const baseEnvs = new Set(base.envs);
  if (!hasParts && chosenEnvs.every((env) => baseEnvs.has(env))) {
    const namesAgents = base.figures?.some((figure) => 'agents' in figure || figure.kind === 'sweep');
    return overrides.agents && namesAgents ? { ...changed, figures: undefined } : changed;
  }
  return {
    ...changed,
    envs: hasParts ? envs.map((env) => withoutPublished(env, parts)) : envs,
    agents: agents.map((agent) => withParts(agent, parts)),
    encoders: encoder ? undefined : base.encoders,
    figures: undefined,
    notes: undefined,
  };
}

/** A part that is given takes the place of any sweep of it, or of its options. */
function withParts({ id, label, options, sweep }: AgentEntry, parts: State): AgentEntry {
  const rest = <Axes extends object>(axes: Axes): Axes =>
    Object.fromEntries(Object.entries(axes).filter(([path]) => !Object.hasOwn(parts, path.split('.')[0]!))) as Axes;
  const entry = { id, label, options: { ...options, ...parts } };
  if (!sweep) return entry;
  const left = isPoints(sweep) ? sweep.map(rest) : rest(sweep);
  return [left].flat().some((axes) => Object.keys(axes).length > 0) ? { ...entry, sweep: left } : entry;
}

function wrapped(env: EnvEntry, wrappers: readonly Recipe[] | undefined): EnvEntry {
  if (!wrappers) return env;
  return { ...withoutPublished(env, {}), optimum: undefined, wrappers: [...(env.wrappers ?? []), ...wrappers] };
}

/** A total that was published for an environment holds for one length only. */
function withoutLength(env: EnvEntry): EnvEntry {
  return { ...withoutPublished(env, {}), episodes: undefined, steps: undefined };
}

function withoutPublished(env: EnvEntry, parts: State): EnvEntry {
  if (!env.agents) return env;
  const settings = Object.entries(env.agents).map(([label, own]) => [label, { options: { ...own.options, ...parts } }]);
  return { ...env, agents: Object.fromEntries(settings) };
}

function select<Entry extends EnvEntry | AgentEntry>(
  own: readonly Entry[],
  wanted: readonly Entry[] | undefined,
): readonly Entry[] {
  const key = (entry: Entry): string => labelOf(entry).toLowerCase();
  return wanted?.map((entry) => own.find((candidate) => key(candidate) === key(entry)) ?? entry) ?? own;
}
