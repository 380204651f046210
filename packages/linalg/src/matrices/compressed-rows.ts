import type { SparseEntries } from '../vectors/sparse-vector.js';

/** A sparse matrix that grows row by row. Work follows single entries, which suits rows that have very few. */
export class CompressedRows {
  length = 0;
  /** Row r has the entries from `starts[r]` up to `starts[r + 1]`. */
  starts: Int32Array = new Int32Array(16);
  indices: Int32Array = new Int32Array(16);
  values: Float64Array = new Float64Array(16);

  /** Removes every row, and keeps their room. */
  clear(): void {
    this.length = 0;
  }

  /** Appends a row, less its zeros, and returns its number. */
  push({ indices, values, count }: SparseEntries): number {
    let end = this.starts[this.length]!;
    if (this.length + 2 > this.starts.length) this.starts = copied(this.starts, new Int32Array(2 * this.starts.length));
    if (end + count > this.values.length) {
      this.indices = copied(this.indices, new Int32Array(2 * (end + count)));
      this.values = copied(this.values, new Float64Array(2 * (end + count)));
    }
    for (let entry = 0; entry < count; entry++) {
      if (values[entry] === 0) continue;
      this.indices[end] = indices[entry]!;
      this.values[end++] = values[entry]!;
    }
    this.starts[this.length + 1] = end;
    return this.length++;
  }

  /** The dot product of a row with the block of `dense` that starts at `offset`. */
  dot(row: number, dense: Float64Array, offset: number): number {
    const { starts, indices, values } = this;
    let sum = 0;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      sum += values[at]! * dense[offset + indices[at]!]!;
    return sum;
  }

  /** Adds scale · row to the block of `dense` that starts at `offset`. */
  addTo(row: number, dense: Float64Array, offset: number, scale: number): void {
    const { starts, indices, values } = this;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      dense[offset + indices[at]!]! += scale * values[at]!;
  }
}

function copied<List extends Int32Array | Float64Array>(from: List, to: List): List {
  to.set(from);
  return to;
}
