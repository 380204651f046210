import { randomStream } from '@bayesgym/core';
import {
  blockStride,
  cholesky,
  DenseMatrix,
  denseFromMlMatrix,
  LuSolver,
  SparseRows,
  SparseVector,
  SymmetricMatrix,
  symmetricFromMlMatrix,
  toMlMatrix,
  Vector,
  vectorFromMlMatrix,
  Workspace,
} from '@bayesgym/linalg';
import fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

const cases = fc.record({
  seed: fc.nat(),
  size: fc.integer({ min: 1, max: 23 }),
  blocks: fc.integer({ min: 1, max: 3 }),
  density: fc.constantFrom(0, 0.1, 0.5, 1),
});
const forAll = (property) =>
  fc.assert(
    fc.property(cases, (c) => property({ ...c, rng: randomStream(c.seed) })),
    { seed: 1 },
  );
const draw = (rng, size, density = 1) =>
  Array.from({ length: size }, () => (rng.uniform() < density ? rng.normal() : 0));
const drawMatrix = (rng, rows, columns, density = 1) =>
  Matrix.from1DArray(rows, columns, draw(rng, rows * columns, density));
const inBlock = (values, block, total) =>
  Matrix.zeros(total, 1).setSubMatrix(Matrix.columnVector(values), block * blockStride(values.length), 0);
const expectSame = (ours, theirs, tolerance = 1e-11) => expectClose(ours.toArray(), theirs.to1DArray(), tolerance);

test('a symmetric matrix agrees with ml-matrix whatever is waiting in its queue', () => {
  forAll(({ rng, size, blocks, density }) => {
    const total = (blocks - 1) * blockStride(size) + size;
    const root = drawMatrix(rng, total, total);
    const expected = root.mmul(root.transpose());
    const workspace = new Workspace();
    const matrix = symmetricFromMlMatrix(expected, workspace);
    const dense = new Vector(workspace, total);
    for (let updates = rng.integer(30); updates > 0; updates--) {
      const x = drawMatrix(rng, total, 1);
      matrix.subtractOuter(0.3, dense.set(x.to1DArray()));
      expected.sub(x.mmul(x.transpose()).mul(0.3));
    }
    expectSame(matrix, expected);

    const values = draw(rng, size, density);
    const sparse = new SparseVector(workspace, size).setDense(values);
    for (let block = 0; block < blocks; block++) {
      const x = inBlock(values, block, total);
      matrix.multiply(sparse, dense, block);
      expectSame(dense, expected.mmul(x));
      expectClose([matrix.quadraticForm(sparse, block)], [x.dot(expected.mmul(x))], 1e-10);
    }
  });
});

test.each([500, 1600])('the longer queue of a %i×%i matrix gives the same product', (size) => {
  const rng = randomStream(size);
  const workspace = new Workspace();
  const matrix = new SymmetricMatrix(workspace, size).addToDiagonal(2);
  const dense = new Vector(workspace, size);
  const updates = drawMatrix(rng, 45, size);
  for (const row of updates.to2DArray()) matrix.subtractOuter(1, dense.set(row));
  const x = drawMatrix(rng, size, 1, 0.3);
  matrix.multiply(new SparseVector(workspace, size).setDense(x.to1DArray()), dense);
  expectSame(dense, Matrix.mul(x, 2).sub(updates.transpose().mmul(updates.mmul(x))), 1e-10);
});

test('sparse and dense products agree with ml-matrix', () => {
  forAll(({ rng, size, blocks, density }) => {
    const total = (blocks - 1) * blockStride(size) + size;
    const workspace = new Workspace();
    const [xs, ys] = [draw(rng, size, density), draw(rng, size, density)];
    const [xBlock, yBlock] = [rng.integer(blocks), rng.integer(blocks)];
    const [x, y] = [inBlock(xs, xBlock, total), inBlock(ys, yBlock, total)];
    const rows = new SparseRows(workspace, { rows: 2, columns: size });
    for (const values of [xs, ys]) rows.push({ indices: [...values.keys()], values, count: size });
    const [sparseX, sparseY] = [rows.select(0, rows.cursor()), rows.select(1, rows.cursor())];

    const v = drawMatrix(rng, total, 1);
    const dense = vectorFromMlMatrix(v, workspace);
    const dots = new Vector(workspace, blocks);
    sparseX.blockDots(dense, dots);
    expectClose([sparseX.dot(dense, xBlock), dots.toArray()[xBlock]], [x.dot(v), x.dot(v)], 1e-12);
    sparseY.addTo(dense, -2, yBlock);
    expectSame(dense, v.sub(Matrix.mul(y, 2)));

    const a = drawMatrix(rng, total, total);
    const matrix = denseFromMlMatrix(a, workspace);
    matrix.addOuter(1.5, sparseX, sparseY, xBlock, yBlock);
    expectSame(matrix, a.add(x.mmul(y.transpose()).mul(1.5)));
    const out = new Vector(workspace, total);
    matrix.multiply(dense, out);
    out.setSum(out, 3, dense);
    expectSame(out, a.mmul(v).add(Matrix.mul(v, 3)));
  });
});

