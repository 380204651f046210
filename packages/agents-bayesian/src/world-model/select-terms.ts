import type { Term } from './monomials.js';

export interface SparseFit {
  readonly terms: Int32Array;
  readonly weights: Float64Array;
}

/** The products of columns that hold the outputs first, and then the terms. */
export interface Moments {
  readonly gram: Float64Array;
  readonly outputs: number;
  readonly terms: readonly Term[];
  readonly samples: number;
}

/** Errors below this share of an output's spread are not worth another term. */
export const PRECISION = 1e-3;
const MAX_TERMS = 60;
/** The prior log-odds against a term, for each order. */
const COST_PER_ORDER = 1.5;
/** Of two terms that explain about as much, the one of lower order is tried first. */
const PREFERENCE = 0.6;

/**
 * Bayesian linear regression with a prior under which most weights are zero. Terms enter one at a time, as in
 * orthogonal least squares (Chen, Billings & Luo 1989), while the evidence (by Schwarz's approximation) gains more
 * than the prior odds against them. The output must have a spread of about 1.
 */
export function selectTerms({ gram, outputs, terms, samples }: Moments, output: number): SparseFit {
  const size = outputs + terms.length;
  // What the chosen terms leave of each column's square, and of its product with the output.
  const squares = Float64Array.from({ length: size }, (_, column) => gram[column * size + column]!);
  const products = gram.slice(output * size, (output + 1) * size);
  const chosen: number[] = [];
  const factors: Float64Array[] = [];

  function enter(column: number): void {
    const factor = gram.slice(column * size, (column + 1) * size);
    for (const earlier of factors) {
      const overlap = earlier[column]!;
      for (let at = 0; at < size; at++) factor[at]! -= overlap * earlier[at]!;
    }
    const norm = Math.sqrt(squares[column]!);
    const explained = products[column]! / norm;
    for (let at = 0; at < size; at++) {
      factor[at]! /= norm;
      squares[at]! -= factor[at]! * factor[at]!;
      products[at]! -= factor[at]! * explained;
    }
    chosen.push(column);
    factors.push(factor);
  }

  function mostPromising(): number {
    const freedom = samples - chosen.length - 2;
    const error = Math.max(squares[output]!, 0) + gram[outputs * size + outputs]! * PRECISION ** 2;
    const needed = (order: number): number =>
      error * (1 - Math.exp(-(Math.log(samples) + 2 * COST_PER_ORDER * order) / freedom));
    const orders = Array.from({ length: 10 }, (_, order) => order);
    const [hurdles, preferences] = [orders.map(needed), orders.map((order) => PREFERENCE ** order)];
    let [best, most] = [-1, 0];
    for (let column = outputs; column < size && freedom > 0; column++) {
      if (!(squares[column]! > 1e-9 * gram[column * size + column]!)) continue;
      const gain = products[column]! ** 2 / squares[column]!;
      const { order } = terms[column - outputs]!;
      if (gain <= hurdles[order]! || gain * preferences[order]! <= most) continue;
      best = column;
      most = gain * preferences[order]!;
    }
    return best;
  }

  for (let column = outputs; column >= 0 && chosen.length < MAX_TERMS; column = mostPromising()) enter(column);
  const weights = new Float64Array(chosen.length);
  for (let i = chosen.length - 1; i >= 0; i--) {
    let rest = factors[i]![output]!;
    for (let j = i + 1; j < chosen.length; j++) rest -= factors[i]![chosen[j]!]! * weights[j]!;
    weights[i] = rest / factors[i]![chosen[i]!]!;
  }
  return { terms: Int32Array.from(chosen, (column) => column - outputs), weights };
}
