import type { State, StateReader } from '../snapshots/state.js';
import { allows } from '../spaces/mask.js';
import { coordinate, type PointLike } from '../spaces/point.js';
import { dimensions, type Space } from '../spaces/space.js';
import type { Step } from './step.js';

export interface ValueBounds {
  readonly low: number;
  readonly high: number;
}

/** Rows lie in pages, so that growing never copies more than one. */
const PAGE_BITS = 14;
const PAGE_ROWS = 1 << PAGE_BITS;

/** The latest transitions, each a row of numbers (reward, discount, action and both observations) and a next mask. */
export class Samples {
  count = 0;
  private readonly size: number;
  private readonly width: number;
  private readonly pages: Float64Array[] = [];
  /** For each page that has had a mask, 1 where a next action is ruled out. */
  private readonly bans: (Uint8Array | undefined)[] = [];
  /** The row of the oldest sample. */
  private oldest = 0;
  private readonly point: Float64Array;

  constructor(
    private readonly space: Space,
    private readonly actions: number,
    private readonly capacity: number,
  ) {
    this.size = dimensions(space);
    this.width = 3 + 2 * this.size;
    this.point = new Float64Array(this.size);
  }

  /** Once full, replaces the oldest sample. */
  add({ reward, discount, action, observation, nextObservation, nextMask }: Step): void {
    const row = this.addRow();
    const page = this.pages[row >> PAGE_BITS]!;
    const { size } = this;
    let at = (row & (PAGE_ROWS - 1)) * this.width;
    page[at++] = reward;
    page[at++] = discount;
    page[at++] = action;
    for (let i = 0; i < size; i++) page[at++] = coordinate(observation, i);
    for (let i = 0; i < size; i++) page[at++] = coordinate(nextObservation, i);
    if (nextMask === undefined && this.bans[row >> PAGE_BITS] === undefined) return;
    for (let next = 0; next < this.actions; next++) this.allow(row, next, allows(nextMask, next));
  }

  reward(sample: number): number {
    return this.number(sample, 0);
  }

  discount(sample: number): number {
    return this.number(sample, 1);
  }

  action(sample: number): number {
    return this.number(sample, 2) | 0;
  }

  /** Valid until the next observation is read. */
  observation(sample: number): PointLike {
    return this.pointAt(sample, 3);
  }

  nextObservation(sample: number): PointLike {
    return this.pointAt(sample, 3 + this.size);
  }

  allowsNext(sample: number, action: number): boolean {
    const row = this.rowOf(sample);
    const bans = this.bans[row >> PAGE_BITS];
    return bans === undefined || bans[(row & (PAGE_ROWS - 1)) * this.actions + action] === 0;
  }

  /** No policy is worth less or more, if the rewards stay within those seen. */
  valueBounds(): ValueBounds {
    let [low, high, discount] = [0, 0, 0];
    for (let sample = 0; sample < this.count; sample++) {
      low = Math.min(low, this.reward(sample));
      high = Math.max(high, this.reward(sample));
      discount = Math.max(discount, this.discount(sample));
    }
    // The margin keeps rounding from pushing out a value that lies on a bound.
    const margin = 1e-9 * (high - low);
    const forEver = (reward: number): number => (reward === 0 ? 0 : reward / (1 - discount));
    return { low: forEver(low) - margin, high: forEver(high) + margin };
  }

  /** A copy with another capacity, holding as many of the latest samples as that allows. */
  copy(capacity: number): Samples {
    const copy = new Samples(this.space, this.actions, capacity);
    const numbers = new Float64Array(this.width + this.actions);
    for (let sample = Math.max(this.count - capacity, 0); sample < this.count; sample++) {
      copy.addNumbers(this.writeNumbers(sample, numbers, 0), 0);
    }
    return copy;
  }

  /** One sample in `stride`, at places that a period in the samples will not keep step with. */
  thinned(stride: number): Samples {
    const copy = new Samples(this.space, this.actions, Number.POSITIVE_INFINITY);
    const numbers = new Float64Array(this.width + this.actions);
    for (let first = 0; first + stride <= this.count; first += stride) {
      const offset = Math.floor((Math.imul(first, 0x9e3779b1) >>> 0) * 2 ** -32 * stride);
      copy.addNumbers(this.writeNumbers(first + offset, numbers, 0), 0);
    }
    return copy;
  }

  /** Oldest first, each row followed by its next mask. */
  save(): State {
    const length = this.width + this.actions;
    const rows = new Float64Array(this.count * length);
    for (let sample = 0; sample < this.count; sample++) this.writeNumbers(sample, rows, sample * length);
    return { count: this.count, rows };
  }

  load(saved: StateReader): void {
    const length = this.width + this.actions;
    const rows = saved.numbers('rows', saved.count('count', this.capacity) * length);
    for (let at = 0; at < rows.length; at += length) this.addNumbers(rows, at);
  }

  private writeNumbers(sample: number, out: Float64Array, at: number): Float64Array {
    const { width } = this;
    for (let i = 0; i < width; i++) out[at + i] = this.number(sample, i);
    for (let next = 0; next < this.actions; next++) out[at + width + next] = this.allowsNext(sample, next) ? 1 : 0;
    return out;
  }

  private addNumbers(numbers: Float64Array, at: number): void {
    const { width } = this;
    const row = this.addRow();
    const page = this.pages[row >> PAGE_BITS]!;
    for (let i = 0; i < width; i++) page[(row & (PAGE_ROWS - 1)) * width + i] = numbers[at + i]!;
    for (let next = 0; next < this.actions; next++) this.allow(row, next, numbers[at + width + next] !== 0);
  }

  private addRow(): number {
    if (this.count === this.capacity) this.oldest = (this.oldest + 1) % this.capacity;
    else this.count++;
    const row = this.rowOf(this.count - 1);
    const [index, within] = [row >> PAGE_BITS, row & (PAGE_ROWS - 1)];
    const page = this.pages[index];
    if (page === undefined || within * this.width === page.length) {
      // Only the first page starts small, since most agents never fill it.
      const grown = new Float64Array((index > 0 ? PAGE_ROWS : Math.max(2 * within, 1)) * this.width);
      if (page) grown.set(page);
      this.pages[index] = grown;
    }
    return row;
  }

  private allow(row: number, action: number, isAllowed: boolean): void {
    const index = row >> PAGE_BITS;
    if (isAllowed && this.bans[index] === undefined) return;
    this.bans[index] ??= new Uint8Array(Math.min(PAGE_ROWS, this.capacity) * this.actions);
    this.bans[index][(row & (PAGE_ROWS - 1)) * this.actions + action] = isAllowed ? 0 : 1;
  }

  private rowOf(sample: number): number {
    const row = this.oldest + sample;
    return this.oldest === 0 || row < this.count ? row : row - this.count;
  }

  private number(sample: number, field: number): number {
    const row = this.rowOf(sample);
    return this.pages[row >> PAGE_BITS]![(row & (PAGE_ROWS - 1)) * this.width + field]!;
  }

  private pointAt(sample: number, field: number): PointLike {
    if (this.space.kind === 'discrete') return this.number(sample, field) | 0;
    for (let i = 0; i < this.size; i++) this.point[i] = this.number(sample, field + i);
    return this.point;
  }
}
