import { extent, type Payoffs, type StateGraph } from '@bayesgym/planning';
import type { Sample } from '../world-model/transitions.js';
import { median } from '../world-model/trend.js';
import type { PlannerSettings } from './settings.js';

/** The belief about what the model has not foreseen. */
export interface Surprise {
  /** The chance that a step into wholly new ground meets it. */
  readonly chance: number;
  /** The range of what the rest of the episode may then be worth. */
  readonly low: number;
  readonly high: number;
  /** What it is taken to be worth while learning: nearly `high`. */
  readonly hope: number;
}

/** The chance is as if this many surprises had been met in PRIOR_STEPS steps, and none since. */
const PRIOR_SURPRISES = 2;
const PRIOR_STEPS = 20;
/** How far down the range the hope lies. Above 0, so that an agent which is doing its best shuns the unknown. */
const CAUTION = 0.1;
/** Values that differ by less than this share of the rewards' range give no clue. */
const FLAT = 0.1;
/** Until there is a clue, the chance stays above this, and a reward may pass the best by this many times their range. */
const CLUELESS_RATE = 0.03;
const CLUELESS_ROOM = 3;

/** `values` are those planned with no surprise, and `steps` counts all the steps ever seen. */
export function believeSurprise(
  { spec, discount, optimism }: PlannerSettings,
  samples: readonly Sample[],
  values: Float64Array,
  steps: number,
): Surprise {
  const [worst, best] = extent(values);
  const rewards = samples.map(({ reward }) => reward);
  const [least, most] = extent(rewards);
  const [, mostOngoing] = extent(samples.filter(({ isEnd }) => !isEnd).map(({ reward }) => reward));
  const declared = spec.rewardRange?.[1] ?? Number.POSITIVE_INFINITY;
  const scale = most - least || Math.abs(most) || 1;
  // While no state is better than another, whatever the task is about has yet to be found.
  const isClueless = best - worst < FLAT * scale;
  const guess = isClueless ? CLUELESS_ROOM * scale : Math.max(mostOngoing - median(rewards), 0);
  const room = Number.isFinite(declared) ? Math.max(declared - most, 0) : guess;
  // An ending is worth its one reward, which may beat anything that goes on.
  const high = Math.max(best, most) + room / (1 - discount);
  const low = Math.min(worst, most);
  const rate = Math.max(PRIOR_SURPRISES / (PRIOR_STEPS + steps), isClueless ? CLUELESS_RATE : 0);
  const chance = Math.min(0.5, optimism * rate);
  return { chance, low, high, hope: high - CAUTION * (high - low) };
}

/** The chance that a move meets a surprise, given the novelty of each node. */
export function chanceOnMove({ chance }: Surprise, graph: StateGraph, novelties: Float64Array, move: number): number {
  const odds = chance * novelties[Math.floor(move / graph.actions)]! * graph.durations[move]!;
  return odds / (1 + odds);
}

/** The graph's moves, when each may instead meet a surprise that is worth the hope. */
export function hopefulPayoffs(surprise: Surprise, graph: StateGraph, novelties: Float64Array): Payoffs {
  const kept = new Float64Array(graph.size * graph.actions);
  const rewards = new Float64Array(kept.length);
  for (let move = 0; move < kept.length; move++) {
    const chance = chanceOnMove(surprise, graph, novelties, move);
    kept[move] = 1 - chance;
    rewards[move] = (1 - chance) * graph.rewards[move]! + chance * surprise.hope;
  }
  return { rewards, kept };
}
