import type { Features, State, StateReader } from '@bayesgym/core';
import { SparseVector, Vector } from '@bayesgym/linalg';
import { WeightBelief } from './weight-belief.js';

/** Where a row starts in a lower triangle. */
const rowAt = (row: number): number => (row * (row + 1)) / 2;

/**
 * Bayesian linear regression of y − m on features φ, in units of the noise, for a prior mean m that may be chosen
 * afterwards: it regresses both y and the constant 1, and the answers are linear in m.
 */
export class RewardRegression {
  /** The lower triangle of Σ z zᵀ, for z = [φ, 1, y]: all that the data say, apart from the prior. */
  readonly sums: Float64Array;
  private readonly belief: WeightBelief;
  private readonly weightsOfOne: Vector;
  /** The lower triangle of the penalised residual products of 1 and y. */
  private readonly residuals = new Float64Array(3);
  private readonly row: SparseVector;

  constructor(
    private readonly size: number,
    maxActive: number | undefined,
    private readonly priorWeight: number,
  ) {
    this.sums = new Float64Array(rowAt(size + 2));
    this.belief = new WeightBelief(size, { priorVariance: 1 / priorWeight, noiseVariance: 1 });
    this.weightsOfOne = new Vector(this.belief.workspace, size);
    this.row = new SparseVector(this.belief.workspace, size, maxActive);
  }

  get count(): number {
    return this.countIn(this.sums);
  }

  countIn(sums: Float64Array): number {
    return sums[rowAt(this.size + 1) - 1]!;
  }

  /** Σ y */
  get total(): number {
    return this.sums[this.sums.length - 2]!;
  }

  /** Σ y² */
  get squares(): number {
    return this.sums[this.sums.length - 1]!;
  }

  /** The sum of squared residuals, with the prior's penalty. */
  misfit(priorMean: number): number {
    const { residuals } = this;
    return Math.max(residuals[2]! - priorMean * (2 * residuals[1]! - priorMean * residuals[0]!), 0);
  }

  /** The posterior mean of y at these features, which `leverage` then refers to. */
  predict(features: Features, priorMean: number): number {
    const row = this.row.set(features);
    return row.dot(this.belief.mean) + priorMean * (1 - row.dot(this.weightsOfOne));
  }

  /** The posterior variance of the latest prediction, over that of the noise. */
  leverage(): number {
    return Math.max(this.belief.covariance.quadraticForm(this.row), 0);
  }

  /** O(size²). */
  update(features: Features, y: number): void {
    const { belief, weightsOfOne, residuals } = this;
    const { innovation } = belief;
    const row = this.row.set(features);
    belief.covariance.multiply(row, innovation.gain);
    const [errorOfOne, error] = [1 - row.dot(weightsOfOne), y - row.dot(belief.mean)];
    innovation.variance = row.dot(innovation.gain);
    innovation.error = error;
    innovation.squaredNorm = features.squaredNorm;
    const precision = belief.condition();
    belief.keepPositive();
    weightsOfOne.setSum(weightsOfOne, precision * errorOfOne, innovation.gain);
    residuals[0]! += precision * errorOfOne * errorOfOne;
    residuals[1]! += precision * errorOfOne * error;
    residuals[2]! += precision * error * error;
    this.addToSums(features, y);
  }

  /** Adds `weight` times the `other` sums to `sums`, as if each of their y had been greater by `shift`. */
  addSums(sums: Float64Array, other: Float64Array, weight: number, shift: number): void {
    const [ones, ys] = [rowAt(this.size), rowAt(this.size + 1)];
    for (let at = 0; at < sums.length; at++) sums[at]! += weight * other[at]!;
    for (let at = 0; at <= this.size; at++) sums[ys + at]! += weight * shift * other[ones + at]!;
    sums[sums.length - 1]! += weight * shift * (2 * other[sums.length - 2]! + shift * other[ys - 1]!);
  }

  /**
   * Starts again from the prior and other sums. O(size³). Sweeping out the features leaves the covariance, negated, the
   * weights and the residuals in their places (Goodnight 1979, "A tutorial on the SWEEP operator").
   */
  refit(sums: Float64Array): void {
    const { size, priorWeight } = this;
    this.sums.set(sums);
    const swept = sums.slice();
    const column = new Float64Array(size + 2);
    for (let k = 0; k < size; k++) {
      const place = (i: number): number => (i < k ? rowAt(k) + i : rowAt(i) + k);
      const pivot = Math.max(swept[place(k)]!, 0) + priorWeight;
      for (let i = 0; i < size + 2; i++) column[i] = swept[place(i)]!;
      for (let i = 0; i < size + 2; i++) {
        const [from, share] = [rowAt(i), column[i]! / pivot];
        if (share !== 0) for (let j = 0; j <= i; j++) swept[from + j]! -= share * column[j]!;
      }
      for (let i = 0; i < size + 2; i++) swept[place(i)] = (i === k ? -1 : column[i]!) / pivot;
    }
    const [ones, ys] = [rowAt(size), rowAt(size + 1)];
    const lower = swept.subarray(0, ones).map((entry) => -entry);
    this.belief.covariance.setParts({ lower, queued: new Float64Array(0) });
    this.weightsOfOne.set(swept.subarray(ones, ones + size));
    this.belief.mean.set(swept.subarray(ys, ys + size));
    this.residuals.set([swept[ys - 1]!, ...swept.subarray(-2)]);
  }

  save(): State {
    const { sums, residuals } = this;
    return { sums, residuals, belief: this.belief.save(), weightsOfOne: this.weightsOfOne.toArray() };
  }

  load(saved: StateReader): void {
    this.sums.set(saved.numbers('sums', this.sums.length));
    this.residuals.set(saved.numbers('residuals', 3));
    this.belief.load(saved.child('belief'));
    this.weightsOfOne.set(saved.numbers('weightsOfOne', this.size));
  }

  private addToSums(features: Features, y: number): void {
    const { sums, size } = this;
    const { indices, values, count } = features;
    for (let i = 0; i < count; i++) {
      const [from, value] = [rowAt(indices[i]!), values[i]!];
      for (let j = 0; j <= i; j++) sums[from + indices[j]!]! += value * values[j]!;
    }
    features.addTo(sums, rowAt(size), 1);
    features.addTo(sums, rowAt(size + 1), y);
    sums[rowAt(size + 1) - 1]!++;
    sums[sums.length - 2]! += y;
    sums[sums.length - 1]! += y * y;
  }
}
