import type { State, StateReader } from '@bayesgym/core';
import { blockStride, SparseVector, SymmetricMatrix, Vector, Workspace } from '@bayesgym/linalg';
import type { Projection } from './dictionary.js';

export interface PosteriorSettings {
  readonly maxPoints: number;
  readonly actionCorrelation: number;
  readonly returnNoise: number;
  readonly rewardNoise: number;
  readonly leastGain: number;
  readonly forgetting: number;
}

/** Forgetting touches the whole diagonal, so it is done for this many steps at once. */
const FORGETTING_STEPS = 16;
/** The least gain halves in this many steps, and goes on falling, so that noise averages out in the end. */
const GAIN_STEPS = 30_000;
const SMALLEST_FADE = 1e-20;

/**
 * Gaussian weights on a dictionary's features: a block for each action, and one that all share. Variances are in
 * multiples of the prior variance of a value, which the means do not depend on.
 */
export class KernelPosterior {
  private readonly workspace = new Workspace();
  private readonly stride: number;
  private readonly mean: Vector;
  /** The covariance is `fade` times this, so that forgetting need not touch every entry. */
  private readonly matrix: SymmetricMatrix;
  private fade = 1;
  private steps = 0;
  /** The belief about how far the return from the latest pair lies from its value, and its covariance with the weights. */
  private readonly gap = { mean: 0, variance: 0 };
  private readonly gapCovariance: Vector;
  private readonly gain: Vector;
  private readonly zero: Vector;
  private readonly row: SparseVector;
  private readonly entries: { indices: Int32Array; values: Float64Array; count: number };
  private readonly block: SparseVector;
  private readonly blockMeans: Vector;
  private readonly blockValues: Float64Array;
  private readonly counting: Int32Array;
  private readonly ownShare: number;
  private readonly commonShare: number;

  constructor(
    private readonly actions: number,
    private readonly settings: PosteriorSettings,
  ) {
    const { workspace } = this;
    this.stride = blockStride(settings.maxPoints);
    const size = this.stride * (actions + 1);
    this.mean = new Vector(workspace, size);
    this.gapCovariance = new Vector(workspace, size);
    this.gain = new Vector(workspace, size);
    this.zero = new Vector(workspace, size);
    this.row = new SparseVector(workspace, size);
    this.block = new SparseVector(workspace, this.stride);
    this.blockMeans = new Vector(workspace, actions + 1);
    this.matrix = new SymmetricMatrix(workspace, size).addToDiagonal(1);
    this.entries = { indices: new Int32Array(3 * this.stride), values: new Float64Array(3 * this.stride), count: 0 };
    this.blockValues = new Float64Array(actions + 1);
    this.counting = Int32Array.from({ length: this.stride }, (_, index) => index);
    this.ownShare = Math.sqrt(1 - settings.actionCorrelation);
    this.commonShare = Math.sqrt(settings.actionCorrelation);
    this.startTrajectory();
  }

  means({ values, count }: Projection, out: Float64Array): Float64Array {
    const { actions, blockValues } = this;
    this.block.set({ indices: this.counting, values, count }).blockDots(this.mean, this.blockMeans);
    this.blockMeans.copyTo(blockValues);
    for (let action = 0; action < actions; action++) {
      out[action] = this.ownShare * blockValues[action]! + this.commonShare * blockValues[actions]!;
    }
    return out;
  }

  variance(at: Projection, action: number): number {
    return Math.max(this.fade * this.matrix.quadraticForm(this.difference(at, action, 0, at, action)), 0) + at.novelty;
  }

  /** The variance of the difference between two actions' values. */
  contrast(at: Projection, action: number, other: number): number {
    const spanned = this.fade * this.matrix.quadraticForm(this.difference(at, action, 1, at, other));
    return Math.max(spanned, 0) + 2 * at.novelty * (1 - this.settings.actionCorrelation);
  }

  /** Writes the lower triangle of the action values' covariance, row by row. */
  covariance(at: Projection, out: Float64Array): void {
    const { actions, gain } = this;
    for (let action = 0; action < actions; action++) {
      this.matrix.multiply(this.difference(at, action, 0, at, action), gain);
      for (let other = 0; other <= action; other++) {
        const unspanned = at.novelty * (other === action ? 1 : this.settings.actionCorrelation);
        out[action * actions + other] = this.fade * this.difference(at, other, 0, at, other).dot(gain) + unspanned;
      }
    }
  }

  /** The next transition does not follow on from the last. */
  startTrajectory(): void {
    this.gap.mean = 0;
    this.gap.variance = this.settings.returnNoise ** 2;
    this.gapCovariance.copyFrom(this.zero);
  }

