import type { Bounds } from '@bayesgym/core';
import type { ActionBasis } from './action-basis.js';

/** With these, a single coordinate's two ends and middle have independent values of equal variance before any data. */
const LEVEL = Math.sqrt(1 / 3);
const SLOPE = Math.sqrt(1 / 2);
const BEND = Math.sqrt(3 / 2);

/**
 * A box of actions, whose value is a constant plus a parabola in each coordinate u, scaled to [−1, 1]: the terms are
 * 1, u and u² − ⅔. So the best action has a closed form. An action outside the box counts as the nearest inside it.
 *
 * The choices are the best action, and then that action with one coordinate at its low end, middle or high end.
 */
export class QuadraticActions implements ActionBasis {
  readonly groups = 1;
  readonly terms: number;
  readonly width: number;
  readonly choiceCount: number;
  readonly factors: Float64Array;
  readonly level: Float64Array;
  readonly priorHeights: Float64Array;
  private readonly candidates: Float64Array;

  constructor(
    private readonly bounds: Bounds,
    priorMean: number,
  ) {
    this.width = bounds.low.length;
    this.terms = 1 + 2 * this.width;
    this.choiceCount = 1 + 3 * this.width;
    this.factors = new Float64Array(this.terms).fill(LEVEL);
    this.level = new Float64Array(this.terms).fill(1 / LEVEL, 0, 1);
    this.priorHeights = this.level.map((height) => height * priorMean);
    this.candidates = new Float64Array(this.choiceCount * this.width);
  }

  select(actions: ArrayLike<number>, index: number): number {
    const { factors, width } = this;
    const { low, high } = this.bounds;
    for (let i = 0; i < width; i++) {
      const share = (actions[index * width + i]! - low[i]!) / (high[i]! - low[i]!);
      // A range of no width gives NaN, which ends as the low end.
      const u = share > 0 ? 2 * Math.min(share, 1) - 1 : -1;
      factors[1 + 2 * i] = SLOPE * u;
      factors[2 + 2 * i] = BEND * (u * u - 2 / 3);
    }
    return 0;
  }

  choices(heights: Float64Array): Float64Array {
    const { candidates, width } = this;
    for (let i = 0; i < width; i++) {
      const slope = SLOPE * heights[1 + 2 * i]!;
      const bend = BEND * heights[2 + 2 * i]!;
      const peak = Math.abs(slope) < -2 * bend ? -slope / (2 * bend) : Math.sign(slope) || Math.sign(bend);
      const best = this.unscale(peak, i);
      for (let at = i; at < candidates.length; at += width) candidates[at] = best;
      for (let u = -1; u <= 1; u++) candidates[(2 + 3 * i + u) * width + i] = this.unscale(u, i);
    }
    return candidates;
  }

  best(): number {
    return 0;
  }

  private unscale(u: number, i: number): number {
    const { low, high } = this.bounds;
    return Math.min(low[i]! + ((u + 1) / 2) * (high[i]! - low[i]!), high[i]!);
  }
}
