import { DenseMatrix, LuSolver, Vector, Workspace } from '@bayesgym/linalg';
import { weightedGram } from './gram.js';

const MAX_STEPS = 25;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The mode of the posterior of logistic regression under independent Gaussian priors, by damped Newton steps. */
export function fitLogistic(
  rows: readonly Float64Array[],
  labels: readonly boolean[],
  precisions: Float64Array,
): Float64Array {
  const size = precisions.length;
  const workspace = new Workspace();
  const solver = new LuSolver(workspace, size);
  const matrix = new DenseMatrix(workspace, size, size);
  const vector = new Vector(workspace, size);
  const logits = new Float64Array(rows.length);
  const curvatures = new Float64Array(rows.length);

  /** The negative log posterior. Leaves the logits of these weights. */
  function lossAt(weights: Float64Array): number {
    let loss = 0;
    for (let i = 0; i < size; i++) loss += (precisions[i]! * weights[i]! * weights[i]!) / 2;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      let logit = 0;
      for (let i = 0; i < size; i++) logit += weights[i]! * row[i]!;
      logits[at] = logit;
      const against = labels[at] ? -logit : logit;
      if (against > -20) loss += against > 30 ? against : Math.log1p(Math.exp(against));
    }
    return loss;
  }

  function newtonStep(weights: Float64Array): Float64Array {
    const slope = weights.map((weight, i) => -precisions[i]! * weight);
    for (let at = 0; at < rows.length; at++) {
      const chance = sigmoid(logits[at]!);
      const miss = Number(labels[at]) - chance;
      curvatures[at] = Math.abs(miss) < 1e-7 ? 0 : chance * (1 - chance);
      if (Math.abs(miss) >= 1e-7) for (let i = 0; i < size; i++) slope[i]! += miss * rows[at]![i]!;
    }
    const hessian = weightedGram(rows, curvatures, size);
    for (let i = 0; i < size; i++) hessian[i * size + i]! += precisions[i]!;
    solver.factor(matrix.set(hessian)).solve(vector.set(slope), vector);
    return vector.toArray();
  }

  let weights = new Float64Array(size);
  let loss = lossAt(weights);
  for (let step = 0; step < MAX_STEPS; step++) {
    const [start, before, direction] = [weights, loss, newtonStep(weights)];
    for (let length = 1; length === 1 || (loss > before && length > 1e-4); length /= 2) {
      weights = start.map((weight, i) => weight + length * direction[i]!);
      loss = lossAt(weights);
    }
    if (before - loss < 0.01) break;
  }
  return weights;
}
