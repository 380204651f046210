import {
  defineAgent,
  discreteActions,
  explorationOption,
  genericRules,
  invalid,
  option,
  perAction,
  type Spec,
  thompson,
  ValueLearner,
} from '@bayesgym/core';
import { probabilityMatching } from '../exploration/probability-matching.js';
import { vpi } from '../exploration/vpi.js';
import type { Arms } from '../value-models/arms.js';
import { BetaArms } from '../value-models/beta-arms.js';
import { revisableArms } from './revisable-arms.js';

const ID = 'bernoulli-thompson';

const priors = {
  priorAlpha: option.numbers({
    each: 'action',
    above: 0,
    default: 1,
    description: 'The successes that the prior is worth (α), or one per action.',
  }),
  priorBeta: option.numbers({
    each: 'action',
    above: 0,
    default: 1,
    description: 'The failures that the prior is worth (β), or one per action.',
  }),
};

/** Thompson (1933): each arm is pulled with the chance that it is the best. Its values are chances of success. */
export const bernoulliThompson = defineAgent({
  id: ID,
  description: 'A bandit with a Beta posterior over the chance that each action pays, explored by Thompson sampling.',
  options: {
    exploration: explorationOption({
      offers: ['means', 'marginals', 'draws'],
      default: thompson(),
      builtIn: [probabilityMatching, vpi, ...genericRules],
    }),
    ...priors,
  },
  learner(options, rng) {
    const { n } = discreteActions(ID, options.spec);
    checkIsBandit(options.spec);
    const alpha = perAction(ID, 'priorAlpha', options.priorAlpha, n);
    const beta = perAction(ID, 'priorBeta', options.priorBeta, n);
    return new ValueLearner<Arms>({ ...options, model: new BetaArms(ID, alpha, beta), rng });
  },
  methods: revisableArms(priors),
});

function checkIsBandit({ observation, rewardRange, rewardValues }: Spec): void {
  if (observation.kind !== 'discrete' || observation.n > 1) {
    throw new RangeError(
      `${ID}: is for bandits, whose observation is discrete(1); for a task with states use "bayesian-q"`,
    );
  }
  const declared = rewardValues ?? rewardRange;
  if (declared?.some((reward) => reward < 0 || reward > 1))
    throw invalid(ID, "the task's rewards", 'from 0 to 1', declared);
}
