import {
  type Agent,
  type Box,
  defineAgent,
  type GivenOptions,
  type Learner,
  option,
  type Space,
  type Spec,
} from '@bayesgym/core';
import { MAX_DISCOUNT } from '@bayesgym/planning';
import { PlannerLearner } from '../planner/planner-learner.js';
import { tableLearner } from '../planner/table-learner.js';
import { actionSet, MAX_ACTION_DIMENSIONS, MAX_ACTIONS } from '../world-model/action-set.js';

const ID = 'bayes-planner';
const MAX_DIMENSIONS = 12;

const options = {
  states: option.integer({
    min: 10,
    max: 100_000,
    default: 3000,
    description:
      'About how many states are planned on; fewer if there are over four actions. More are finer and slower.',
  }),
  maxSamples: option.integer({
    min: 100,
    max: 50_000,
    default: 2000,
    description: 'How many transitions the model is fitted to. Beyond that, those from crowded places are dropped.',
  }),
  optimism: option.number({
    min: 0,
    default: 1,
    description: 'Scales the chance that new ground holds a surprise, and so how far the agent goes to see it.',
  }),
};

function checkSize({ low }: Box, action: Space): void {
  const refuse = (what: string, most: number, given: number, remedy: string): void => {
    if (given > most)
      throw new RangeError(`${ID}: plans for at most ${most} ${what}, but this task has ${given}; ${remedy}`);
  };
  refuse('numbers in an observation', MAX_DIMENSIONS, low.length, 'use "gppapi" with the encoder "random-fourier"');
  if (action.kind === 'discrete') refuse('actions', MAX_ACTIONS, action.n, 'use "gppapi"');
  else refuse('numbers in an action', MAX_ACTION_DIMENSIONS, action.low.length, 'use "gppapi"');
}

interface Refits {
  /** Plans now on every transition so far, without waiting for the next plan to fall due. */
  refit(): void;
}

const factory = defineAgent<typeof options, unknown, Refits, Space>({
  id: ID,
  description: 'Learns a model of a task with a few continuous coordinates, and plans in it: few episodes, more CPU.',
  options,
  learner(given, rng): Learner<Space> {
    const { spec, discount } = given;
    const space = spec.observation;
    if (space.kind === 'discrete') return tableLearner(ID, spec, discount, rng);
    checkSize(space, spec.action);
    const actions = actionSet(ID, spec.action);
    const states = Math.ceil(given.states * Math.min(1, 4 / actions.count));
    return new PlannerLearner(
      ID,
      { ...given, space, actions, states, discount: Math.min(discount, MAX_DISCOUNT) },
      rng,
    );
  },
  methods: ({ learner }) => ({
    refit() {
      const current = learner();
      if (current instanceof PlannerLearner) current.refit();
    },
  }),
});

/** The agent's actions have the type of the spec's. */
type ByAction = <A extends Space>(
  options: GivenOptions<typeof factory.options> & { readonly spec: Spec<Space, A> },
) => Agent<A> & Refits;

/** Learns a Bayesian model of a task with a few continuous coordinates, and plans in it. */
export const bayesPlanner = factory as ByAction & typeof factory;
