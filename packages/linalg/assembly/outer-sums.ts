import { addProduct, GROUP } from './layout';

function moveGroup(plus: usize, minus: usize, subtracts: bool, low: v128, high: v128): void {
  v128.store(plus, f64x2.add(v128.load(plus), low));
  v128.store(plus, f64x2.add(v128.load(plus, 16), high), 16);
  if (!subtracts) return;
  v128.store(minus, f64x2.sub(v128.load(minus), low));
  v128.store(minus, f64x2.sub(v128.load(minus, 16), high), 16);
}

/**
 * Adds Σ x yᵀ to the block at `plus` and, unless `minus` is that block too, subtracts it from the one at `minus`.
 * `pairs` holds x and y in turn, each `length` groups long. A 4×4 tile of the sum stays in registers.
 */
export function addOuterSum(
  plus: usize,
  minus: usize,
  rowLength: usize,
  pairs: usize,
  count: usize,
  length: usize,
): void {
  const stride = rowLength * GROUP;
  const vector = length * GROUP;
  const subtracts = plus !== minus;
  const zero = f64x2.splat(0);
  for (let i: usize = 0; i < length; i++) {
    for (let j: usize = 0; j < length; j++) {
      let low0 = zero;
      let high0 = zero;
      let low1 = zero;
      let high1 = zero;
      let low2 = zero;
      let high2 = zero;
      let low3 = zero;
      let high3 = zero;
      let x = pairs + i * GROUP;
      let y = pairs + vector + j * GROUP;
      const end = x + 2 * count * vector;
      do {
        const low = v128.load(y);
        const high = v128.load(y, 16);
        let factor = v128.load64_splat(x);
        low0 = addProduct(low0, factor, low);
        high0 = addProduct(high0, factor, high);
        factor = v128.load64_splat(x, 8);
        low1 = addProduct(low1, factor, low);
        high1 = addProduct(high1, factor, high);
        factor = v128.load64_splat(x, 16);
        low2 = addProduct(low2, factor, low);
        high2 = addProduct(high2, factor, high);
        factor = v128.load64_splat(x, 24);
        low3 = addProduct(low3, factor, low);
        high3 = addProduct(high3, factor, high);
        x += 2 * vector;
        y += 2 * vector;
      } while (x < end);
      const at = i * 4 * stride + j * GROUP;
      moveGroup(plus + at, minus + at, subtracts, low0, high0);
      moveGroup(plus + at + stride, minus + at + stride, subtracts, low1, high1);
      moveGroup(plus + at + 2 * stride, minus + at + 2 * stride, subtracts, low2, high2);
      moveGroup(plus + at + 3 * stride, minus + at + 3 * stride, subtracts, low3, high3);
    }
  }
}
