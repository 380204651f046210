import { blockStride, checkBlock, checkEntry, checkOperand, checkSize, groupsIn } from '../memory/layout.js';
import type { Workspace } from '../memory/workspace.js';
import type { SparseVector } from '../vectors/sparse-vector.js';
import type { Vector } from '../vectors/vector.js';

/** A general matrix, zero at first. */
export class DenseMatrix {
  /** @internal */
  readonly offset: number;
  private readonly stride: number;

  constructor(
    readonly workspace: Workspace,
    readonly rows: number,
    readonly columns: number,
  ) {
    checkSize('DenseMatrix', rows);
    checkSize('DenseMatrix', columns);
    this.stride = blockStride(columns);
    this.offset = workspace.reserve(blockStride(rows) * this.stride * 8);
  }

  /** @internal */
  view(): Float64Array {
    return this.workspace.view(this.offset, this.rows * this.stride);
  }

  /** Takes every entry, row by row. */
  set(entries: Float64Array): this {
    const { rows, columns } = this;
    if (entries.length !== rows * columns) {
      throw new RangeError(`DenseMatrix: expected ${rows}×${columns} entries, got ${entries.length}`);
    }
    const view = this.view();
    for (let row = 0; row < rows; row++)
      view.set(entries.subarray(row * columns, (row + 1) * columns), row * this.stride);
    return this;
  }

  /** Every entry, row by row. */
  toArray(): Float64Array {
    const { rows, columns, stride } = this;
    const entries = new Float64Array(rows * columns);
    const view = this.view();
    for (let row = 0; row < rows; row++)
      entries.set(view.subarray(row * stride, row * stride + columns), row * columns);
    return entries;
  }

  addToDiagonal(value: number): this {
    const view = this.view();
    for (let i = 0; i < Math.min(this.rows, this.columns); i++) view[i * this.stride + i]! += value;
    return this;
  }

  addToEntry(row: number, column: number, value: number): void {
    checkEntry(row, column, this.rows, this.columns);
    this.view()[row * this.stride + column]! += value;
  }

  /** Adds scale · x yᵀ to one block. */
  addOuter(scale: number, x: SparseVector, y: SparseVector, rowBlock = 0, columnBlock = 0): void {
    const { workspace, stride } = this;
    checkBlock(workspace, x, rowBlock, this.rows);
    checkBlock(workspace, y, columnBlock, this.columns);
    const base = workspace.open();
    const corner = rowBlock * blockStride(x.size) * stride + columnBlock * blockStride(y.size);
    workspace.heap.kernels.denseAddOuter(
      base + this.offset + corner * 8,
      groupsIn(stride),
      scale,
      base + x.values,
      base + x.groups,
      x.count,
      base + y.values,
      base + y.groups,
      y.count,
    );
  }

  /** out = this · x */
  multiply(x: Vector, out: Vector): void {
    const { workspace, rows, columns } = this;
    checkOperand(workspace, x, columns);
    checkOperand(workspace, out, rows);
    if (x === out) throw new RangeError('DenseMatrix: multiply cannot write over its input');
    const base = workspace.open();
    workspace.heap.kernels.denseMultiply(
      base + this.offset,
      rows,
      groupsIn(columns),
      base + x.offset,
      base + out.offset,
    );
  }
}
