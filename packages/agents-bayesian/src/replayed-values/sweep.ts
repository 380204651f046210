import { PointCopy, type ValueBounds } from '@bayesgym/core';
import { SampleFeatures } from '@bayesgym/encoders';
import { type SparseVector, Vector, Workspace } from '@bayesgym/linalg';
import { actionValue, findHeights } from './action-basis.js';
import { groupSize, type Layout } from './joint-features.js';
import type { Replay } from './replay.js';

export interface SweepSettings {
  readonly lambda: number;
  /** An action that falls this far short of the best passes on 1/e as much of what followed it. */
  readonly tolerance: number;
  /** Next values beyond these count as the nearer of them. */
  readonly bounds: ValueBounds;
  /** What rewards are measured from. */
  readonly origin: number;
}

/**
 * Gives every stored sample a new target, r + γ (max Q(x′, ·) + c · the error of the next sample), from last to first.
 *
 * The errors have mean zero at the optimal values whatever actions were taken, so they speed up learning and add no
 * bias: Munos et al. (2016), "Safe and Efficient Off-Policy Reinforcement Learning". The trace c is λ after a greedy
 * action, and fades with the action's shortfall.
 *
 * It holds the features of up to `capacity` samples, which follow from the replay and are not saved.
 */
export class Sweep {
  private readonly features: SampleFeatures;
  /** 1 where the next sample starts at this one's next observation. Known for the first `linked`. */
  private readonly goesOn: Uint8Array;
  private linked = 0;
  private readonly next: PointCopy;
  private readonly weights: Vector;
  private readonly pull: Vector;
  private readonly dots: Vector;
  private readonly heights: Float64Array;

  constructor(
    private readonly layout: Layout,
    private readonly replay: Replay,
    readonly capacity: number,
  ) {
    const { encoder, basis, space } = layout;
    const workspace = new Workspace();
    this.weights = new Vector(workspace, groupSize(layout) * basis.groups);
    this.pull = new Vector(workspace, this.weights.size);
    this.heights = basis.priorHeights.slice();
    this.dots = new Vector(workspace, this.heights.length);
    this.features = new SampleFeatures(workspace, replay.samples, encoder, space, capacity);
    this.goesOn = new Uint8Array(capacity);
    this.next = new PointCopy(space);
  }

  /** Replaces `weights` with Σ Φ · (new target − old target), and returns the largest of those differences. */
  run(weights: Float64Array, { lambda, tolerance, bounds, origin }: SweepSettings): number {
    this.linkNewSamples();
    const { features, pull, heights } = this;
    const { samples, actions, targets } = this.replay;
    const { basis } = this.layout;
    const { factors } = basis;
    this.weights.set(weights);
    pull.set(weights.fill(0));
    let change = 0;
    // Of the sample after this one.
    let [value, target] = [0, 0];
    for (let sample = samples.count - 1; sample >= 0; sample--) {
      const discount = samples.discount(sample);
      let next = 0;
      if (discount > 0) {
        const goesOn = this.goesOn[sample] === 1;
        if (!goesOn) this.evaluate(features.ahead(sample));
        next = actionValue(basis, heights, basis.choices(heights), basis.best(heights, samples, sample));
        if (goesOn) next += lambda * Math.exp(-Math.abs(next - value) / tolerance) * (target - value);
        next = Math.min(Math.max(next, bounds.low), bounds.high);
      }
      const row = this.evaluate(features.here(sample));
      value = actionValue(basis, heights, actions, sample);
      target = samples.reward(sample) - origin + discount * next;
      const first = basis.select(actions, sample);
      for (let term = 0; term < factors.length; term++) {
        row.addTo(pull, factors[term]! * (target - targets[sample]!), first + term);
      }
      change = Math.max(change, Math.abs(target - targets[sample]!));
      targets[sample] = target;
    }
    pull.copyTo(weights);
    return change;
  }

  private evaluate(features: SparseVector): SparseVector {
    findHeights(this.layout.basis, features, this.weights, this.dots, this.heights);
    return features;
  }

  private linkNewSamples(): void {
    const { samples } = this.replay;
    for (; this.linked < samples.count - 1; this.linked++) {
      this.next.set(samples.nextObservation(this.linked));
      this.goesOn[this.linked] = this.next.equals(samples.observation(this.linked + 1)) ? 1 : 0;
    }
  }
}
