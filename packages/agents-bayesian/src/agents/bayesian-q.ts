import {
  defineAgent,
  discreteActions,
  type ExplorationRule,
  explorationOption,
  genericRules,
  option,
  type PerDimension,
  perAction,
  type Spec,
  thompson,
  ValueLearner,
} from '@bayesgym/core';
import { probabilityMatching } from '../exploration/probability-matching.js';
import { vpi } from '../exploration/vpi.js';
import { mixtureBackup, momentBackup } from '../posteriors/normal-gamma-backups.js';
import { NormalGammaQ } from '../value-models/normal-gamma-q.js';

const ID = 'bayesian-q';

/** VPI can drop for good an arm that began unluckily. Sampling cannot, and a bandit has no long path for it to lose. */
const byTask = {
  description: 'thompson on a bandit (one state, a horizon of 1 or a discount of 0), and otherwise vpi',
  derive({ spec: { observation, horizon }, discount }: { spec: Spec; discount: number }): ExplorationRule {
    const hasOneState = observation.kind === 'discrete' && observation.n === 1;
    return hasOneState || horizon === 1 || discount === 0 ? thompson() : vpi();
  },
};

/**
 * Dearden, Friedman & Russell (1998), "Bayesian Q-learning". O(actions) time per step, and memory for the states
 * visited. `exploration: thompson()` is the paper's Q-value sampling.
 */
export const bayesianQ = defineAgent({
  id: ID,
  description:
    'A normal-gamma posterior over the return of each state and action, explored by the value of information.',
  options: {
    exploration: explorationOption({
      offers: ['means', 'marginals', 'draws'],
      default: byTask,
      builtIn: [probabilityMatching, vpi, ...genericRules],
    }),
    update: option.choice({
      choices: ['mixture', 'moment'],
      default: 'mixture',
      description:
        'How the uncertain return of the next state is learned from. Moments are cheaper, but overconfident.',
    }),
    priorMean: option.optional(
      option.numbers({
        each: 'action',
        min: -1e100,
        max: 1e100,
        description: 'The value before any data, or one per action. Left out, it follows the rewards.',
      }),
    ),
    priorSd: option.optional(
      option.numbers({
        each: 'action',
        min: 1e-40,
        max: 1e40,
        description: 'The sd of that value, or one per action. Left out, it follows the rewards.',
      }),
    ),
    priorLambda: option.numbers({
      each: 'action',
      min: 1e-9,
      max: 1e9,
      default: 0.4,
      description: 'How many returns the prior mean is worth (λ), or one per action.',
    }),
    priorAlpha: option.numbers({
      each: 'action',
      above: 1,
      max: 1e9,
      default: 1.2,
      description: 'The shape of the prior on the precision of returns (α), or one per action.',
    }),
    lambdaFloor: option.number({
      min: 0,
      max: 1,
      default: 0.25,
      description: 'λ is kept above this times √visits, so that doubt cannot feed on itself. The paper has 0.',
    }),
  },
  learner(options, rng) {
    const { n } = discreteActions(ID, options.spec);
    const each = (name: string, given: PerDimension): readonly number[] => perAction(ID, name, given, n);
    const { priorMean, priorSd, priorLambda, priorAlpha } = options;
    const prior = {
      mean: priorMean === undefined ? undefined : each('priorMean', priorMean),
      sd: priorSd === undefined ? undefined : each('priorSd', priorSd),
      lambda: each('priorLambda', priorLambda),
      alpha: each('priorAlpha', priorAlpha),
    };
    const backup = options.update === 'mixture' ? mixtureBackup : momentBackup;
    return new ValueLearner({ ...options, model: new NormalGammaQ(ID, { ...options, prior, backup }), rng });
  },
});
