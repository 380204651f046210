import type { Samples } from '@bayesgym/core';
import type { SparseVector, Vector } from '@bayesgym/linalg';

/**
 * How an action enters the features. The weights lie in `groups` that are independent of each other, each of `terms`
 * blocks over the observation's features. An action weighs a run of blocks in one group.
 *
 * Actions are read from lists, `width` numbers each. `heights` holds, for each block, its prior mean plus the dot
 * product of its weights with one observation's features.
 */
export interface ActionBasis {
  readonly groups: number;
  readonly terms: number;
  readonly width: number;
  readonly priorHeights: Float64Array;
  /** The heights of a group's blocks that give all its actions the value 1. */
  readonly level: Float64Array;
  /** The weight of each block in the run, for the action last selected. */
  readonly factors: Float64Array;
  /** Sets `factors`, and returns the first block of the action's run. */
  select(actions: ArrayLike<number>, index: number): number;
  /** The actions among which an exploration rule picks. Valid until the next call. */
  choices(heights: Float64Array): Float64Array;
  readonly choiceCount: number;
  /** The place among the `choices` of the best that may follow a sample. */
  best(heights: Float64Array, samples: Samples, sample: number): number;
}

/** Writes the heights at an observation's features into `out`, by way of `dots`. */
export function findHeights(
  basis: ActionBasis,
  features: SparseVector,
  weights: Vector,
  dots: Vector,
  out: Float64Array,
): void {
  features.blockDots(weights, dots);
  dots.copyTo(out);
  for (let block = 0; block < out.length; block++) out[block]! += basis.priorHeights[block]!;
}

export function actionValue(
  basis: ActionBasis,
  heights: Float64Array,
  actions: ArrayLike<number>,
  index: number,
): number {
  const { factors } = basis;
  const first = basis.select(actions, index);
  let value = 0;
  for (let term = 0; term < factors.length; term++) value += factors[term]! * heights[first + term]!;
  return value;
}

/** Each action has a block of its own. */
export class ListedActions implements ActionBasis {
  readonly groups: number;
  readonly choiceCount: number;
  readonly terms: number;
  readonly level: Float64Array;
  readonly width = 1;
  readonly factors: Float64Array = Float64Array.of(1);
  private readonly all: Float64Array;

  constructor(
    readonly priorHeights: Float64Array,
    areIndependent: boolean,
  ) {
    this.choiceCount = priorHeights.length;
    this.groups = areIndependent ? this.choiceCount : 1;
    this.terms = this.choiceCount / this.groups;
    this.level = new Float64Array(this.terms).fill(1);
    this.all = priorHeights.map((_, action) => action);
  }

  select(actions: ArrayLike<number>, index: number): number {
    return actions[index]! | 0;
  }

  choices(): Float64Array {
    return this.all;
  }

  best(heights: Float64Array, samples: Samples, sample: number): number {
    let [best, highest] = [0, Number.NEGATIVE_INFINITY];
    for (let action = 0; action < heights.length; action++) {
      if (heights[action]! > highest && samples.allowsNext(sample, action)) {
        best = action;
        highest = heights[action]!;
      }
    }
    return best;
  }
}
