import { invalid, isList } from '../messages/show.js';
import { option } from '../options/declarations.js';
import { resolveOptions } from '../options/resolve.js';
import { NeedsDiscrete } from './needs-discrete.js';
import { copySpace, type Discrete, type Space } from './space.js';

/** All that an agent may know of a task. */
export type Spec<O extends Space = Space, A extends Space = Space> = {
  readonly observation: O;
  readonly action: A;
  /** A time limit: episodes are cut here, but values run on past it. */
  readonly maxSteps?: number;
  /** The task is the total of exactly this many steps, and the last is terminal. */
  readonly horizon?: number;
  /** A state and an action fix the next state and the reward. */
  readonly deterministic?: boolean;
  readonly rewardRange?: readonly [low: number, high: number];
  /** Every reward that can occur. */
  readonly rewardValues?: readonly number[];
};

export const spaceOption = option.custom<Space>({
  type: 'space',
  description: 'The space of observations.',
  read: copySpace,
});

function rewardList(allowed: string, fits: (rewards: number[]) => boolean) {
  return (owner: string, name: string, given: unknown): number[] => {
    const rewards = isList(given) ? (Array.from(given) as number[]) : [];
    if (rewards.every((reward) => typeof reward === 'number') && fits(rewards)) return rewards;
    throw invalid(owner, name, allowed, given);
  };
}

const specFields = {
  observation: spaceOption,
  action: { ...spaceOption, description: 'The space of actions.' },
  maxSteps: option.optional(option.integer({ min: 1, description: 'The time limit.' })),
  horizon: option.optional(option.integer({ min: 1, description: 'The exact length of the task.' })),
  deterministic: option.optional(option.boolean({ description: 'Whether steps are free of chance.' })),
  rewardRange: option.optional(
    option.custom({
      type: 'numbers',
      description: 'The least and greatest reward.',
      read: rewardList('[low, high] with low <= high', (range) => range.length === 2 && range[0]! <= range[1]!),
    }),
  ),
  rewardValues: option.optional(
    option.custom({
      type: 'numbers',
      description: 'Every reward that can occur.',
      read: rewardList('a list of finite numbers', (values) => values.length > 0 && values.every(Number.isFinite)),
    }),
  ),
};

/** A checked copy of a spec, without its undefined fields. */
export function copySpec(owner: string, name: string, given: unknown): Spec {
  return resolveOptions(`${owner} ${name}`, specFields, given) as Spec;
}

/** The actions of a task, for a learner that has to list them. */
export function discreteActions(owner: string, spec: Spec): Discrete {
  if (spec.action.kind === 'discrete') return spec.action;
  throw new NeedsDiscrete(
    'action',
    `${owner}: needs discrete actions, but this task's actions are a box; ` +
      'the wrapper "discretize-actions" would work: discretizeActions(env, { levels })',
  );
}

/** The states of a task, for a learner that keeps a table. */
export function discreteObservations(owner: string, spec: Spec): Discrete {
  if (spec.observation.kind === 'discrete') return spec.observation;
  throw new NeedsDiscrete(
    'observation',
    `${owner}: needs discrete observations, but this task's are a box; ` +
      'wrap the environment with discretizeObservations(env, { bins }) from @bayesgym/envs',
  );
}
