import { checkBlock, checkEntry, checkOperand, checkSize, GROUP, GROUP_BYTES, groupsIn } from '../memory/layout.js';
import type { Workspace } from '../memory/workspace.js';
import type { SparseVector } from '../vectors/sparse-vector.js';
import type { Vector } from '../vectors/vector.js';

/** The matrix is `lower` (a triangle, row by row), less q qᵀ for each run of `size` numbers q in `queued`. */
export type SymmetricParts = { lower: Float64Array; queued: Float64Array };

const TILE = GROUP * GROUP;

/** A longer queue saves more passes over the matrix, but every product has to correct for it. */
function queueDepth(size: number): number {
  return Math.min(Math.max(Math.round(size / 48), 6), 32);
}

/** Where an entry lies among the tiles; `column` may pass `row` only within a diagonal tile. */
function tileIndex(row: number, column: number): number {
  const tileRow = row >> 2;
  return (((tileRow * (tileRow + 1)) >> 1) + (column >> 2)) * TILE + (row & 3) * GROUP + (column & 3);
}

/**
 * A symmetric matrix, zero at first, of which one triangle is stored: it cannot lose its symmetry.
 *
 * Rank-one updates wait in a short queue and reach the triangle together, in one pass over memory. Reading accounts
 * for the queue and never empties it, so reading cannot change how later results are rounded.
 */
export class SymmetricMatrix {
  private readonly length: number;
  private readonly depth: number;
  private readonly tileNumbers: number;
  private readonly tiles: number;
  private readonly queue: number;
  private readonly overlaps: number;
  private queued = 0;

  constructor(
    readonly workspace: Workspace,
    readonly size: number,
  ) {
    checkSize('SymmetricMatrix', size);
    this.length = groupsIn(size);
    this.depth = queueDepth(size);
    this.tileNumbers = ((this.length * (this.length + 1)) / 2) * TILE;
    this.tiles = workspace.reserve(this.tileNumbers * 8);
    this.queue = workspace.reserve(this.length * this.depth * GROUP_BYTES);
    this.overlaps = workspace.reserve(this.depth * 8);
  }

  addToDiagonal(value: number): this {
    const tiles = this.workspace.view(this.tiles, this.tileNumbers);
    for (let i = 0; i < this.size; i++) tiles[tileIndex(i, i)]! += value;
    return this;
  }

  /** Adds to an entry, and so to its mirror image. */
  addToEntry(row: number, column: number, value: number): void {
    checkEntry(row, column, this.size, this.size);
    const tiles = this.workspace.view(this.tiles, this.tileNumbers);
    const [low, high] = [Math.min(row, column), Math.max(row, column)];
    tiles[tileIndex(high, low)]! += value;
    if (low < high && low >> 2 === high >> 2) tiles[tileIndex(low, high)]! += value;
  }

  /** this −= scale · x xᵀ, for scale ≥ 0. */
  subtractOuter(scale: number, x: Vector): void {
    const { workspace, depth, length } = this;
    checkOperand(workspace, x, this.size);
    if (!(scale >= 0)) throw new RangeError(`SymmetricMatrix: scale must be >= 0, got ${scale}`);
    const base = workspace.open();
    const { kernels } = workspace.heap;
    const slot = base + this.queue + this.queued++ * GROUP_BYTES;
    kernels.symmetricQueue(slot, depth, Math.sqrt(scale), base + x.offset, length);
    if (this.queued < depth) return;
    kernels.symmetricFlush(base + this.tiles, base + this.queue, depth, length);
    this.queued = 0;
  }

  /** out = this · x, where x fills one block and the rest is zero. */
  multiply(x: SparseVector, out: Vector, block = 0): void {
    const { workspace } = this;
    checkBlock(workspace, x, block, this.size);
    checkOperand(workspace, out, this.size);
    const base = workspace.open();
    const { kernels } = workspace.heap;
    const shift = block * groupsIn(x.size);
    kernels.symmetricMultiply(
      base + this.tiles,
      this.length,
      base + x.values,
      base + x.groups,
      x.count,
      shift,
      base + out.offset,
    );
    if (this.queued === 0) return;
    this.overlapQueue(base, x, shift);
    kernels.queueCorrect(
      base + this.queue,
      this.depth,
      this.queued,
      this.length,
      base + this.overlaps,
      base + out.offset,
    );
  }

  /** xᵀ · this · x, where x fills one block and the rest is zero. */
  quadraticForm(x: SparseVector, block = 0): number {
    const { workspace } = this;
    checkBlock(workspace, x, block, this.size);
    const base = workspace.open();
    const shift = block * groupsIn(x.size);
    const stored = workspace.heap.kernels.symmetricQuadraticForm(
      base + this.tiles,
      base + x.values,
      base + x.groups,
      x.count,
      shift,
    );
    return stored - this.overlapQueue(base, x, shift);
  }

  /** Every entry, row by row. */
  toArray(): Float64Array {
    const { size } = this;
    const { lower, queued } = this.toParts();
    const entries = new Float64Array(size * size);
    for (let row = 0, at = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        let entry = lower[at++]!;
        for (let q = 0; q < queued.length; q += size) entry -= queued[q + row]! * queued[q + column]!;
        entries[row * size + column] = entries[column * size + row] = entry;
      }
    }
    return entries;
  }

  /** The exact state: after `setParts`, a matrix goes on bit for bit as this one does. */
  toParts(): SymmetricParts {
    const { size } = this;
    const lower = new Float64Array((size * (size + 1)) / 2);
    const queued = new Float64Array(this.queued * size);
    const tiles = this.workspace.view(this.tiles, this.tileNumbers);
    for (let row = 0, at = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) lower[at++] = tiles[tileIndex(row, column)]!;
    }
    const queue = this.queueView();
    for (let at = 0; at < queued.length; at++) queued[at] = queue[this.queueIndex(at)]!;
    return { lower, queued };
  }

  setParts({ lower, queued }: SymmetricParts): this {
    const { size } = this;
    const waiting = queued.length / size;
    if (lower.length !== (size * (size + 1)) / 2 || !Number.isInteger(waiting) || waiting >= this.depth) {
      throw new RangeError(
        `SymmetricMatrix: parts of ${lower.length} and ${queued.length} numbers do not fit size ${size}`,
      );
    }
    const tiles = this.workspace.view(this.tiles, this.tileNumbers);
    for (let row = 0, at = 0; row < size; row++) {
      for (let column = 0; column <= row; column++, at++) {
        tiles[tileIndex(row, column)] = lower[at]!;
        if (row >> 2 === column >> 2) tiles[tileIndex(column, row)] = lower[at]!;
      }
    }
    const queue = this.queueView();
    for (let at = 0; at < queued.length; at++) queue[this.queueIndex(at)] = queued[at]!;
    this.queued = waiting;
    return this;
  }

  private overlapQueue(base: number, x: SparseVector, shift: number): number {
    const { depth, queued } = this;
    const rows = base + this.queue + shift * depth * GROUP_BYTES;
    const { kernels } = this.workspace.heap;
    return kernels.queueOverlaps(rows, depth, queued, base + x.values, base + x.groups, x.count, base + this.overlaps);
  }

  private queueView(): Float64Array {
    return this.workspace.view(this.queue, this.length * this.depth * GROUP);
  }

  /** From a position in the queued vectors laid end to end, to the kernels' interleaved order. */
  private queueIndex(at: number): number {
    const entry = at % this.size;
    return ((entry >> 2) * this.depth + Math.floor(at / this.size)) * GROUP + (entry & 3);
  }
}
