import type { CompressedRows } from '../matrices/compressed-rows.js';
import { checkSize } from '../memory/layout.js';

/** Terms weight · x xᵀ, where x is a row of `matrix` moved along by an offset. The lists have an entry per term. */
export interface GramTerms {
  readonly matrix: CompressedRows;
  readonly rows: ArrayLike<number>;
  readonly offsets: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

/**
 * The factor L of a regression's matrix, L Lᵀ = ridge · I + Σ weight · x xᵀ.
 *
 * Each row is stored from its first entry that is not zero, and factoring fills in nothing before it. So a diagonal
 * matrix takes linear time and memory, a block-diagonal one that of its blocks, and a full one the usual.
 */
export class EnvelopeCholesky {
  /** The first stored column of each row. */
  private readonly first: Int32Array;
  /** Entry (i, j) is at `origin[i] + j`. */
  private readonly origin: Int32Array;
  /** The rows that have more than their diagonal. */
  private readonly wideRows: number[] = [];
  private readonly inversePivots: Float64Array;
  private entries = new Float64Array(0);
  /** About how many multiplications the latest `factor` took, and each `solve` takes. */
  factorCost = 0;
  solveCost = 0;

  constructor(readonly size: number) {
    checkSize('EnvelopeCholesky', size);
    this.first = new Int32Array(size);
    this.origin = new Int32Array(size);
    this.inversePivots = new Float64Array(size);
  }

  /** For a ridge above 0 and weights of at least 0. */
  factor(terms: GramTerms, ridge: number): this {
    if (!(ridge > 0)) throw new RangeError(`EnvelopeCholesky: ridge must be > 0, got ${ridge}`);
    this.layOut(terms);
    this.accumulate(terms);
    const { first, origin, entries, inversePivots } = this;
    for (let i = 0; i < this.size; i++) {
      const row = origin[i]!;
      let pivot = entries[row + i]!;
      for (let j = first[i]!; j < i; j++) {
        const above = origin[j]!;
        let rest = entries[row + j]!;
        for (let k = Math.max(first[i]!, first[j]!); k < j; k++) rest -= entries[row + k]! * entries[above + k]!;
        rest *= inversePivots[j]!;
        entries[row + j] = rest;
        pivot -= rest * rest;
      }
      // No exact pivot is below the ridge, so only rounding is cut off.
      entries[row + i] = Math.sqrt(Math.max(pivot, 0) + ridge);
      inversePivots[i] = 1 / entries[row + i]!;
    }
    return this;
  }

  /** x = L x. It turns standard normal draws into one whose covariance is the matrix. */
  colour(x: Float64Array): Float64Array {
    const { first, origin, entries } = this;
    for (let i = this.size - 1; i >= 0; i--) {
      let sum = 0;
      for (let j = first[i]!; j <= i; j++) sum += entries[origin[i]! + j]! * x[j]!;
      x[i] = sum;
    }
    return x;
  }

  /** x = L⁻¹ x, whose squared norm is the quadratic form of the matrix's inverse. */
  whiten(x: Float64Array): Float64Array {
    const { first, origin, entries, inversePivots, wideRows } = this;
    for (let i = 0; i < this.size; i++) x[i]! *= inversePivots[i]!;
    for (let at = 0; at < wideRows.length; at++) {
      const i = wideRows[at]!;
      const row = origin[i]!;
      let sum = 0;
      for (let j = first[i]!; j < i; j++) sum += entries[row + j]! * x[j]!;
      x[i]! -= sum * inversePivots[i]!;
    }
    return x;
  }

  /** x = (L Lᵀ)⁻¹ x */
  solve(x: Float64Array): Float64Array {
    const { first, origin, entries, inversePivots, wideRows } = this;
    this.whiten(x);
    for (let at = wideRows.length - 1; at >= 0; at--) {
      const i = wideRows[at]!;
      const row = origin[i]!;
      const solved = x[i]! * inversePivots[i]!;
      for (let j = first[i]!; j < i; j++) x[j]! -= entries[row + j]! * solved;
    }
    for (let i = 0; i < this.size; i++) x[i]! *= inversePivots[i]!;
    return x;
  }

  private layOut({ matrix: { starts, indices }, rows, offsets }: GramTerms): void {
    const { first, origin, size } = this;
    for (let i = 0; i < size; i++) first[i] = i;
    this.factorCost = 0;
    for (let term = 0; term < rows.length; term++) {
      const start = starts[rows[term]!]!;
      const end = starts[rows[term]! + 1]!;
      const offset = offsets[term]!;
      for (let at = start + 1; at < end; at++) {
        const i = offset + indices[at]!;
        first[i] = Math.min(first[i]!, offset + indices[start]!);
      }
      this.factorCost += (end - start) ** 2 / 2;
    }
    let stored = 0;
    this.wideRows.length = 0;
    for (let i = 0; i < size; i++) {
      const width = i - first[i]! + 1;
      origin[i] = stored - first[i]!;
      stored += width;
      this.factorCost += (width * width) / 2;
      if (width > 1) this.wideRows.push(i);
    }
    this.solveCost = 2 * stored;
    if (stored === this.entries.length) this.entries.fill(0);
    else this.entries = new Float64Array(stored);
  }

  private accumulate({ matrix: { starts, indices, values }, rows, offsets, weights }: GramTerms): void {
    const { origin, entries } = this;
    for (let term = 0; term < rows.length; term++) {
      const start = starts[rows[term]!]!;
      const end = starts[rows[term]! + 1]!;
      const offset = offsets[term]!;
      for (let at = start; at < end; at++) {
        const row = origin[offset + indices[at]!]! + offset;
        const scaled = weights[term]! * values[at]!;
        for (let other = start; other <= at; other++) entries[row + indices[other]!]! += scaled * values[other]!;
      }
    }
  }
}
