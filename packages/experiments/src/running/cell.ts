import { type AnyFactory, type Described, type Env, type Recipe, resolveOptions, type State } from '@bayesgym/core';
import { wrapEnv, wrappers as wrapperFactories } from '@bayesgym/envs';
import {
  type AgentEntry,
  type EnvEntry,
  type Experiment,
  hasLength,
  labelOf,
  listedAs,
  type RunLength,
} from '../experiment.js';
import { makeBareEnv, withEnv } from '../protocols/pairing.js';
import type { Checked, Job } from '../protocols/protocol.js';
import { findProtocol } from '../protocols/registry.js';
import { runLength } from '../protocols/run-length.js';
import { thresholdOf } from '../statistics/threshold.js';
import { Mistake } from './mistake.js';

/** One agent on one environment, over all seeds. */
export interface Cell extends RunLength {
  readonly env: EnvEntry;
  /** With the settings that it has on this environment. */
  readonly agent: AgentEntry;
  /** The agent with every option resolved. */
  readonly resolved: Recipe;
  /** The same for the environment, but for what each run's seed sets. */
  readonly resolvedEnv?: Recipe;
  /** With any that the agent needs. */
  readonly resolvedWrappers?: readonly Recipe[];
  readonly remarks?: readonly string[];
}

/** An agent to plan, with anything that a reader of its results must know. */
export interface Entrant {
  readonly agent: AgentEntry;
  readonly remark?: string;
}

/** Checks agents on an environment, by making it and each of them once. */
export function cellsOn(
  experiment: Experiment,
  env: EnvEntry,
  entrants: readonly Entrant[],
  factories: readonly AnyFactory[],
): Cell[] {
  const protocol = findProtocol(experiment.protocol);
  const known = [...(protocol.factories ?? []), ...factories].filter(({ kind }) => kind === 'env');
  const { episodes, steps } = hasLength(env) ? env : experiment;
  let resolvedEnv: Recipe | undefined;
  let bare: Env | undefined;

  function check(agent: AgentEntry): Checked {
    const job = jobOf(experiment, { env, agent, episodes, steps });
    try {
      return protocol.check(job, factories, () => {
        bare ??= makeBareEnv(job, factories);
        return bare;
      });
    } catch (error) {
      const isEnvs = failureAlone(job, known) === String(error);
      throw new Mistake(error, isEnvs ? { env: listedAs(env) } : { agent: listedAs(agent), on: listedAs(env) });
    }
  }

  function planCell({ agent, remark }: Entrant): Cell {
    const { resolved, wrappers = [], remarks = [], length = { episodes, steps } } = check(agent);
    if (!hasLength(length)) throw new RangeError(`${experiment.id}: give episodes or steps for ${labelOf(env)}`);
    resolvedEnv ??= resolve(env, known);
    return {
      env,
      agent,
      episodes,
      steps,
      ...length,
      resolved,
      resolvedEnv,
      resolvedWrappers: wrappers.map((wrapper) => resolve(wrapper, wrapperFactories)),
      remarks: remark ? [remark, ...remarks] : remarks,
    };
  }

  try {
    return entrants.map(planCell);
  } finally {
    bare?.close?.();
  }
}

/** The job of a cell's first seed. */
export function jobOf(
  { protocol, evaluation, measure, firstSeed: seed }: Experiment,
  { env, agent, episodes, steps }: Omit<Cell, 'resolved'>,
): Job {
  const recipeOf = ({ id, options }: Recipe): Recipe => ({ id, options });
  const { wrappers, settings } = env;
  return {
    protocol,
    env: recipeOf(env),
    wrappers,
    agent: recipeOf(agent),
    settings,
    seed,
    episodes,
    steps,
    evaluation,
    goal: findProtocol(protocol).stopsAtThreshold ? thresholdOf({ env, episodes }, measure) : undefined,
  };
}

/** What goes wrong with a job before any agent has a part in it. */
function failureAlone(job: Job, factories: readonly AnyFactory[]): string | undefined {
  try {
    withEnv(job, factories, (env) => runLength(wrapEnv(env, job.wrappers ?? []), job));
    return undefined;
  } catch (error) {
    return String(error);
  }
}

function resolve({ id, options = {} }: Recipe, known: readonly Described[]): Recipe {
  const factory = known.find((candidate) => candidate.id.toLowerCase() === id.toLowerCase())!;
  const { seed: _seed, layoutSeed: _layoutSeed, ...declared } = factory.options;
  const given = Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(declared, name)));
  // What was given stays as it was written, since reading it may have made something other than data.
  return { id: factory.id, options: { ...(resolveOptions(id, declared, given) as State), ...options } };
}
