import {
  coordinate,
  dimensions,
  EFFECTIVELY_INFINITE,
  type PointLike,
  type Space,
  type State,
  type StateReader,
} from '@bayesgym/core';

/** The range of an unbounded dimension, in sds of what was seen. More dimensions need longer scales to be covered. */
const rangeInSds = (axes: number): number => (axes <= 2 ? 6 : axes === 3 ? 10 : 15);
/** A length scale is renewed once the data ask for this many times as much. */
const SLACK = 1.5;
/** So short that different discrete observations have nothing in common. */
const DISCRETE_SCALE = 0.01;

/** The kernel's length scales: a share of each dimension's range, from the space if it has one, else from the data. */
export class LengthScales {
  /** NaN where the data decide. */
  private readonly declared: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private count = 0;

  constructor(
    space: Space,
    private readonly widths: readonly number[],
  ) {
    this.means = new Float64Array(dimensions(space));
    this.squares = this.means.slice();
    this.declared = this.means.map((_, axis) => {
      if (space.kind === 'discrete') return DISCRETE_SCALE;
      const { low, high } = space.workingRange ?? space;
      const range = high[axis]! - low[axis]!;
      return range < EFFECTIVELY_INFINITE ? range * widths[axis]! : Number.NaN;
    });
  }

  observe(observation: PointLike): void {
    const { declared, means, squares } = this;
    this.count++;
    for (let axis = 0; axis < declared.length; axis++) {
      if (!Number.isNaN(declared[axis])) continue;
      const value = Math.max(Math.min(coordinate(observation, axis), EFFECTIVELY_INFINITE), -EFFECTIVELY_INFINITE);
      const gap = value - means[axis]!;
      means[axis]! += gap / this.count;
      squares[axis]! += gap * (value - means[axis]!);
    }
  }

  /** Whether the data have spread well beyond the scales in use. */
  outgrow(inUse: Float64Array): boolean {
    for (let axis = 0; axis < inUse.length; axis++) if (this.wanted(axis) > SLACK * inUse[axis]!) return true;
    return false;
  }

  /** What the space and the data ask for, but none shorter than `least`. */
  atLeast(least?: Float64Array): Float64Array {
    return this.declared.map((_, axis) => Math.max(this.wanted(axis), least?.[axis] ?? 0));
  }

  save(): State {
    const { means, squares, count } = this;
    return { means, squares, count };
  }

  load(saved: StateReader): void {
    this.means.set(saved.numbers('means', this.means.length));
    this.squares.set(saved.numbers('squares', this.means.length));
    this.count = saved.count('count');
  }

  private wanted(axis: number): number {
    const declared = this.declared[axis]!;
    if (!Number.isNaN(declared)) return declared;
    return this.widths[axis]! * rangeInSds(this.declared.length) * Math.sqrt(this.squares[axis]! / (this.count || 1));
  }
}
