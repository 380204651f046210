import { type AgentOptions, invalid, option, type ResolvedOptions, type Spec } from '@bayesgym/core';

/** With more declared values than this, a Dirichlet over them is slower to learn than a normal-gamma. */
const FEW_VALUES = 8;

const countsOption = option.numbers({ above: 0, description: 'Prior counts.' });

export type RewardCounts = readonly number[] | readonly (readonly number[])[];

function readCounts(owner: string, name: string, given: unknown): RewardCounts {
  const readList = (list: unknown): readonly number[] => {
    const counts = countsOption.read(owner, name, list as number[]);
    if (typeof counts === 'number') throw invalid(owner, name, 'a list of counts, or one such list per action', given);
    return counts;
  };
  return Array.isArray(given) && typeof given[0] === 'object' ? given.map(readList) : readList(given);
}

interface Earlier {
  readonly spec: Spec;
  readonly rewardCounts?: unknown;
  readonly rewardMean?: unknown;
  readonly rewardScale?: unknown;
}

function defaultRewards({ spec, rewardCounts, rewardMean, rewardScale }: Earlier): 'dirichlet' | 'normal-gamma' {
  if (rewardCounts !== undefined) return 'dirichlet';
  const hasFewValues = spec.rewardValues !== undefined && spec.rewardValues.length <= FEW_VALUES;
  return hasFewValues && rewardMean === undefined && rewardScale === undefined ? 'dirichlet' : 'normal-gamma';
}

/** The prior over MDPs, which all the model-based agents share. */
export const priorOptions = {
  transitions: option.choice({
    choices: ['dirichlet', 'sparse-dirichlet'],
    default: 'dirichlet',
    description: 'The prior over next states.',
  }),
  concentration: option.number({
    above: 0,
    max: 1e6,
    default: 0.2,
    description: 'The prior count of all next states together; in a sparse Dirichlet, of each possible one.',
  }),
  rewardCounts: option.optional(
    option.custom({
      type: 'numbers',
      description: "The prior count of each of the spec's rewardValues, or one such list per action.",
      read: readCounts,
    }),
  ),
  rewardMean: option.optional(
    option.numbers({ each: 'action', description: 'The prior mean reward, of all actions or of each.' }),
  ),
  rewardScale: option.optional(
    option.numbers({
      each: 'action',
      above: 0,
      max: 1e140,
      description: 'How far a mean reward may be from it, for all actions or each.',
    }),
  ),
  rewards: option.choice({
    choices: ['dirichlet', 'normal-gamma'],
    default: 'normal-gamma',
    derivedDefault: {
      description: `dirichlet if the spec has up to ${FEW_VALUES} rewardValues`,
      derive: defaultRewards,
    },
    description: 'The prior over rewards.',
  }),
  determinism: option.choice({
    choices: ['learned', 'assumed', 'ignored'],
    default: 'learned',
    derivedDefault: {
      description: 'assumed if the spec is deterministic, else learned',
      derive: ({ spec }: Earlier) => (spec.deterministic ? 'assumed' : 'learned'),
    },
    description: 'Whether a pair that has always had the same result is taken to be deterministic.',
  }),
};

/** For the agents that draw MDPs. */
export const samplingOptions = {
  ...priorOptions,
  optimism: option.number({
    min: 0,
    max: 1,
    default: 1,
    description: 'How hopeful a draw is about untried actions and unseen outcomes; 0 for not at all.',
  }),
};

export type PriorOptions = ResolvedOptions<AgentOptions<typeof priorOptions>>;
export type SamplingOptions = ResolvedOptions<AgentOptions<typeof samplingOptions>>;
