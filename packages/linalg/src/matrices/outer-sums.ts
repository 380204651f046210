import { blockStride, checkBlock, checkOperand, GROUP_BYTES, groupsIn } from '../memory/layout.js';
import type { SparseVector } from '../vectors/sparse-vector.js';
import type { DenseMatrix } from './dense-matrix.js';

const DEPTH = 24;
const MOST_QUEUES = 36;
/** With fewer groups than this, an outer product costs less than queueing it. */
const FEWEST_GROUPS = 4;

/**
 * Adds many outer products to the square blocks of a matrix. Dense ones that go to the same blocks wait in a queue, and
 * reach the matrix together in one pass over it: call `flush` before reading the matrix.
 */
export class OuterSums {
  private readonly length: number;
  private readonly blocks: number;
  private readonly pairs: number;
  /** For each queue, how many pairs wait in it, and the blocks that they are bound for. */
  private readonly counts: Int32Array;
  private readonly routes: Float64Array;

  /** @param maxActive The most entries of a vector that will be other than zero. */
  constructor(
    private readonly matrix: DenseMatrix,
    private readonly size: number,
    maxActive: number = size,
  ) {
    this.length = groupsIn(size);
    this.blocks = Math.ceil(Math.max(matrix.rows, matrix.columns) / blockStride(size));
    const isDense = this.length >= FEWEST_GROUPS && 2 * maxActive > size;
    const queues = isDense ? Math.min(this.blocks ** 3, MOST_QUEUES) : 0;
    this.counts = new Int32Array(queues);
    this.routes = new Float64Array(queues);
    this.pairs = matrix.workspace.reserve(queues * DEPTH * 2 * this.length * GROUP_BYTES);
  }

  /** Adds scale · x yᵀ to block (`row`, `column`), and takes it out of block (`row`, `former`) if that is another. */
  add(scale: number, x: SparseVector, y: SparseVector, row: number, column: number, former: number = column): void {
    const { matrix, counts, routes, blocks } = this;
    if (counts.length === 0) {
      if (former !== column) matrix.addOuter(-scale, x, y, row, former);
      matrix.addOuter(scale, x, y, row, column);
      return;
    }
    const { workspace } = matrix;
    checkOperand(workspace, x, this.size);
    checkOperand(workspace, y, this.size);
    checkBlock(workspace, x, row, matrix.rows);
    checkBlock(workspace, y, column, matrix.columns);
    checkBlock(workspace, y, former, matrix.columns);
    const route = (row * blocks + column) * blocks + former;
    const queue = route % counts.length;
    if (routes[queue] !== route || counts[queue] === DEPTH) this.flushQueue(queue);
    routes[queue] = route;
    const base = workspace.open();
    const { kernels } = workspace.heap;
    const pair = base + this.pairOffset(queue, counts[queue]!++);
    kernels.sparseAddTo(base + x.values, base + x.groups, x.count, scale, pair);
    kernels.sparseAddTo(base + y.values, base + y.groups, y.count, 1, pair + this.length * GROUP_BYTES);
  }

  flush(): void {
    for (let queue = 0; queue < this.counts.length; queue++) this.flushQueue(queue);
  }

  private flushQueue(queue: number): void {
    const { matrix, blocks, length } = this;
    const count = this.counts[queue]!;
    if (count === 0) return;
    const route = this.routes[queue]!;
    const rowLength = groupsIn(matrix.columns);
    const base = matrix.workspace.open();
    const { kernels, numbers } = matrix.workspace.heap;
    const rows = base + matrix.offset + Math.floor(route / blocks ** 2) * 4 * length * rowLength * GROUP_BYTES;
    const plus = rows + (Math.floor(route / blocks) % blocks) * length * GROUP_BYTES;
    const minus = rows + (route % blocks) * length * GROUP_BYTES;
    const pairs = base + this.pairOffset(queue, 0);
    kernels.addOuterSum(plus, minus, rowLength, pairs, count, length);
    numbers.fill(0, pairs / 8, (base + this.pairOffset(queue, count)) / 8);
    this.counts[queue] = 0;
  }

  private pairOffset(queue: number, pair: number): number {
    return this.pairs + (queue * DEPTH + pair) * 2 * this.length * GROUP_BYTES;
  }
}
