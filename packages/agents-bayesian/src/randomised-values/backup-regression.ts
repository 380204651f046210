import type { Features } from '@bayesgym/core';
import { CompressedRows, EnvelopeCholesky } from '@bayesgym/linalg';
import { ACTION, COUNT, DISCOUNT, REWARD_MEAN, REWARD_SCATTER, type Tallies } from './tallies.js';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Keeps the matrix well enough conditioned for its factor, as a share of its trace. */
const LEAST_RIDGE = 1e-13;

/** Bayesian linear regression of r + γ max Q(x′, ·) on Φ(x, u), over a fixed set of transitions. */
export class BackupRegression {
  /** Of Σ Φ Φᵀ + ridge · I. */
  readonly gram: EnvelopeCholesky;
  /** About how many multiplications one `backUp` takes. */
  cost = 0;
  private readonly matrix = new CompressedRows();
  /** For each tally: its row of features (the next ones are in the row after), and where its action's weights start. */
  private rows = new Int32Array(0);
  private offsets = new Int32Array(0);
  private counts = new Float64Array(0);
  private rewards = new Float64Array(0);
  private discounts = new Float64Array(0);
  private isAllowed = new Uint8Array(0);
  private targets = new Float64Array(0);
  /** The sum of squares of rewards about the mean of their tally. */
  private rewardScatter = 0;

  constructor(
    private readonly features: Features,
    private readonly stride: number,
    private readonly actions: number,
  ) {
    this.gram = new EnvelopeCholesky(stride * actions);
  }

  /** Takes rewards from `origin`, in `unit`s. `noiseRatio` is the noise's variance over the prior variance of a value. */
  prepare(tallies: Tallies, origin: number, unit: number, noiseRatio: number): void {
    const { features, matrix, actions } = this;
    this.resize(tallies.rows.length);
    matrix.clear();
    features.observation.clear();
    this.rewardScatter = 0;
    let [trace, total] = [0, 0];
    tallies.rows.forEach((tally, at) => {
      const count = tally[COUNT]!;
      // Within an episode, the latest row already holds these features.
      if (features.load(tallies.observation(tally, 0))) matrix.push(features);
      trace += count * features.squaredNorm;
      total += count;
      this.rows[at] = matrix.length - 1;
      this.offsets[at] = tally[ACTION]! * this.stride;
      this.counts[at] = count;
      this.rewards[at] = (tally[REWARD_MEAN]! - origin) / unit;
      this.rewardScatter += tally[REWARD_SCATTER]! / unit / unit;
      this.discounts[at] = tally[DISCOUNT]!;
      for (let next = 0; next < actions; next++)
        this.isAllowed[at * actions + next] = tally[tallies.maskColumn + next]!;
      if (tally[DISCOUNT] === 0) return;
      features.load(tallies.observation(tally, 1));
      matrix.push(features);
    });
    const ridge = trace > 0 ? trace * Math.max(noiseRatio / total, LEAST_RIDGE) : noiseRatio;
    this.gram.factor({ matrix, rows: this.rows, offsets: this.offsets, weights: this.counts }, ridge);
    this.cost = matrix.starts[matrix.length]! * (actions + 1) + this.gram.solveCost;
  }

  /** out = gram⁻¹ (shift + Σ Φ · target), with next values from `next` and held within `bounds`. */
  backUp(next: Float64Array, { low, high }: Interval, shift: Float64Array, out: Float64Array): void {
    const { matrix, rows, offsets, counts, rewards, discounts, isAllowed, targets, actions, stride } = this;
    out.set(shift);
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      let best = low;
      if (discounts[at]! > 0) {
        for (let action = 0; action < actions; action++) {
          if (isAllowed[at * actions + action] === 0) continue;
          const value = matrix.dot(row + 1, next, action * stride);
          if (value > best) best = value;
        }
      }
      const target = rewards[at]! + discounts[at]! * (best < high ? best : high);
      targets[at] = target;
      matrix.addTo(row, out, offsets[at]!, counts[at]! * target);
    }
    this.gram.solve(out);
  }

  /** The mean squared gap between the latest backup's targets and their best fit. Overwrites `work`. */
  residualVariance(work: Float64Array): number {
    const { matrix, rows, offsets, counts, targets } = this;
    work.fill(0);
    for (let at = 0; at < rows.length; at++) matrix.addTo(rows[at]!, work, offsets[at]!, counts[at]! * targets[at]!);
    this.gram.solve(work);
    let [squares, total] = [this.rewardScatter, 0];
    for (let at = 0; at < rows.length; at++) {
      squares += counts[at]! * (targets[at]! - matrix.dot(rows[at]!, work, offsets[at]!)) ** 2;
      total += counts[at]!;
    }
    return squares / total;
  }

  private resize(length: number): void {
    if (length === this.rows.length) return;
    this.rows = new Int32Array(length);
    this.offsets = new Int32Array(length);
    this.counts = new Float64Array(length);
    this.rewards = new Float64Array(length);
    this.discounts = new Float64Array(length);
    this.targets = new Float64Array(length);
    this.isAllowed = new Uint8Array(length * this.actions);
  }
}
