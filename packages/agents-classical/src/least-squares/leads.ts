import type { Samples } from '@bayesgym/core';
import type { SampleFeatures } from '@bayesgym/encoders';
import {
  blockStride,
  DenseMatrix,
  LuSolver,
  type SparseVector,
  SymmetricMatrix,
  Vector,
  type Workspace,
} from '@bayesgym/linalg';

/** How many samples shape the norm. Any number is safe, and more make the bound tighter. */
const PROBES = 8192;

/**
 * Knows which samples cannot have changed their best next action, so that their features need not be encoded again.
 *
 * For any positive definite G, a change δ of the weights moves a value by at most ‖φ‖ ‖δ‖, in the norms of G⁻¹ and G
 * (Cauchy-Schwarz). So an action's lead holds until the weights have travelled lead / ‖φ‖. With G = Σ φ φᵀ, changes
 * that are large in the weights but small in the values count as small.
 */
export class Leads {
  /** How far the weights may have travelled before each sample must be looked at again. */
  private readonly safeUntil: Float32Array;
  private travelled = 0;
  private weights: Float64Array | undefined = undefined;
  private readonly gram: DenseMatrix;
  private readonly inverse: SymmetricMatrix;
  private readonly operand: Vector;
  private readonly product: Vector;

  constructor(
    workspace: Workspace,
    private readonly samples: Samples,
    features: SampleFeatures,
    private readonly actions: number,
  ) {
    const { size } = features;
    this.safeUntil = new Float32Array(samples.count).fill(-1);
    this.gram = new DenseMatrix(workspace, size, size);
    this.inverse = new SymmetricMatrix(workspace, size);
    this.operand = new Vector(workspace, size);
    this.product = new Vector(workspace, size);
    const solver = new LuSolver(workspace, size);
    for (let sample = 0; sample < samples.count; sample += Math.ceil(samples.count / PROBES)) {
      const here = features.here(sample);
      this.gram.addOuter(1, here, here);
    }
    const largest = this.gram.toArray().reduce((most, entry) => Math.max(most, entry));
    solver.factor(this.gram.addToDiagonal(largest * 1e-7 || 1));
    const lower = new Float64Array((size * (size + 1)) / 2);
    for (let row = 0; row < size; row++) {
      const unit = new Float64Array(size).fill(1, row, row + 1);
      solver.solve(this.operand.set(unit), this.product);
      lower.set(this.product.toArray().subarray(0, row + 1), (row * (row + 1)) / 2);
    }
    this.inverse.setParts({ lower, queued: new Float64Array(0) });
  }

  holds(sample: number): boolean {
    return this.travelled < this.safeUntil[sample]!;
  }

  /** Records the lead of the best next action, under the weights last moved to. */
  note(sample: number, ahead: SparseVector, values: Float64Array, best: number): void {
    let second = Number.NEGATIVE_INFINITY;
    for (let action = 0; action < values.length; action++) {
      if (action !== best && values[action]! > second && this.samples.allowsNext(sample, action))
        second = values[action]!;
    }
    const reach = (values[best]! - second) / Math.sqrt(this.inverse.quadraticForm(ahead));
    // The margin covers rounding, to 32 bits above all.
    this.safeUntil[sample] = (this.travelled + reach) * 0.9999;
  }

  /** What all actions' weights share moves no lead, so each change is measured from their mean. */
  moveTo(weights: Float64Array): void {
    const { actions, operand, product } = this;
    const stride = blockStride(operand.size);
    const before = this.weights ?? weights;
    const changes = Array.from({ length: actions }, (_, action) =>
      Float64Array.from(
        { length: operand.size },
        (_, i) => weights[action * stride + i]! - before[action * stride + i]!,
      ),
    );
    const shared = changes.reduce((sum, change) => sum.map((entry, i) => entry + change[i]!));
    const lengths = changes.map((change) => {
      const own = change.map((entry, i) => entry - shared[i]! / actions);
      this.gram.multiply(operand.set(own), product);
      return Math.sqrt(Math.abs(product.toArray().reduce((sum, entry, i) => sum + entry * own[i]!, 0)));
    });
    const [longest = 0, second = 0] = lengths.sort((a, b) => b - a);
    this.travelled += longest + second;
    this.weights = weights;
  }
}
