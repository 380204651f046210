import { type AnyFactory, findFactory, option, type Recipe, resolveOptions } from '@bayesgym/core';
import { catalogue, type Job } from '@bayesgym/experiments';

/** All that fixes a run. Without `episodes` or `steps`, the length is the one that suits the task. */
export interface Setup {
  readonly env: Recipe;
  readonly agents: readonly Recipe[];
  /** For each agent that takes an encoder and names none of its own. */
  readonly encoder?: Recipe;
  readonly seed: number;
  readonly episodes?: number;
  readonly steps?: number;
}

export const setupOptions = {
  seed: option.integer({ min: 0, max: 2 ** 52, description: 'Fixes every random draw.' }),
  episodes: option.optional(option.integer({ min: 1, max: 100_000, description: 'The episodes of each run.' })),
  steps: option.optional(option.integer({ min: 1, max: 10_000_000, description: 'Or the steps of each run.' })),
};

export const factoryOf = (kind: AnyFactory['kind'], { id }: Recipe): AnyFactory => findFactory(kind, id, catalogue);

export const takesEncoder = (agent: Recipe): boolean => 'encoder' in factoryOf('agent', agent).options;

/** The jobs that `bayesgym run` would make of it. */
export function jobsOf({ env, agents, encoder, ...numbers }: Setup): Job[] {
  const { seed, episodes, steps } = resolveOptions('the run', setupOptions, numbers);
  const withEncoder = (agent: Recipe): Recipe =>
    encoder && takesEncoder(agent) ? { ...agent, options: { encoder, ...agent.options } } : agent;
  return agents.map((agent) => ({ env, agent: withEncoder(agent), seed, episodes, steps }));
}