test('LU solves what ml-matrix solves, also when a solver is reused', () => {
  forAll(({ rng, size, blocks, density }) => {
    const n = size * blocks;
    const workspace = new Workspace();
    const solver = new LuSolver(workspace, n);
    for (let round = 0; round < 2; round++) {
      // The heavy entries lie off the diagonal, so that rows must be exchanged.
      const a = drawMatrix(rng, n, n, density).add(Matrix.eye(n, n, n + 5).flipRows());
      const b = drawMatrix(rng, n, 1);
      const x = vectorFromMlMatrix(b, workspace);
      solver.factor(denseFromMlMatrix(a, workspace)).solve(x, x);
      expectSame(x, solve(a, b));
    }
  });
});

test('L Lᵀ is the matrix, at full rank and below it', () => {
  forAll(({ rng, size }) => {
    for (const rank of [size + 3, Math.ceil(size / 2)]) {
      const root = drawMatrix(rng, size, rank);
      const a = root.mmul(root.transpose());
      const factor = toMlMatrix(cholesky(symmetricFromMlMatrix(a), { semidefinite: rank < size }));
      expectClose(factor.mmul(factor.transpose()).to1DArray(), a.to1DArray(), 1e-11);
    }
  });
});

test('failed factorisations and misfitting operands throw, with their sizes', () => {
  const workspace = new Workspace();
  const singular = denseFromMlMatrix(
    new Matrix([
      [1, 2],
      [2, 4],
    ]),
    workspace,
  );
  expect(() => new LuSolver(workspace, 2).factor(singular)).toThrow('2×2 matrix is singular');
  expect(() =>
    cholesky(
      symmetricFromMlMatrix(
        new Matrix([
          [1, 2],
          [2, 1],
        ]),
      ),
    ),
  ).toThrow('not positive definite');
  expect(() =>
    symmetricFromMlMatrix(
      new Matrix([
        [1, 2],
        [3, 1],
      ]),
    ),
  ).toThrow('not symmetric');
  const sparse = new SparseVector(workspace, 5);
  expect(() => sparse.dot(new Vector(workspace, 12), 1)).toThrow('size 5 does not fit block 1 within size 12');
  expect(() => sparse.dot(new Vector(new Workspace(), 5))).toThrow('different workspaces');
  expect(() => sparse.set({ indices: [3, 1], values: [1, 1], count: 2 })).toThrow('index 1 is out of order');
  expect(() => new DenseMatrix(workspace, 30_000, 30_000)).toThrow('past the limit of 4 GB');
});

test('contents survive while many workspaces take turns, grow, and outgrow the shared memory', () => {
  const size = 20_000;
  const vectors = Array.from({ length: 300 }, (_, i) =>
    new Vector(new Workspace(), size).set(new Float64Array(size).fill(i)),
  );
  for (const vector of vectors) vector.setSum(vector, 1, vector);
  for (const extra of [100, 400_000, 400_000]) {
    for (const vector of vectors.slice(-3))
      expect(new Vector(vector.workspace, extra).toArray().some(Boolean)).toBe(false);
  }
  expect(vectors.every((vector, i) => vector.toArray().every((entry) => entry === 2 * i))).toBe(true);
});

test('adding to an entry adds to its mirror image, within a tile and across tiles', () => {
  const workspace = new Workspace();
  const matrix = new SymmetricMatrix(workspace, 6);
  matrix.addToEntry(1, 2, 3);
  matrix.addToEntry(5, 0, 7);
  const out = new Vector(workspace, 6);
  matrix.multiply(new SparseVector(workspace, 6).setDense([1, 10, 100, 0, 0, 1000]), out);
  expect([...out.toArray()]).toEqual([7000, 300, 30, 0, 0, 7]);
  expect(() => matrix.addToEntry(6, 0, 1)).toThrow('no entry (6, 0)');
});
