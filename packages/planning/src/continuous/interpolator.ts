import type { Frame } from './frame.js';
import { Neighbours } from './neighbours.js';

/** Keeps the slope from being trusted along directions in which the neighbours hardly differ. */
const RIDGE = 0.02;
/** Beyond one for each dimension. */
const EXTRA_NODES = 3;

/**
 * Writes a point as a weighted mean of its nearest nodes. The weights are those of local linear regression, less any
 * that are negative: nearly exact for a linear function, yet an averager, under which value iteration converges
 * (Gordon 1995, "Stable function approximation in dynamic programming").
 */
export class Interpolator {
  /** The most nodes that share a point. */
  readonly width: number;
  /** The nodes and weights of the latest point. */
  readonly nodes: Int32Array;
  readonly weights: Float64Array;
  private readonly neighbours: Neighbours;
  private readonly offsets: Float64Array;
  private readonly scatter: Float64Array;
  private readonly slope: Float64Array;

  constructor(frame: Frame, points: Float64Array) {
    const dimensions = frame.center.length;
    this.width = dimensions + EXTRA_NODES;
    this.neighbours = new Neighbours(frame, points, this.width);
    this.nodes = this.neighbours.found;
    this.weights = new Float64Array(this.width);
    this.offsets = new Float64Array(this.width * dimensions);
    this.scatter = new Float64Array(dimensions * dimensions);
    this.slope = new Float64Array(dimensions);
  }

  /** Sets `nodes` and `weights`, and returns how many there are. */
  locate(point: Float64Array): number {
    const { weights } = this;
    const { distances } = this.neighbours;
    const count = this.neighbours.search(point, this.width);
    const farthest = distances[count - 1]! + 1e-30;
    for (let i = 0; i < count; i++) weights[i] = 1 / (distances[i]! / farthest + 0.1) - 0.8;
    this.normalise(count);
    this.measureScatter(count, farthest);
    solveInPlace(this.scatter, this.slope);
    const { offsets, slope } = this;
    for (let i = 0, at = 0; i < count; i++) {
      let factor = 1;
      for (let axis = 0; axis < slope.length; axis++) factor += slope[axis]! * offsets[at++]!;
      weights[i]! *= Math.max(factor, 0);
    }
    this.normalise(count);
    return count;
  }

  valueAt(point: Float64Array, values: Float64Array): number {
    const count = this.locate(point);
    let value = 0;
    for (let i = 0; i < count; i++) value += this.weights[i]! * values[this.nodes[i]!]!;
    return value;
  }

  private normalise(count: number): void {
    const { weights } = this;
    let total = 0;
    for (let i = 0; i < count; i++) total += weights[i]!;
    for (let i = 0; i < count; i++) weights[i]! /= total;
  }

  /** The offsets of the nodes and (in `slope`) of the point from the nodes' mean, and the nodes' covariance. */
  private measureScatter(count: number, farthest: number): void {
    const { nodes, weights, offsets, scatter, slope } = this;
    const { points, query, dimensions } = this.neighbours;
    for (let axis = 0; axis < dimensions; axis++) {
      let mean = 0;
      for (let i = 0; i < count; i++) mean += weights[i]! * points[nodes[i]! * dimensions + axis]!;
      for (let i = 0; i < count; i++) offsets[i * dimensions + axis] = points[nodes[i]! * dimensions + axis]! - mean;
      slope[axis] = query[axis]! - mean;
      for (let other = 0; other <= axis; other++) {
        let sum = other === axis ? (RIDGE * farthest) / dimensions : 0;
        for (let i = 0; i < count; i++) {
          sum += weights[i]! * offsets[i * dimensions + axis]! * offsets[i * dimensions + other]!;
        }
        scatter[axis * dimensions + other] = sum;
      }
    }
  }
}

/** Gaussian elimination on the lower triangle of a positive definite matrix, too small to repay a call to a kernel. */
function solveInPlace(matrix: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[row * size + pivot]! / matrix[pivot * size + pivot]!;
      for (let column = pivot + 1; column <= row; column++) {
        matrix[row * size + column]! -= factor * matrix[column * size + pivot]!;
      }
      vector[row]! -= factor * vector[pivot]!;
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let below = row + 1; below < size; below++) vector[row]! -= matrix[below * size + row]! * vector[below]!;
    vector[row]! /= matrix[row * size + row]!;
  }
}
