import { GROUP, mix, NUMBER } from './layout';
import { addScaled, dot } from './vectors';

function swapRows(a: usize, b: usize, stride: usize): void {
  for (let at: usize = 0; at < stride; at += 16) {
    const kept = v128.load(a + at);
    v128.store(a + at, v128.load(b + at));
    v128.store(b + at, kept);
  }
}

/** Eliminates columns `first` to `last` (excluded) within their own group. False at a zero pivot. */
function factorPanel(matrix: usize, size: usize, stride: usize, first: usize, last: usize, pivots: usize): bool {
  for (let k = first; k < last; k++) {
    const column = matrix + k * NUMBER;
    let best = k;
    let largest: f64 = 0;
    for (let i = k; i < size; i++) {
      const magnitude = abs(load<f64>(column + i * stride));
      if (magnitude > largest) {
        largest = magnitude;
        best = i;
      }
    }
    if (largest === 0) return false;
    store<u32>(pivots + k * 4, best as u32);
    if (best !== k) swapRows(matrix + k * stride, matrix + best * stride, stride);
    const pivot = column + k * stride;
    for (let entry = pivot + stride; entry < column + size * stride; entry += stride) {
      const multiplier = load<f64>(entry) / load<f64>(pivot);
      store<f64>(entry, multiplier);
      for (let at = NUMBER; at < (last - k) * NUMBER; at += NUMBER) {
        store<f64>(entry + at, load<f64>(entry + at) - multiplier * load<f64>(pivot + at));
      }
    }
  }
  return true;
}

/** From `width` bytes of two rows, subtracts four pivot rows, weighted by the multipliers that precede them. */
function eliminatePair(upper: usize, pivotRows: usize, stride: usize, width: usize): void {
  const lower = upper + stride;
  const a0 = v128.load64_splat(upper);
  const a1 = v128.load64_splat(upper, 8);
  const a2 = v128.load64_splat(upper, 16);
  const a3 = v128.load64_splat(upper, 24);
  const b0 = v128.load64_splat(lower);
  const b1 = v128.load64_splat(lower, 8);
  const b2 = v128.load64_splat(lower, 16);
  const b3 = v128.load64_splat(lower, 24);
  // Local features leave most multipliers zero.
  const anyUpper = v128.or(v128.load(upper), v128.load(upper, 16));
  const anyLower = v128.or(v128.load(lower), v128.load(lower, 16));
  if (!v128.any_true(f64x2.ne(v128.or(anyUpper, anyLower), f64x2.splat(0)))) return;
  for (let at = GROUP; at < width; at += 16) {
    const u0 = v128.load(pivotRows + at);
    const u1 = v128.load(pivotRows + stride + at);
    const u2 = v128.load(pivotRows + 2 * stride + at);
    const u3 = v128.load(pivotRows + 3 * stride + at);
    v128.store(upper + at, f64x2.sub(v128.load(upper + at), f64x2.add(mix(a0, u0, a1, u1), mix(a2, u2, a3, u3))));
    v128.store(lower + at, f64x2.sub(v128.load(lower + at), f64x2.add(mix(b0, u0, b1, u1), mix(b2, u2, b3, u3))));
  }
}

/** LU in place with partial pivoting, four columns at a time. False if the matrix is singular. */
export function luFactor(matrix: usize, size: usize, length: usize, pivots: usize): bool {
  const stride = length * GROUP;
  for (let group: usize = 0; group < length; group++) {
    const first = group * 4;
    if (!factorPanel(matrix, size, stride, first, min(first + 4, size), pivots)) return false;
    const corner = matrix + first * stride + group * GROUP;
    for (let i: usize = 1; i < 4; i++) {
      const row = corner + i * stride;
      for (let k: usize = 0; k < i; k++) {
        addScaled(
          row + GROUP,
          -load<f64>(row + k * NUMBER),
          corner + k * stride + GROUP,
          row + GROUP,
          length - group - 1,
        );
      }
    }
    for (let i = first + 4; i < size; i += 2) {
      eliminatePair(matrix + i * stride + group * GROUP, corner, stride, (length - group) * GROUP);
    }
  }
  return true;
}

function partialDot(row: usize, x: usize, from: usize, to: usize): f64 {
  const groups = (to - from) >> 2;
  let sum = dot(row + from * NUMBER, x + from * NUMBER, groups);
  for (let at = from * NUMBER + groups * GROUP; at < to * NUMBER; at += NUMBER) {
    sum += load<f64>(row + at) * load<f64>(x + at);
  }
  return sum;
}

/** Overwrites the right-hand side x with the solution. */
export function luSolve(factors: usize, size: usize, length: usize, pivots: usize, x: usize): void {
  const stride = length * GROUP;
  for (let i: usize = 0; i < size; i++) {
    const source = x + (load<u32>(pivots + i * 4) as usize) * NUMBER;
    const value = load<f64>(source);
    store<f64>(source, load<f64>(x + i * NUMBER));
    store<f64>(x + i * NUMBER, value - partialDot(factors + i * stride, x, 0, i));
  }
  for (let next = size; next > 0; next--) {
    const i = next - 1;
    const row = factors + i * stride;
    const rest = load<f64>(x + i * NUMBER) - partialDot(row, x, next, size);
    store<f64>(x + i * NUMBER, rest / load<f64>(row + i * NUMBER));
  }
}
