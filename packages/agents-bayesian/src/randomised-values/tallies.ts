import {
  allows,
  coordinate,
  dimensions,
  invalid,
  type PointLike,
  type RandomStream,
  type Space,
  type Step,
} from '@bayesgym/core';

/** The columns of a tally, whose scatter is the squares about its mean. Both observations and the next mask follow. */
export const [COUNT, REWARD_MEAN, REWARD_SCATTER, DISCOUNT, ACTION] = [0, 1, 2, 3, 4];
const OBSERVATION = 5;

/** Transitions, of which those that differ only in their reward share one row of numbers. */
export class Tallies {
  readonly rows: number[][] = [];
  /** The column at which the next mask starts. */
  readonly maskColumn: number;
  private readonly byKey = new Map<string, number[]>();
  private readonly point: Float64Array;

  constructor(
    private readonly space: Space,
    private readonly actions: number,
  ) {
    this.point = new Float64Array(dimensions(space));
    this.maskColumn = OBSERVATION + 2 * this.point.length;
  }

  /** Returns the transition's key. */
  add({ observation, action, reward, nextObservation, nextMask }: Step, discount: number): string {
    const row = [1, reward, 0, discount, action];
    for (let i = 0; i < this.point.length; i++) row.push(coordinate(observation, i));
    for (let i = 0; i < this.point.length; i++) row.push(discount > 0 ? coordinate(nextObservation, i) : 0);
    for (let next = 0; next < this.actions; next++) row.push(allows(nextMask, next) ? 1 : 0);
    const key = keyOf(row);
    this.include(key, row);
    return key;
  }

  count(key: string): number {
    return this.byKey.get(key)?.[COUNT] ?? 0;
  }

  /** Moves all of `other` here. Past `capacity` rows, a new one replaces one at random, so some of every age stay. */
  absorb(other: Tallies, capacity: number, rng: RandomStream): void {
    for (const [key, row] of other.byKey) {
      if (this.rows.length < capacity || this.byKey.has(key)) this.include(key, row);
      else {
        const at = rng.integer(capacity);
        this.byKey.delete(keyOf(this.rows[at]!));
        this.byKey.set(key, row);
        this.rows[at] = row;
      }
    }
    other.byKey.clear();
    other.rows.length = 0;
  }

  /** A row's first (0) or next (1) observation. Valid until another is read. */
  observation(row: readonly number[], which: 0 | 1): PointLike {
    const { point } = this;
    const start = OBSERVATION + which * point.length;
    if (this.space.kind === 'discrete') return row[start]!;
    for (let i = 0; i < point.length; i++) point[i] = row[start + i]!;
    return point;
  }

  save(): Float64Array {
    return Float64Array.from(this.rows.flat());
  }

  load(numbers: Float64Array): void {
    const width = this.maskColumn + this.actions;
    for (let start = 0; start < numbers.length; start += width) {
      const row = Array.from(numbers.subarray(start, start + width));
      const action = row[ACTION]!;
      if (!(row.length === width && row[COUNT]! >= 1 && action >>> 0 === action && action < this.actions)) {
        throw invalid('snapshot', 'a stored transition', `${width} numbers with a count and an action`, row);
      }
      this.include(keyOf(row), row);
    }
  }

  private include(key: string, row: number[]): void {
    const known = this.byKey.get(key);
    if (known) pool(known, row);
    else {
      this.byKey.set(key, row);
      this.rows.push(row);
    }
  }
}

/** Unlike sums of squares, this keeps its accuracy at any offset of the rewards. */
function pool(into: number[], row: readonly number[]): void {
  const gap = row[REWARD_MEAN]! - into[REWARD_MEAN]!;
  const share = row[COUNT]! / (into[COUNT]! + row[COUNT]!);
  into[REWARD_SCATTER]! += row[REWARD_SCATTER]! + gap * gap * share * into[COUNT]!;
  into[REWARD_MEAN]! += gap * share;
  into[COUNT]! += row[COUNT]!;
}

function keyOf(row: readonly number[]): string {
  return row.slice(DISCOUNT).join();
}
