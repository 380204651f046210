import type { Marginals } from '@bayesgym/core';
import { FARTHEST_Z, millsRatio, normalDensity } from './normal-tail.js';

/** E[max(X − threshold, 0)] for X ~ N(mean, sd²). The tail is computed directly, so it stays accurate far out. */
export function gaussianExcess(mean: number, sd: number, threshold: number): number {
  const certain = Math.max(mean - threshold, 0);
  const z = Math.abs(mean - threshold) / sd;
  // A zero sd ends here too.
  if (!(z < FARTHEST_Z)) return certain;
  return certain + sd * normalDensity(z) * (1 - z * millsRatio(z));
}

export class GaussianMarginals implements Marginals {
  sdLimit = Number.POSITIVE_INFINITY;

  constructor(
    readonly mean: Float64Array,
    readonly sd: (action: number) => number,
  ) {}

  excess(action: number, threshold: number): number {
    return gaussianExcess(this.mean[action]!, this.sd(action), threshold);
  }

  shortfall(action: number, threshold: number): number {
    return gaussianExcess(-this.mean[action]!, this.sd(action), -threshold);
  }
}