  /**
   * Conditions on r = Q − γ Q′ + gap − γ gap′ + noise, with independent gaps: Engel, Mannor & Meir (2005), as a Kalman
   * filter over the weights and the latest gap. Returns the error in multiples of its sd. O(weights²).
   */
  observeStep(
    here: Projection,
    action: number,
    reward: number,
    discount: number,
    ahead: Projection,
    next: number,
  ): number {
    const { gap, gapCovariance, gain, settings } = this;
    const row = this.difference(here, action, discount, ahead, next);
    const gapPrior = settings.returnNoise ** 2;
    const link = discount * gapPrior;
    this.matrix.multiply(row, gain);
    gain.setSum(gapCovariance, this.fade, gain);
    const withGap = row.dot(gapCovariance);
    const ofWeights = row.dot(gain) - withGap;
    const known = Math.max(ofWeights + 2 * withGap + gap.variance, 0);
    const variance = known + discount * link + settings.rewardNoise ** 2;
    const error = reward - row.dot(this.mean) - gap.mean;
    // Shrinking less is process noise along the gain: values can follow the policy where it goes, and are kept elsewhere.
    const floor = (variance * settings.leastGain) / (1 + this.steps / GAIN_STEPS);
    this.condition(error, variance, ofWeights > floor ? 1 - floor / ofWeights : 0);
    gap.mean = (-link * error) / variance;
    gap.variance = gapPrior - (link * link) / variance;
    gapCovariance.setSum(this.zero, link / variance, gain);
    if (++this.steps % FORGETTING_STEPS === 0) this.forget();
    return error / Math.sqrt(variance);
  }

  /** Conditions on a reading of one value. */
  observeValue(at: Projection, action: number, value: number, noiseVariance: number): void {
    const { gain } = this;
    const row = this.difference(at, action, 0, at, action);
    this.matrix.multiply(row, gain);
    gain.setSum(this.zero, this.fade, gain);
    this.condition(value - row.dot(this.mean), Math.max(row.dot(gain), 0) + noiseVariance, 1);
  }

  save(): State {
    const { fade, steps, gap } = this;
    const vectors = { mean: this.mean.toArray(), gapCovariance: this.gapCovariance.toArray() };
    return { fade, steps, gap: { ...gap }, ...vectors, ...this.matrix.toParts() };
  }

  load(saved: StateReader): void {
    this.fade = saved.number('fade');
    this.steps = saved.count('steps');
    this.gap.mean = saved.child('gap').number('mean');
    this.gap.variance = saved.child('gap').number('variance');
    this.mean.set(saved.numbers('mean', this.mean.size));
    this.gapCovariance.set(saved.numbers('gapCovariance', this.mean.size));
    this.matrix.setParts({ lower: saved.numbers('lower'), queued: saved.numbers('queued') });
  }

  private condition(error: number, variance: number, shrinkage: number): void {
    this.mean.setSum(this.mean, error / variance, this.gain);
    if (shrinkage > 0) this.matrix.subtractOuter(shrinkage / (variance * this.fade), this.gain);
  }

  /** Moves the covariance, but not the mean, a little of the way back to the prior's. */
  private forget(): void {
    const { matrix } = this;
    const kept = (1 - this.settings.forgetting) ** FORGETTING_STEPS;
    this.fade *= kept;
    matrix.addToDiagonal((1 - kept) / this.fade);
    this.gapCovariance.setSum(this.zero, Math.sqrt(kept), this.gapCovariance);
    if (this.fade > SMALLEST_FADE) return;
    const { lower, queued } = matrix.toParts();
    const root = Math.sqrt(this.fade);
    matrix.setParts({ lower: lower.map((entry) => entry * this.fade), queued: queued.map((entry) => entry * root) });
    this.fade = 1;
  }

  /** The features of one pair less `discount` times those of another. Valid until the next call. */
  private difference(
    here: Projection,
    action: number,
    discount: number,
    ahead: Projection,
    next: number,
  ): SparseVector {
    const { entries, actions } = this;
    entries.count = 0;
    for (let block = 0; block <= actions; block++) {
      const isCommon = block === actions;
      const share = isCommon ? this.commonShare : this.ownShare;
      const plus = isCommon || block === action ? share : 0;
      const minus = isCommon || block === next ? share * discount : 0;
      if (plus === 0 && minus === 0) continue;
      const start = entries.count;
      for (let i = 0; i < here.count; i++) {
        entries.indices[start + i] = block * this.stride + i;
        entries.values[start + i] = plus * here.values[i]! - minus * ahead.values[i]!;
      }
      entries.count += here.count;
    }
    return this.row.set(entries);
  }
}
