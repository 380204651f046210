import {
  type Agent,
  type AnyFactory,
  assemble,
  type Discrete,
  type Env,
  type NeedsDiscrete,
  type Recipe,
} from '@bayesgym/core';
import { wrapEnv } from '@bayesgym/envs';
import { inWords } from '../recipe-words.js';
import type { Job } from './protocol.js';

export interface Pair {
  readonly env: Env;
  readonly agent: Agent;
  /** Those of the job, and then any that the agent needs. */
  readonly wrappers: readonly Recipe[];
  /** The bare environment, and what each wrapper made of it. */
  readonly layers: readonly Env[];
  /** One for each wrapper. */
  readonly remarks: readonly string[];
}

const REMEDIES = {
  action: { id: 'discretize-actions', unit: 'actions' },
  observation: { id: 'discretize-observations', unit: 'cells' },
};

/** A job's environment, without its wrappers. It may hold a process, so close it after use. */
export function makeBareEnv({ env, seed }: Job, factories: readonly AnyFactory[]): Env {
  // Each run has a layout of its own, unless its recipe fixes one.
  return assemble('env', env, factories, { seed, layoutSeed: seed }) as Env;
}

/** Wraps a job's bare environment and makes its agent, discretising whichever boxes the agent cannot take. */
export function pairUp(job: Job, factories: readonly AnyFactory[], bare: Env): Pair {
  const layers = [bare];
  const wrappers: Recipe[] = [];
  const remarks: string[] = [];
  function wrap(wrapper: Recipe): Env {
    layers.push(wrapEnv(layers.at(-1)!, [wrapper]));
    wrappers.push(wrapper);
    return layers.at(-1)!;
  }
  function makeAgent({ spec }: Env): Agent {
    try {
      return assemble('agent', job.agent, factories, { seed: job.seed, spec, space: spec.observation }) as Agent;
    } catch (error) {
      // Not instanceof: the agent may come from another copy of the core package.
      const space = (error as Partial<NeedsDiscrete> | undefined)?.needsDiscrete;
      if (!space || spec[space].kind !== 'box') throw error;
      const { id, unit } = REMEDIES[space];
      const wrapped = wrap({ id });
      const { n } = wrapped.spec[space] as Discrete;
      remarks.push(`run through the wrapper ${id} (${n} ${unit}), since the agent needs discrete ${space}s`);
      return makeAgent(wrapped);
    }
  }
  for (const wrapper of job.wrappers ?? []) {
    wrap(wrapper);
    remarks.push(`run through the wrapper ${inWords(wrapper)}`);
  }
  const agent = makeAgent(layers.at(-1)!);
  return { env: layers.at(-1)!, agent, wrappers, layers, remarks };
}

/** A pair's wrappers, with the options that they worked out from the environment. */
export function settledWrappers({ wrappers, layers }: Pair): Recipe[] {
  return wrappers.map(({ id, options }, at) => {
    // A wrapper with nothing to change returns the environment, whose settings are not its own.
    const { spec: _, ...settings } = (layers[at + 1] !== layers[at] && layers[at + 1]!.settings) || {};
    return { id, options: { ...settings, ...options } };
  });
}

export function withEnv<Result>(job: Job, factories: readonly AnyFactory[], use: (env: Env) => Result): Result {
  const env = makeBareEnv(job, factories);
  try {
    return use(env);
  } finally {
    env.close?.();
  }
}

export function withPair<Result>(job: Job, factories: readonly AnyFactory[], use: (pair: Pair) => Result): Result {
  return withEnv(job, factories, (bare) => use(pairUp(job, factories, bare)));
}
