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
const WARY_RATE = 0.05;

/** `values` are those planned with no surprise, and `steps` is how many have gone looking for one. */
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
  // Where rewards vary and nothing has ended, the fear of an ending would make the policy depend on their offset.
  const low = most > least && !samples.some(({ isEnd }) => isEnd) ? worst : Math.min(worst, most);
  const rate = Math.max(PRIOR_SURPRISES / (PRIOR_STEPS + steps), isClueless ? CLUELESS_RATE : 0);
  const chance = Math.min(0.5, optimism * rate);
  return { chance, low, high, hope: high - CAUTION * (high - low) };
}

/**
 * The odds of a surprise for each step from each node. An agent that already does better than its hope has only to lose
 * by one. It stays wary however long it has run, the more so far from `home`, or it would drift off behind its own data.
 */
export function hazardsFor(
  { chance, hope }: Surprise,
  graph: StateGraph,
  {
    novelties,
    expected,
    starts,
    home,
  }: { novelties: Float64Array; expected: Float64Array; starts: readonly Float64Array[]; home: Float64Array },
): Float64Array {
  const { width } = graph.options.frame;
  const isContent = starts.every((start) => graph.interpolator.valueAt(start, expected) > hope);
  return novelties.map((novelty, node) => {
    if (!isContent || expected[node]! <= hope) return chance * novelty;
    const away = (sum: number, x: number, axis: number): number =>
      sum + ((graph.states[node * home.length + axis]! - x) / width[axis]!) ** 2;
    return WARY_RATE * (novelty + home.reduce(away, 0));
  });
}

export function chanceOnMove(graph: StateGraph, hazards: Float64Array, move: number): number {
  const odds = hazards[Math.floor(move / graph.actions)]! * graph.durations[move]!;
  return odds / (1 + odds);
}

/** The graph's moves, when each may instead meet a surprise that is worth `hope`. */
export function hopefulPayoffs(graph: StateGraph, hazards: Float64Array, hope: number): Payoffs {
  const kept = new Float64Array(graph.size * graph.actions);
  const rewards = new Float64Array(kept.length);
  for (let move = 0; move < kept.length; move++) {
    const chance = chanceOnMove(graph, hazards, move);
    kept[move] = 1 - chance;
    rewards[move] = (1 - chance) * graph.rewards[move]! + chance * hope;
  }
  return { rewards, kept };
}
