import { CompressedRows, EnvelopeCholesky } from '@bayesgym/linalg';
import { CholeskyDecomposition, Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

const [BLOCK, SIZE, RIDGE] = [7, 14, 0.3];
const wave = (at) => Math.sin(at * at + 1);

test.each([1, 2, 4, 7])('with %i entries a row, it agrees with a full factorisation', (count) => {
  const terms = { matrix: new CompressedRows(), rows: [], offsets: [], weights: [] };
  const full = Matrix.eye(SIZE).mul(RIDGE);
  for (let term = 0; term < 20; term++) {
    const indices = Array.from({ length: count }, (_, at) => (term + 3 * at) % BLOCK).sort();
    const values = indices.map((index) => wave(term + 20 * index));
    const [offset, weight] = [BLOCK * (term % 2), 1 + (term % 3)];
    terms.rows.push(terms.matrix.push({ indices, values, count }));
    terms.offsets.push(offset);
    terms.weights.push(weight);
    const x = Matrix.zeros(SIZE, 1);
    for (const [at, index] of indices.entries()) x.set(offset + index, 0, values[at]);
    full.add(x.mmul(x.transpose()).mul(weight));
  }
  const factor = new EnvelopeCholesky(SIZE).factor(terms, 5).factor(terms, RIDGE);
  const lower = new CholeskyDecomposition(full).lowerTriangularMatrix;
  const b = Float64Array.from({ length: SIZE }, (_, at) => wave(at));
  const column = Matrix.columnVector([...b]);
  expectClose(factor.solve(b.slice()), solve(full, column).to1DArray(), 1e-12);
  expectClose(factor.whiten(b.slice()), solve(lower, column).to1DArray(), 1e-12);
  expectClose(factor.colour(b.slice()), lower.mmul(column).to1DArray(), 1e-12);
  if (count === 1) expect(factor.solveCost).toBe(2 * SIZE);
});
