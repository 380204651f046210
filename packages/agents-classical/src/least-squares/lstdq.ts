import type { Encoder, Samples, Space, ValueBounds } from '@bayesgym/core';
import { SampleFeatures } from '@bayesgym/encoders';
import { blockStride, DenseMatrix, LuSolver, OuterSums, type SparseVector, Vector, Workspace } from '@bayesgym/linalg';
import { Leads } from './leads.js';
import { rehash } from './policy-hash.js';

export interface LstdqSettings {
  readonly space: Space;
  readonly actions: number;
  readonly encoder: Encoder;
  readonly ridge: number;
  /** Next values beyond these count as the nearer of them. */
  readonly bounds: ValueBounds;
}

/** What stands in for a next action before there is one, and where its value is out of bounds. */
const [NO_ACTION, TOO_LOW, TOO_HIGH] = [-1, -2, -3];

/**
 * Solving again with the ridge centred on the last solution (iterated Tikhonov) removes its pull towards zero
 * wherever the data say something, and leaves it where they say nothing.
 */
const REFINEMENTS = 2;

/**
 * The system (Σ φ (φ − γ φ′)ᵀ + ridge · I) w = Σ φ r, whose solution is the value of the policy that picks each φ′.
 * Lagoudakis & Parr (2003), "Least-Squares Policy Iteration", JMLR 4.
 *
 * A change of policy touches only the samples whose next action changes.
 */
export class Lstdq {
  /** Equal for equal policies, and for two others with a chance of 2⁻⁵². */
  policyHash = 0;
  /** The policy: the action taken after each sample. */
  private readonly nextActions: Int16Array;
  private readonly matrix: DenseMatrix;
  private readonly sums: OuterSums;
  private readonly target: Vector;
  private readonly weights: Vector;
  private readonly nextValues: Vector;
  private readonly ridge: number;
  private readonly bounds: ValueBounds;
  private readonly solver: LuSolver;
  private readonly features: SampleFeatures;
  private readonly leads: Leads | undefined;
  private isNew = true;

  constructor(
    private readonly samples: Samples,
    { space, actions, encoder, ridge, bounds }: LstdqSettings,
  ) {
    const workspace = new Workspace();
    const size = blockStride(encoder.size) * actions;
    this.matrix = new DenseMatrix(workspace, size, size);
    this.sums = new OuterSums(this.matrix, encoder.size, encoder.sparse?.maxActive);
    this.solver = new LuSolver(workspace, size);
    this.target = new Vector(workspace, size);
    this.weights = new Vector(workspace, size);
    this.nextValues = new Vector(workspace, actions);
    this.features = new SampleFeatures(workspace, samples, encoder, space);
    // Where the features are at hand, looking at every sample costs less than knowing which to pass over.
    const looksAtAll = this.features.areKept || Number.isFinite(bounds.low) || Number.isFinite(bounds.high);
    this.leads = looksAtAll ? undefined : new Leads(workspace, samples, this.features, actions);
    this.nextActions = new Int16Array(samples.count).fill(NO_ACTION);
    this.ridge = ridge;
    this.bounds = bounds;
    this.matrix.addToDiagonal(ridge);
  }

  /** Makes the policy greedy in the given weights, and returns how many next actions that changed. */
  improve(weights: Float64Array): number {
    const { samples, features, leads, bounds, nextActions, isNew } = this;
    const values = new Float64Array(this.nextValues.size);
    this.weights.set(weights);
    leads?.moveTo(weights);
    let changes = 0;
    for (let sample = 0; sample < samples.count; sample++) {
      if (isNew) this.addSample(sample);
      else if (leads?.holds(sample)) continue;
      if (samples.discount(sample) === 0) continue;
      const ahead = features.ahead(sample);
      ahead.blockDots(this.weights, this.nextValues);
      const before = nextActions[sample]!;
      let after = this.bestAction(sample, this.nextValues.copyTo(values), Math.max(before, NO_ACTION));
      leads?.note(sample, ahead, values, after);
      if (values[after]! < bounds.low) after = TOO_LOW;
      else if (values[after]! > bounds.high) after = TOO_HIGH;
      if (after === before) continue;
      this.changeNextValue(sample, ahead, before, after);
      nextActions[sample] = after;
      this.policyHash = rehash(this.policyHash, sample, before, after);
      changes++;
    }
    this.isNew = false;
    return changes;
  }

  /** The weights of the values of the policy that `improve` left. */
  solve(): Float64Array {
    const { solver, target, weights } = this;
    this.sums.flush();
    solver.factor(this.matrix).solve(target, weights);
    for (let round = 0; round < REFINEMENTS; round++) {
      weights.setSum(target, this.ridge, weights);
      solver.solve(weights, weights);
    }
    return weights.toArray();
  }

  /** In a sample's equation, replaces the value that follows. A bound is a constant, so it belongs with the reward. */
  private changeNextValue(sample: number, ahead: SparseVector, before: number, after: number): void {
    const { samples, sums } = this;
    const here = this.features.here(sample);
    const discount = samples.discount(sample);
    const action = samples.action(sample);
    if (after >= 0) sums.add(-discount, here, ahead, action, after, before >= 0 ? before : after);
    else if (before >= 0) sums.add(discount, here, ahead, action, before);
    const constant = this.boundOf(after) - this.boundOf(before);
    if (constant !== 0) here.addTo(this.target, discount * constant, action);
  }

  private boundOf(next: number): number {
    return next === TOO_LOW ? this.bounds.low : next === TOO_HIGH ? this.bounds.high : 0;
  }

  private addSample(sample: number): void {
    const here = this.features.here(sample);
    const action = this.samples.action(sample);
    here.addTo(this.target, this.samples.reward(sample), action);
    this.sums.add(1, here, here, action, action);
  }

  /** The present action stays unless another beats it by more than rounding, or equal actions would swap for ever. */
  private bestAction(sample: number, values: Float64Array, present: number): number {
    let best = present;
    let toBeat =
      present === NO_ACTION ? Number.NEGATIVE_INFINITY : values[present]! + 1e-10 * Math.abs(values[present]!);
    for (let action = 0; action < values.length; action++) {
      if (values[action]! > toBeat && this.samples.allowsNext(sample, action)) {
        best = action;
        toBeat = values[action]!;
      }
    }
    return best;
  }
}
