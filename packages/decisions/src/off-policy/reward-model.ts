import type { PointLike } from '@bayesgym/core';
import { Matrix, solve } from 'ml-matrix';
import type { Outcomes } from './outcomes.js';

/** The expected reward of an action, by a model that has not seen row number `row`. */
export type CrossFitted = (observation: PointLike, action: number, row: number) => number;

/** Past this many sums, the coordinates of a box are left out, and the model is each action's mean. */
const MOST_SUMS = 2 ** 24;
const MOST_COORDINATES = 200;
const FOLDS = 5;

/** Scrambled, so that the folds do not keep step with a log that repeats itself. */
const foldOf = (row: number): number => (Math.imul(row + 1, 0x9e3779b1) >>> 8) % FOLDS;

/**
 * The default model of doubly robust estimates: a mean for each state and action, or a ridge regression for each action.
 * Each row is predicted from the other folds, or its residual would shrink and the interval with it.
 */
export function crossFit(outcomes: Outcomes): CrossFitted {
  const { space, actions } = outcomes;
  if (space.kind === 'discrete') return cellMeans(outcomes);
  const size = space.low.length;
  const fits = size <= MOST_COORDINATES && FOLDS * actions * (size + 2) ** 2 <= MOST_SUMS;
  return regressions(outcomes, fits ? size : 0);
}

/** Counts and totals by key and fold. */
class Tally {
  private readonly sums = new Map<number, Float64Array>();

  add(key: number, fold: number, reward: number): void {
    if (!this.sums.has(key)) this.sums.set(key, new Float64Array(2 * FOLDS));
    const sums = this.sums.get(key)!;
    for (let other = 0; other < FOLDS; other++) {
      if (other === fold) continue;
      sums[2 * other]!++;
      sums[2 * other + 1]! += reward;
    }
  }

  /** The mean outside `fold`, with `fallback` counted as that many more rows. */
  mean(key: number, fold: number, fallback: number, rows: number): number {
    const sums = this.sums.get(key);
    const count = sums?.[2 * fold] ?? 0;
    return count === 0 ? fallback : (sums![2 * fold + 1]! + rows * fallback) / (count + rows);
  }
}

function cellMeans({ rows, actions }: Outcomes): CrossFitted {
  const [overall, byAction, byCell] = [new Tally(), new Tally(), new Tally()];
  let row = 0;
  for (const { observation, action, reward } of rows) {
    const fold = foldOf(row++);
    overall.add(0, fold, reward);
    byAction.add(action, fold, reward);
    byCell.add((observation as number) * actions + action, fold, reward);
  }
  return (observation, action, at) => {
    const fold = foldOf(at);
    const mean = byAction.mean(action, fold, overall.mean(0, fold, 0, 0), 1);
    return action < actions ? byCell.mean((observation as number) * actions + action, fold, mean, 1) : mean;
  };
}

function regressions({ rows, actions }: Outcomes, size: number): CrossFitted {
  // For each fold and action, the lower triangle of Σ z zᵀ, where z = [1, x − origin, reward].
  const width = size + 2;
  const sums = Array.from({ length: FOLDS * actions }, () => new Float64Array(width * width));
  const overall = new Tally();
  const z = new Float64Array(width).fill(1);
  let origin: ArrayLike<number> | undefined;
  let row = 0;
  for (const { observation, action, reward } of rows) {
    const x = observation as ArrayLike<number>;
    origin ??= x;
    for (let i = 0; i < size; i++) z[i + 1] = x[i]! - origin[i]!;
    z[size + 1] = reward;
    const fold = foldOf(row++);
    const own = sums[fold * actions + action]!;
    for (let i = 0; i < width; i++) for (let j = 0; j <= i; j++) own[i * width + j]! += z[i]! * z[j]!;
    overall.add(0, fold, reward);
  }
  const lines = sums.map((_, at) => {
    const others = Array.from({ length: FOLDS - 1 }, (_, step) => sums[(at + (step + 1) * actions) % sums.length]!);
    return ridgeLine(
      others.reduce((total, own) => total.map((sum, i) => sum + own[i]!)),
      size,
    );
  });
  return (observation, action, at) => {
    const line = action < actions ? lines[foldOf(at) * actions + action] : undefined;
    if (!line) return overall.mean(0, foldOf(at), 0, 0);
    let value = line[0]!;
    for (let i = 0; i < size; i++) value += line[i + 1]! * ((observation as ArrayLike<number>)[i]! - origin![i]!);
    return value;
  };
}

/** The intercept and the slopes. On standardised coordinates, the ridge weighs as much as one row for each. */
function ridgeLine(sums: Float64Array, size: number): number[] | undefined {
  const count = sums[0]!;
  if (count === 0) return undefined;
  const sum = (i: number, j: number): number => sums[Math.max(i, j) * (size + 2) + Math.min(i, j)]!;
  const mean = (i: number): number => sum(i, 0) / count;
  const covariance = (i: number, j: number): number => sum(i, j) / count - mean(i) * mean(j);
  const varies = (i: number): boolean => covariance(i, i) > 1e-9 * (sum(i, i) / count);
  const used = Array.from({ length: size }, (_, i) => i + 1).filter(varies);
  const line = [mean(size + 1), ...new Array<number>(size).fill(0)];
  if (used.length === 0) return line;
  const sd = (i: number): number => Math.sqrt(covariance(i, i));
  const system = used.map((i) => used.map((j) => covariance(i, j) / (sd(i) * sd(j)) + (i === j ? size / count : 0)));
  const slopes = solve(new Matrix(system), Matrix.columnVector(used.map((i) => covariance(i, size + 1) / sd(i))));
  for (const [at, i] of used.entries()) {
    line[i] = slopes.get(at, 0) / sd(i);
    line[0]! -= line[i] * mean(i);
  }
  return line;
}
