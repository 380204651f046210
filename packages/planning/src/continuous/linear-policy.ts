import type { RandomStream } from '@bayesgym/core';
import type { Frame } from './frame.js';
import type { Scorer, Trials } from './trials.js';

/** A linear policy maps the state to a vector, and takes the action whose own vector is nearest. */
export interface LinearShape {
  readonly frame: Frame;
  /** The corners of a simplex for actions that are merely listed, and their coordinates for those of a box. */
  readonly actionVectors: readonly Float64Array[];
}

/** For each entry of an action's vector, a bias and a weight per coordinate; and last, what they are divided by. */
export function linearWeightCount(dimensions: number, actionVectors: readonly Float64Array[]): number {
  return actionVectors[0]!.length * (dimensions + 1) + 1;
}

export function linearScorer({ frame, actionVectors }: LinearShape, weights: Float64Array): Scorer {
  const { center, width } = frame;
  const wish = new Float64Array(actionVectors[0]!.length);
  const divisor = Math.abs(weights.at(-1)!);
  return (state, out) => {
    for (let entry = 0, at = 0; entry < wish.length; entry++) {
      let sum = weights[at++]!;
      for (let axis = 0; axis < state.length; axis++) {
        sum += (weights[at++]! * (state[axis]! - center[axis]!)) / width[axis]!;
      }
      wish[entry] = sum;
    }
    for (let action = 0; action < out.length; action++) {
      const vector = actionVectors[action]!;
      let score = 0;
      for (let i = 0; i < wish.length; i++) score += vector[i]! * (wish[i]! - (divisor * vector[i]!) / 2);
      out[action] = score;
    }
  };
}

export interface SearchOptions extends LinearShape {
  /** The weights to start from. */
  readonly weights: Float64Array;
  /** How many steps of the model it may take. */
  readonly steps: number;
  readonly rng: RandomStream;
}

/** The search uses the trials numbered below this. */
export const SEARCH_TRIALS = 10;
const MAX_CANDIDATES = 400;
/** The sizes of change that are tried in turn. The last amounts to a fresh start. */
const MUTATIONS = [0.1, 0.3, 0.2, 0.6, 10];
/** A frame is wide, so a small bias or divisor already outweighs the coordinates of states near its centre. */
const BIAS_SCALES = [0.2, 0.02, 0.02];

/** Climbs by random changes. A candidate races the best so far, trial by trial, and is dropped once it lags. */
export function searchLinearPolicy(trials: Trials, options: SearchOptions): Float64Array {
  const { frame, steps, rng } = options;
  const stop = trials.steps + steps;
  let best = options.weights;
  let returns = Array.from({ length: SEARCH_TRIALS }, (_, trial) => trials.play(linearScorer(options, best), trial));
  for (let round = 0; round < MAX_CANDIDATES && trials.steps < stop; round++) {
    const size = MUTATIONS[round % MUTATIONS.length]! / Math.sqrt(best.length);
    const biasSize = size * BIAS_SCALES[round % BIAS_SCALES.length]!;
    const changed = best.map((weight, at) => rng.normal(weight, at % (frame.width.length + 1) ? size : biasSize));
    const norm = Math.hypot(...changed);
    const candidate = changed.map((weight) => weight / norm);
    const rival = race(trials, linearScorer(options, candidate), returns);
    if (rival) [best, returns] = [candidate, rival];
  }
  return best;
}

/** The policy's returns, if they beat the given ones. The trials on which those are worst come first. */
function race(trials: Trials, scorer: Scorer, toBeat: readonly number[]): number[] | undefined {
  const returns = [...toBeat];
  let lead = 0;
  for (const trial of [...toBeat.keys()].sort((a, b) => toBeat[a]! - toBeat[b]!)) {
    returns[trial] = trials.play(scorer, trial);
    lead += returns[trial] - toBeat[trial]!;
    if (lead < 0) return undefined;
  }
  return returns;
}
