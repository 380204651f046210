import type { Frame } from './frame.js';

const LEAF_SIZE = 10;

/** Finds the nearest of a fixed list of points, by a k-d tree (Friedman, Bentley & Finkel 1977). */
export class Neighbours {
  readonly dimensions: number;
  readonly size: number;
  /** The points and the latest query, in the frame's units. */
  readonly points: Float64Array;
  readonly query: Float64Array;
  /** The results of the latest search, nearest first. Distances are squared. */
  readonly found: Int32Array;
  readonly distances: Float64Array;
  private readonly order: Int32Array;
  private readonly sorted: Float64Array;
  /** A branch is filed under the position of its median. */
  private readonly axes: Uint8Array;
  private readonly cuts: Float64Array;
  /** Along each axis, the squared gap between the query and the branch being searched. */
  private readonly gaps: Float64Array;
  private last = 0;

  constructor(
    private readonly frame: Frame,
    points: Float64Array,
    mostWanted: number,
  ) {
    const { center, width } = frame;
    const dimensions = center.length;
    this.dimensions = dimensions;
    this.size = points.length / dimensions;
    this.points = new Float64Array(points.length);
    for (let at = 0; at < points.length; at++) {
      this.points[at] = (points[at]! - center[at % dimensions]!) / width[at % dimensions]!;
    }
    this.query = new Float64Array(dimensions);
    this.gaps = new Float64Array(dimensions);
    this.found = new Int32Array(mostWanted);
    this.distances = new Float64Array(mostWanted);
    this.order = new Int32Array(this.size);
    for (let point = 0; point < this.size; point++) this.order[point] = point;
    this.axes = new Uint8Array(this.size);
    this.cuts = new Float64Array(this.size);
    this.sorted = new Float64Array(points.length);
    this.split(0, this.size);
  }

  /** Finds up to `wanted` points within `radius`, and returns how many. */
  search(point: Float64Array, wanted: number, radius: number = Number.POSITIVE_INFINITY): number {
    const { query, found, distances } = this;
    const { center, width } = this.frame;
    for (let axis = 0; axis < query.length; axis++) {
      // Beyond this limit, squares could overflow and rounding hides which point is nearest.
      query[axis] = Math.max(-1e6, Math.min(1e6, (point[axis]! - center[axis]!) / width[axis]!));
    }
    for (let rank = 0; rank < wanted; rank++) {
      distances[rank] = radius * radius;
      found[rank] = -1;
    }
    this.last = wanted - 1;
    this.visit(0, this.size);
    let count = wanted;
    while (count > 0 && found[count - 1]! < 0) count--;
    return count;
  }

  private visit(from: number, to: number): void {
    if (to - from <= LEAF_SIZE) {
      this.scan(from, to);
      return;
    }
    const { gaps } = this;
    const middle = (from + to) >> 1;
    const axis = this.axes[middle]!;
    const gap = this.query[axis]! - this.cuts[middle]!;
    if (gap < 0) this.visit(from, middle);
    else this.visit(middle, to);
    const worst = this.distances[this.last]!;
    if (gap * gap >= worst) return;
    const before = gaps[axis]!;
    gaps[axis] = gap * gap;
    let least = 0;
    for (let i = 0; i < gaps.length; i++) least += gaps[i]!;
    if (least < worst) this.visit(gap < 0 ? middle : from, gap < 0 ? to : middle);
    gaps[axis] = before;
  }

  private scan(from: number, to: number): void {
    const { dimensions, sorted, query, found, distances, last } = this;
    for (let position = from, at = from * dimensions; position < to; position++) {
      let distance = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const gap = sorted[at++]! - query[axis]!;
        distance += gap * gap;
      }
      if (distance >= distances[last]!) continue;
      let rank = last;
      for (; rank > 0 && distances[rank - 1]! > distance; rank--) {
        distances[rank] = distances[rank - 1]!;
        found[rank] = found[rank - 1]!;
      }
      distances[rank] = distance;
      found[rank] = this.order[position]!;
    }
  }

  private split(from: number, to: number): void {
    const { dimensions, points, order } = this;
    if (to - from <= LEAF_SIZE) {
      for (let position = from; position < to; position++) {
        for (let axis = 0; axis < dimensions; axis++) {
          this.sorted[position * dimensions + axis] = points[order[position]! * dimensions + axis]!;
        }
      }
      return;
    }
    const middle = (from + to) >> 1;
    const axis = this.widestAxis(from, to);
    this.select(from, to - 1, middle, axis);
    this.axes[middle] = axis;
    this.cuts[middle] = points[order[middle]! * dimensions + axis]!;
    this.split(from, middle);
    this.split(middle, to);
  }

  /** Judged by a sample of the points. */
  private widestAxis(from: number, to: number): number {
    const { dimensions, points, order } = this;
    const stride = 1 + ((to - from) >> 5);
    let widest = 0;
    let most = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      let low = Number.POSITIVE_INFINITY;
      let high = Number.NEGATIVE_INFINITY;
      for (let position = from; position < to; position += stride) {
        const value = points[order[position]! * dimensions + axis]!;
        if (value < low) low = value;
        if (value > high) high = value;
      }
      if (high - low <= most) continue;
      most = high - low;
      widest = axis;
    }
    return widest;
  }

  /** Hoare's selection: orders the points just enough to put the right one at `target`. */
  private select(first: number, last: number, target: number, axis: number): void {
    const { dimensions, points, order } = this;
    for (let low = first, high = last; low < high; ) {
      const pivot = points[order[target]! * dimensions + axis]!;
      let left = low;
      let right = high;
      while (left <= right) {
        while (points[order[left]! * dimensions + axis]! < pivot) left++;
        while (points[order[right]! * dimensions + axis]! > pivot) right--;
        if (left > right) break;
        const moved = order[left]!;
        order[left++] = order[right]!;
        order[right--] = moved;
      }
      if (right < target) low = left;
      if (target < left) high = right;
    }
  }
}
