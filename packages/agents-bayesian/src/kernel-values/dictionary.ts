import { coordinate, type PointLike } from '@bayesgym/core';

/** Observations as features: the first `count` entries of `values`. */
export interface Projection {
  readonly values: Float64Array;
  count: number;
  /** The share of the prior variance that the features leave out. */
  novelty: number;
}

/**
 * A few observations whose Gaussian kernels nearly span those of all the others. Engel, Mannor & Meir (2005).
 *
 * With K = L Lᵀ the kernel matrix of these points, the features ψ(x) = L⁻¹ k(x) have ψ(x)ᵀψ(y) ≈ k(x, y). A new point
 * adds one feature, and leaves the others as they were.
 */
export class Dictionary {
  readonly points: Float64Array[] = [];
  /** Row i of L. */
  private readonly factor: Float64Array[] = [];
  private readonly inverseScales: Float64Array;

  /** A dimension whose length scale is 0 is ignored. */
  constructor(readonly lengthScales: Float64Array) {
    this.inverseScales = lengthScales.map((scale) => (scale > 1e-300 ? 1 / scale : 0));
  }

  /** O(points²) */
  project(observation: PointLike, out: Projection): Projection {
    const { points, factor, inverseScales } = this;
    const { values } = out;
    let novelty = 1;
    for (let i = 0; i < points.length; i++) {
      const point = points[i]!;
      const row = factor[i]!;
      let distance = 0;
      for (let axis = 0; axis < point.length; axis++) {
        const gap = (coordinate(observation, axis) - point[axis]!) * inverseScales[axis]!;
        distance += gap * gap;
      }
      // Far kernels are cut to 0, before they reach the slow subnormal numbers.
      let rest = distance < 100 ? Math.exp(-0.5 * distance) : 0;
      for (let j = 0; j < i; j++) rest -= row[j]! * values[j]!;
      rest /= row[i]!;
      values[i] = rest;
      novelty -= rest * rest;
    }
    out.count = points.length;
    out.novelty = Math.max(novelty, 0);
    return out;
  }

  /** Adds an observation, given its projection, whose novelty must be above 0. */
  add(observation: PointLike, { values, count, novelty }: Projection): void {
    const row = new Float64Array(count + 1);
    row.set(values.subarray(0, count));
    row[count] = Math.sqrt(novelty);
    this.factor.push(row);
    this.points.push(this.lengthScales.map((_, axis) => coordinate(observation, axis)));
  }
}
