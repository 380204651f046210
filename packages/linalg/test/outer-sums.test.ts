import { blockStride, DenseMatrix, OuterSums, SparseVector, Workspace } from '@bayesgym/linalg';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('queued outer products add up to what plain loops give', () => {
  const integers = (length, min, max) => fc.array(fc.integer({ min, max }), { minLength: length, maxLength: length });
  const cases = fc.tuple(fc.constantFrom(3, 13, 16), fc.integer({ min: 1, max: 4 })).chain(([size, blocks]) => {
    const update = fc.tuple(integers(size, -3, 3), integers(size, -3, 3), integers(3, 0, blocks - 1));
    return fc.tuple(fc.constant(size), fc.constant(blocks), fc.array(update, { minLength: 30, maxLength: 60 }));
  });
  const addsUp = fc.property(cases, ([size, blocks, updates]) => {
    const workspace = new Workspace();
    const stride = blockStride(size);
    const side = stride * blocks;
    const matrix = new DenseMatrix(workspace, side, side);
    const sums = new OuterSums(matrix, size);
    const [left, right] = [new SparseVector(workspace, size), new SparseVector(workspace, size)];
    const expected = new Float64Array(side * side);
    for (const [x, y, [row, column, former]] of updates) {
      sums.add(2, left.setDense(x), right.setDense(y), row, column, former);
      for (let i = 0; i < size; i++) {
        for (let j = 0; j < size; j++) {
          const at = (row * stride + i) * side + j;
          expected[at + column * stride] += 2 * x[i] * y[j];
          if (former !== column) expected[at + former * stride] -= 2 * x[i] * y[j];
        }
      }
    }
    sums.flush();
    expect(matrix.toArray().every((entry, at) => entry === expected[at])).toBe(true);
  });
  fc.assert(addsUp, { seed: 1, numRuns: 30 });
});
