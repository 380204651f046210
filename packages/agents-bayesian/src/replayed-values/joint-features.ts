import { type Encoder, Features, type PointLike, type Space } from '@bayesgym/core';
import { blockStride, SparseVector, type Workspace } from '@bayesgym/linalg';
import type { ActionBasis } from './action-basis.js';
import type { SharedPrior } from './shared-prior.js';

/** The parts of a model of action values. */
export interface Layout {
  readonly space: Space;
  readonly encoder: Encoder;
  readonly basis: ActionBasis;
  readonly prior: SharedPrior;
}

/** The number of weights in a group, padding included. */
export function groupSize({ encoder, basis }: Layout): number {
  return blockStride(encoder.size) * basis.terms;
}

/** Φ(x, u) within the group of u: the features of x, times each of the action's factors in turn. */
export class JointFeatures {
  /** Those of the observation alone, for `load` to fill. */
  readonly features: Features;
  readonly stateVector: SparseVector;
  /** The rest are of the action last selected. The vector stands for one block of its own length. */
  readonly vector: SparseVector;
  /** Among all weights, and among those of its group. */
  block = 0;
  blockInGroup = 0;
  group = 0;
  /** Φᵀ K Φ for the prior's K, or a little more. */
  priorSpread = 0;
  private readonly entries: { indices: Int32Array; values: Float64Array; count: number };

  constructor(
    private readonly layout: Layout,
    workspace: Workspace,
  ) {
    const { encoder, space, basis } = layout;
    this.features = new Features(encoder, space);
    const active = this.features.values.length;
    const room = basis.factors.length > 1 ? active * basis.terms : 0;
    this.entries = { indices: new Int32Array(room), values: new Float64Array(room), count: 0 };
    this.stateVector = new SparseVector(workspace, encoder.size, active);
    this.vector = room > 0 ? new SparseVector(workspace, groupSize(layout), room) : this.stateVector;
  }

  load(observation: PointLike): this {
    if (this.features.load(observation)) this.stateVector.set(this.features);
    return this;
  }

  select(actions: ArrayLike<number>, index: number): this {
    const { features, entries } = this;
    const { basis, encoder, prior } = this.layout;
    this.block = basis.select(actions, index);
    this.group = Math.floor(this.block / basis.terms);
    this.blockInGroup = this.block % basis.terms;
    this.priorSpread = features.squaredNorm;
    if (basis.factors.length === 1) return this;
    const stride = blockStride(encoder.size);
    let [at, squares] = [0, 0];
    for (let term = 0; term < basis.terms; term++) {
      const factor = basis.factors[term]!;
      squares += factor * factor;
      for (let entry = 0; entry < features.count; entry++, at++) {
        entries.indices[at] = term * stride + features.indices[entry]!;
        entries.values[at] = factor * features.values[entry]!;
      }
    }
    entries.count = at;
    this.vector.set(entries);
    this.priorSpread *= (1 - prior.sharing) * squares + prior.sharing;
    return this;
  }
}
