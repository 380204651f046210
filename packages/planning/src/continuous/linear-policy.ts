import type { RandomStream } from '@bayesgym/core';
import type { Frame } from './frame.js';
import type { Scorer, Trials } from './trials.js';

/** Each action has a bias, and then a weight for each coordinate in the frame's units. */
export function linearScorer({ center, width }: Frame, weights: Float64Array): Scorer {
  return (state, out) => {
    for (let action = 0, at = 0; action < out.length; action++) {
      let score = weights[at++]!;
      for (let axis = 0; axis < state.length; axis++) {
        score += (weights[at++]! * (state[axis]! - center[axis]!)) / width[axis]!;
      }
      out[action] = score;
    }
  };
}

export interface SearchOptions {
  readonly frame: Frame;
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
/** A frame is wide, so a small bias already outweighs the coordinates of states near its centre. */
const BIAS_SCALE = 0.02;

/** Climbs by random changes. A candidate races the best so far, trial by trial, and is dropped once it lags. */
export function searchLinearPolicy(trials: Trials, { frame, weights, steps, rng }: SearchOptions): Float64Array {
  const stop = trials.steps + steps;
  let best = weights;
  let returns = Array.from({ length: SEARCH_TRIALS }, (_, trial) => trials.play(linearScorer(frame, best), trial));
  for (let round = 0; round < MAX_CANDIDATES && trials.steps < stop; round++) {
    const size = MUTATIONS[round % MUTATIONS.length]! / Math.sqrt(best.length);
    const biasScale = round % 3 === 0 ? 10 * BIAS_SCALE : BIAS_SCALE;
    const changed = best.map(
      (weight, at) => weight + rng.normal(0, at % (frame.width.length + 1) ? size : biasScale * size),
    );
    const norm = Math.hypot(...changed);
    const candidate = changed.map((weight) => weight / norm);
    const rival = race(trials, linearScorer(frame, candidate), returns);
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
