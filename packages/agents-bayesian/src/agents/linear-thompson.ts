import {
  defineAgent,
  EFFECTIVELY_INFINITE,
  type Encoder,
  explorationOption,
  genericRules,
  option,
  type PartOption,
  type Spec,
  ValueLearner,
} from '@bayesgym/core';
import { oneHot, polynomial, quadraticEncoderOption } from '@bayesgym/encoders';
import { probabilityMatching } from '../exploration/probability-matching.js';
import { vpi } from '../exploration/vpi.js';
import type { Arms } from '../value-models/arms.js';
import { LinearArms } from '../value-models/linear-arms.js';
import { revisableArms } from './revisable-arms.js';

const ID = 'linear-thompson';

function linearEncoder({ spec: { observation: space } }: { spec: Spec }): Encoder {
  if (space.kind === 'discrete') return oneHot({ space });
  const { low, high } = space.workingRange ?? space;
  const rescale = [...low, ...high].every((bound) => Math.abs(bound) < EFFECTIVELY_INFINITE);
  return polynomial({ space, degree: 1, rescale });
}

const linearEncoderOption: PartOption<Encoder> = {
  ...quadraticEncoderOption,
  derivedDefault: { description: 'one-hot, or a constant and the coordinates', derive: linearEncoder },
};

const priors = {
  priorMean: option.optional(
    option.numbers({
      min: -1e100,
      max: 1e100,
      each: 'action',
      description: 'The reward expected before any data, or one per action. Left out, it is the mean of all rewards.',
    }),
  ),
};

/**
 * Agrawal & Goyal (2013), "Thompson sampling for contextual bandits with linear payoffs", with separate weights for each
 * action. O(actions × features²) memory, and time per choice.
 */
export const linearThompson = defineAgent({
  id: ID,
  description: 'A contextual bandit: Bayesian linear regression of the immediate reward, with Thompson sampling.',
  options: {
    encoder: linearEncoderOption,
    exploration: explorationOption({
      offers: ['means', 'marginals', 'draws'],
      default: probabilityMatching(),
      builtIn: [probabilityMatching, vpi, ...genericRules],
    }),
    ...priors,
    noiseVariance: option.optional(
      option.number({
        above: 0,
        max: 1e200,
        description: 'The variance of a reward about its mean (σ²). Left out, it is estimated from the residuals.',
      }),
    ),
    priorWeight: option.number({
      min: 1e-9,
      max: 1e9,
      default: 0.001,
      description: 'How many rewards the prior is worth (λ): each weight starts with the variance σ² / λ.',
    }),
  },
  learner: (options, rng) => new ValueLearner<Arms>({ ...options, model: new LinearArms(ID, options), rng }),
  methods: revisableArms(priors),
});
