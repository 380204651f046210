import type { PointLike } from '@bayesgym/core';
import { DenseMatrix, LuSolver, Vector, Workspace } from '@bayesgym/linalg';
import { findHeights } from './action-basis.js';
import { groupSize, JointFeatures, type Layout } from './joint-features.js';
import type { Replay } from './replay.js';

/** The first `count` samples of a replay, and the policy that is greedy in `weights`. */
export interface Checkpoint {
  count: number;
  readonly weights: Float64Array;
}

/**
 * How errors pass from each value to those that are backed up from it.
 *
 * With C = Σ Φ Φᵀ + ridge · K⁻¹ and M = C − Σ γ Φ Φ′ᵀ, the fixed point is that of LSTD. If regression on the true targets
 * would miss the weights by e, the fixed point misses them by M⁻¹ C e. So the error of a value Φᵀw is hᵀe, with
 * h = C M⁻ᵀ Φ. It takes O(n³ + samples · features²) to set up, and O(n²) for each h.
 */
export class ErrorFlow {
  private readonly solver: LuSolver;
  private readonly grams: readonly DenseMatrix[];
  private readonly here: JointFeatures;
  private readonly whole: Vector;
  private readonly part: Vector;
  private readonly product: Vector;

  constructor(layout: Layout, { samples, actions }: Replay, { count, weights }: Checkpoint, ridge: number) {
    const { basis } = layout;
    const workspace = new Workspace();
    const size = groupSize(layout);
    const transposed = new DenseMatrix(workspace, weights.length, weights.length);
    this.solver = new LuSolver(workspace, weights.length);
    this.grams = Array.from({ length: basis.groups }, () => new DenseMatrix(workspace, size, size));
    this.here = new JointFeatures(layout, workspace);
    const ahead = new JointFeatures(layout, workspace);
    const heights = basis.priorHeights.slice();
    const dots = new Vector(workspace, heights.length);
    this.part = new Vector(workspace, size);
    this.product = new Vector(workspace, size);
    this.whole = new Vector(workspace, weights.length).set(weights);

    for (let sample = 0; sample < count; sample++) {
      const { vector, group, block, blockInGroup } = this.here
        .load(samples.observation(sample))
        .select(actions, sample);
      this.grams[group]!.addOuter(1, vector, vector, blockInGroup, blockInGroup);
      transposed.addOuter(1, vector, vector, block, block);
      const discount = samples.discount(sample);
      if (discount === 0) continue;
      findHeights(basis, ahead.load(samples.nextObservation(sample)).stateVector, this.whole, dots, heights);
      ahead.select(basis.choices(heights), basis.best(heights, samples, sample));
      transposed.addOuter(-discount, ahead.vector, vector, ahead.block, block);
    }
    layout.prior.forPrecision((row, column, value) => {
      for (const [group, gram] of this.grams.entries()) {
        gram.addToEntry(row, column, ridge * value);
        transposed.addToEntry(group * size + row, group * size + column, ridge * value);
      }
    });
    this.solver.factor(transposed);
  }

  /** The h of an action's value, group by group. */
  sources(observation: PointLike, actions: ArrayLike<number>, index: number): Float64Array[] {
    const { whole, part, product } = this;
    const { vector, block } = this.here.load(observation).select(actions, index);
    vector.addTo(whole.set(new Float64Array(whole.size)), 1, block);
    this.solver.solve(whole, whole);
    const solved = whole.toArray();
    return this.grams.map((gram, each) => {
      gram.multiply(part.set(solved.subarray(each * part.size, (each + 1) * part.size)), product);
      return product.toArray();
    });
  }
}
