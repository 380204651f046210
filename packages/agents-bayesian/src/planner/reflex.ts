import type { RandomStream } from '@bayesgym/core';
import { linearScorer, type Scorer, SEARCH_TRIALS, searchLinearPolicy, Trials } from '@bayesgym/planning';
import type { Plan } from './plan.js';
import type { PlannerSettings } from './settings.js';

/** A linear policy, for where the graph is too coarse to steer by. */
export interface Reflex {
  readonly weights: Float64Array;
  /** Present only if it did clearly better in the model than the graph's own policy, hopes included. */
  readonly scorer?: Scorer;
}

/** The search's steps of the model, which are these times the square of the dimension, up to a limit. */
const SEARCH_STEPS = 1000;
const MOST_SEARCH_STEPS = 36_000;
/** In kernel lengths. A search would otherwise find whatever the model has got wrong far from the data. */
const TRUSTED = 3;
const CONTESTS = 6;
const FEWEST_CONTESTS = 3;
/** As shares of the range of the values: the mean lead that wins, and the total lag that ends the contest. */
const WINNING_LEAD = 0.005;
const HOPELESS_LAG = 0.05;

/** Improves the weights in the plan's model, and then pits them against its graph on trials that they have not met. */
export function findReflex(plan: Omit<Plan, 'reflex'>, { actions, spec }: PlannerSettings, rng: RandomStream): Reflex {
  const { graph, expected, hopeful, lookahead, valueRange } = plan;
  const { starts, weights: earlier } = plan.evidence;
  // In a plane the graph is fine enough, and a linear policy that won by luck would stop all exploring.
  if (graph.options.frame.width.length <= 2) return { weights: earlier };
  if (valueRange <= 1e-6 * Math.abs(expected[0]!)) return { weights: earlier };
  const { width } = graph.options.frame;
  const shape = { frame: { center: plan.home, width }, actionVectors: actions.vectors };
  const trials = new Trials(graph, expected, starts, {
    trusts: (state) => plan.model.remoteness(state, TRUSTED + 1) < TRUSTED,
    // Here the noise is only the model's error. It keeps a policy robust, but also shakes it out of its dead ends.
    isNoisy: (trial) => !spec.deterministic || trial % 2 === 1,
  });
  const steps = Math.min(SEARCH_STEPS * width.length ** 2, MOST_SEARCH_STEPS);
  const weights = searchLinearPolicy(trials, { ...shape, weights: earlier, steps, rng });
  const scorer = linearScorer(shape, weights);
  const planned: Scorer = (state, out) => lookahead.actionValues(state, hopeful, out);
  let lead = 0;
  for (let trial = SEARCH_TRIALS; trial < SEARCH_TRIALS + CONTESTS; trial++) {
    const start = trials.start(trial);
    const hope = graph.interpolator.valueAt(start, hopeful) - graph.interpolator.valueAt(start, expected);
    lead += (trials.play(scorer, trial) - trials.play(planned, trial) - Math.max(hope, 0)) / valueRange;
    if (lead < -HOPELESS_LAG && trial >= SEARCH_TRIALS + FEWEST_CONTESTS - 1) break;
  }
  return lead > CONTESTS * WINNING_LEAD ? { weights, scorer } : { weights };
}
