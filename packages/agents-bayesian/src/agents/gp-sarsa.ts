import {
  defineAgent,
  dimensions,
  explorationOption,
  genericRules,
  option,
  type Spec,
  ValueLearner,
} from '@bayesgym/core';
import { vpi } from '../exploration/vpi.js';
import { KernelQ } from '../kernel-values/kernel-q.js';

const ID = 'gp-sarsa';

export interface KernelMethods {
  /** The observations on which the posterior is kept, and the kernel's present length scale in each dimension. */
  dictionary(): { points: Float64Array[]; lengthScales: Float64Array };
}

/** Engel, Mannor & Meir (2005), "Reinforcement learning with Gaussian processes", ICML. */
export const gpSarsa = defineAgent({
  id: ID,
  description: 'A Gaussian process over action values, on a dictionary that it gathers itself: no features to choose.',
  options: {
    exploration: explorationOption({
      offers: ['means', 'marginals', 'draws'],
      default: vpi(),
      builtIn: [vpi, ...genericRules],
    }),
    width: option.numbers({
      min: 1e-6,
      max: 1e6,
      default: 0.12,
      description: "The kernel's length scale, as a share of each dimension's range. It grows if the dictionary fills.",
    }),
    maxPoints: option.integer({
      min: 2,
      max: 2 ** 31,
      derivedDefault: {
        description: '48 per dimension up to 128, or the number of discrete observations',
        derive: ({ spec: { observation } }: { spec: Spec }) =>
          observation.kind === 'discrete' ? Math.max(observation.n, 2) : Math.min(48 * dimensions(observation), 128),
      },
      description: 'The most observations in the dictionary.',
    }),
    novelty: option.number({
      min: 1e-6,
      max: 0.99,
      default: 0.05,
      description: 'An observation joins the dictionary if that leaves more than this share of its variance out (ν).',
    }),
    actionCorrelation: option.number({
      min: 0,
      max: 1,
      default: 0.75,
      description: 'The prior correlation between the values of two actions.',
    }),
    breadth: option.number({
      min: 0,
      max: 1e6,
      default: 8,
      description: 'Raises the sd of an action that was never compared with the best, in step with the best value.',
    }),
    returnNoise: option.number({
      min: 0,
      max: 1e6,
      default: 0.15,
      description: 'The sd of a return about its value, as a multiple of the prior sd of a value.',
    }),
    rewardNoise: option.number({
      min: 1e-5,
      max: 1e6,
      default: 0.01,
      description:
        'The sd of independent noise on each step, in the same unit. It lets the values fit less than exactly.',
    }),
    leastGain: option.number({
      min: 0,
      max: 1,
      default: 0.25,
      description:
        'Along a step, the covariance stops shrinking at this share of the error variance. The share decays.',
    }),
    forgetting: option.number({
      min: 0,
      max: 0.5,
      default: 1e-4,
      description:
        'The share of the way back to the prior that the covariance goes in each step, as the policy changes.',
    }),
  },
  learner: (options, rng) => new ValueLearner({ ...options, model: new KernelQ(ID, options), rng }),
  methods: ({ learner }): KernelMethods => ({
    dictionary() {
      const { points, lengthScales } = learner().model;
      return { points: points.map((point) => point.slice()), lengthScales: lengthScales.slice() };
    },
  }),
});
