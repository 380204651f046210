import type { PointLike, State, StateReader } from '@bayesgym/core';
import { SparseVector, Workspace } from '@bayesgym/linalg';
import { WeightBelief } from '../posteriors/weight-belief.js';
import { actionValue } from './action-basis.js';
import { groupSize, JointFeatures, type Layout } from './joint-features.js';

/** Bayesian linear regression of targets on Φ(x, u). Variances are in units of the noise's. */
export class ValueRegression {
  /** At the observation last visited. */
  readonly at: JointFeatures;
  readonly heights: Float64Array;
  private readonly beliefs: readonly WeightBelief[];
  private readonly dense: SparseVector;

  constructor(
    private readonly layout: Layout,
    priorRatio: number,
  ) {
    const workspace = new Workspace();
    const size = groupSize(layout);
    const settings = { priorVariance: priorRatio, noiseVariance: 1 };
    this.beliefs = Array.from({ length: layout.basis.groups }, () => new WeightBelief(size, settings, workspace));
    layout.prior.forCovariance((row, column, value) => {
      // The beliefs start from the identity.
      const added = priorRatio * (row === column ? value - 1 : value);
      if (column <= row && added !== 0)
        for (const { covariance } of this.beliefs) covariance.addToEntry(row, column, added);
    });
    this.at = new JointFeatures(layout, workspace);
    this.dense = new SparseVector(workspace, size);
    this.heights = layout.basis.priorHeights.slice();
  }

  visit(observation: PointLike): Float64Array {
    const { stateVector } = this.at.load(observation);
    const { heights, beliefs } = this;
    const { terms, priorHeights } = this.layout.basis;
    for (let group = 0, block = 0; group < beliefs.length; group++) {
      for (let term = 0; term < terms; term++, block++) {
        heights[block] = priorHeights[block]! + stateVector.dot(beliefs[group]!.mean, term);
      }
    }
    return heights;
  }

  /** Φᵀ P Φ for an action at the observation last visited. */
  leverage(actions: ArrayLike<number>, index: number): number {
    const { vector, group, blockInGroup } = this.at.select(actions, index);
    return Math.max(this.beliefs[group]!.covariance.quadraticForm(vector, blockInGroup), 0);
  }

  /** Writes Φᵢᵀ P Φⱼ for the first `count` actions into the lower triangle of `out`. */
  covariances(actions: ArrayLike<number>, count: number, out: Float64Array): void {
    const { at } = this;
    for (let row = 0; row < count; row++) {
      const { vector, group, blockInGroup } = at.select(actions, row);
      const { covariance, innovation } = this.beliefs[group]!;
      covariance.multiply(vector, innovation.gain, blockInGroup);
      for (let column = 0; column <= row; column++) {
        at.select(actions, column);
        out[row * count + column] = at.group === group ? vector.dot(innovation.gain, at.blockInGroup) : 0;
      }
    }
  }

  /** hᵀ P h for any vector over a group's weights. */
  leverageOf(group: number, vector: Float64Array): number {
    return Math.max(this.beliefs[group]!.covariance.quadraticForm(this.dense.setDense(vector)), 0);
  }

  /** Conditions on the value of an action at the observation last visited. Says how well that was foreseen. */
  learn(actions: ArrayLike<number>, index: number, target: number): { error: number; variance: number } {
    const { vector, group, blockInGroup, priorSpread } = this.at.select(actions, index);
    const belief = this.beliefs[group]!;
    const { innovation } = belief;
    belief.covariance.multiply(vector, innovation.gain, blockInGroup);
    innovation.variance = Math.max(vector.dot(innovation.gain, blockInGroup), 0);
    innovation.error = target - actionValue(this.layout.basis, this.heights, actions, index);
    innovation.squaredNorm = priorSpread;
    belief.condition();
    belief.keepPositive();
    return innovation;
  }

  /** Takes Σ Φ · (new target − old target) over samples already learned, which moves the weights by P times that. */
  relabel(pull: Float64Array): void {
    const { dense } = this;
    for (const [group, { mean, covariance, innovation }] of this.beliefs.entries()) {
      covariance.multiply(dense.setDense(pull.subarray(group * dense.size, (group + 1) * dense.size)), innovation.gain);
      mean.setSum(mean, 1, innovation.gain);
    }
  }

  /** The means of all groups, end to end. */
  copyWeights(out: Float64Array): Float64Array {
    for (const [group, { mean }] of this.beliefs.entries()) mean.copyTo(out.subarray(group * mean.size));
    return out;
  }

  save(): State {
    return Object.fromEntries(this.beliefs.map((belief, group) => [group, belief.save()]));
  }

  load(saved: StateReader): void {
    for (const [group, belief] of this.beliefs.entries()) belief.load(saved.child(String(group)));
  }
}
