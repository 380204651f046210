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
/** Without a declared range, how many times more a reward may exceed the best so far than that does the usual one. */
const UNDECLARED_ROOM = 1;

/** `values` are those planned with no surprise, and `steps` counts all the steps ever seen. */
export function believeSurprise(
  { spec, discount, optimism }: PlannerSettings,
  samples: readonly Sample[],
  values: Float64Array,
  steps: number,
): Surprise {
  const [worst, best] = extent(values);
  const [, most] = extent(samples.map(({ reward }) => reward));
  const declared = spec.rewardRange?.[1] ?? Number.POSITIVE_INFINITY;
  const room = Number.isFinite(declared) ? Math.max(declared - most, 0) : guessRoom(samples, best - worst);
  // An ending is worth its one reward, which may beat anything that goes on.
  const high = Math.max(best, most) + room / (1 - discount);
  const low = Math.min(worst, most);
  const chance = Math.min(0.5, (optimism * PRIOR_SURPRISES) / (PRIOR_STEPS + steps));
  return { chance, low, high, hope: high - CAUTION * (high - low) };
}

/** How much more than the best so far a step might pay, given by how much the values of states differ. */
function guessRoom(samples: readonly Sample[], valueRange: number): number {
  const rewards = samples.map(({ reward }) => reward);
  const [least, most] = extent(rewards);
  const scale = most - least || Math.abs(most) || 1;
  // While no state is better than another, whatever the task is about has yet to be found.
  if (valueRange < 0.1 * scale) return 3 * scale;
  const [, mostOngoing] = extent(samples.filter(({ isEnd }) => !isEnd).map(({ reward }) => reward));
  return UNDECLARED_ROOM * Math.max(mostOngoing - median(rewards), 0);
}

/** The chance that a move meets a surprise, given the novelty of its node. */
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
