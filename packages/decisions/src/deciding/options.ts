import { type Agent, discreteActions, type GivenOptions, invalid, option, type ResolvedOptions } from '@bayesgym/core';
import type { Change, Settled } from './records.js';

export const OWNER = 'decider';

const DAY = 24 * 60 * 60 * 1000;

function callback<F>(description: string) {
  const read = (owner: string, name: string, given: unknown): F => {
    if (typeof given !== 'function') throw invalid(owner, name, 'a function', given);
    return given as F;
  };
  return option.optional(option.custom<F>({ type: 'function', description, read }));
}

export const deciderOptions = {
  agent: option.custom<Agent>({
    type: 'agent',
    description: 'Any agent with discrete actions. It learns from the rewards.',
    read(owner, name, given) {
      const agent = given as Agent;
      if (typeof agent.probabilities !== 'function' || !agent.spec) throw invalid(owner, name, 'an agent', given);
      discreteActions(owner, agent.spec);
      return agent;
    },
  }),
  expireAfter: option.number({
    above: 0,
    default: 7 * DAY,
    description: 'How long a decision waits, in milliseconds.',
  }),
  maxPending: option.integer({
    min: 1,
    max: 2 ** 24 - 1,
    default: 5_000_000,
    description: 'The most decisions that wait at once. One more makes the oldest expire early.',
  }),
  missingReward: option.optional(
    option.number({
      description: 'The reward of a decision that expires without one. Left out, it is not learned from.',
    }),
  ),
  seed: option.optional(
    option.integer({
      min: 0,
      description: 'Fixes the draws of actions. Left out, they differ between starts and replicas.',
    }),
  ),
  now: callback<() => number>('The time in milliseconds; Date.now if left out.'),
  onSettled: callback<(decision: Settled) => void>('Gets each decision once it is learned, to log it.'),
  onChange: callback<(change: Change) => void>('Gets each accepted call, to keep a journal for `replay`.'),
};

export type DeciderOptions = GivenOptions<typeof deciderOptions>;
export type Settings = ResolvedOptions<typeof deciderOptions>;
