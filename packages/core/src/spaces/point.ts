import { invalid } from '../messages/show.js';
import type { RandomStream } from '../random/stream.js';
import { type Discrete, dimensions, finiteRange, type Space } from './space.js';

/** A member of a space, as calls return it. */
export type Point<S extends Space = Space> = S extends Discrete ? number : Float64Array;

/** A member of a space, as calls accept it. */
export type PointLike<S extends Space = Space> = S extends Discrete ? number : ArrayLike<number>;

/** Throws unless `point` has the space's shape. A finite vector outside a box's bounds is accepted. */
export function checkPoint(owner: string, name: string, space: Space, point: unknown): void {
  if (space.kind === 'box') checkNumbers(owner, name, space.low.length, point);
  else if (!(typeof point === 'number' && point >>> 0 === point && point < space.n))
    refuseIndex(owner, name, space, point);
}

export function checkNumbers(owner: string, name: string, length: number, given: unknown): void {
  const list = given as ArrayLike<unknown> | undefined;
  let valid = list?.length === length;
  for (let i = 0; valid && i < length; i++) valid = Number.isFinite(list![i]);
  if (!valid) refuseNumbers(owner, name, length, given);
}

// Messages are made apart from the checks, since V8 inlines only so many bytes of code into each caller.
function refuseIndex(owner: string, name: string, { n }: Discrete, given: unknown): never {
  throw invalid(owner, name, `an integer from 0 to ${n - 1}`, given);
}

function refuseNumbers(owner: string, name: string, length: number, given: unknown): never {
  throw invalid(owner, name, `a list of ${length} finite number${length === 1 ? '' : 's'}`, given);
}

/** Throws unless `out` is left out or can hold exactly `length` numbers. */
export function checkOut(owner: string, length: number, out: Float64Array | undefined): void {
  if (out !== undefined && !(out instanceof Float64Array && out.length === length)) refuseOut(owner, length, out);
}

function refuseOut(owner: string, length: number, given: unknown): never {
  throw invalid(owner, 'out', `a Float64Array of length ${length}`, given);
}

/** A discrete point lies on a line. */
export function coordinate(point: PointLike, dimension: number): number {
  return typeof point === 'number' ? point : point[dimension]!;
}

/** A uniform draw; from a box, over its working range if it has one. */
export function sample<S extends Space>(space: S, rng: RandomStream): Point<S> {
  if (space.kind === 'discrete') return rng.integer(space.n) as Point<S>;
  const { low, high } = finiteRange('sample', space);
  return low.map((from, i) => rng.uniform(from, high[i]!)) as Point<S>;
}

/** A private copy of one point, to recognise it later whatever the caller does with its buffer. */
export class PointCopy {
  /** NaN while it holds nothing, so that nothing matches. */
  readonly numbers: Float64Array;

  constructor(private readonly space: Space) {
    this.numbers = new Float64Array(dimensions(space));
    this.clear();
  }

  get isEmpty(): boolean {
    return Number.isNaN(this.numbers[0]);
  }

  get point(): Point {
    return this.space.kind === 'box' ? this.numbers : this.numbers[0]!;
  }

  clear(): void {
    this.numbers[0] = Number.NaN;
  }

  set(point: PointLike): void {
    const { numbers } = this;
    if (typeof point === 'number') numbers[0] = point;
    else for (let i = 0; i < numbers.length; i++) numbers[i] = point[i]!;
  }

  equals(point: PointLike): boolean {
    const { numbers } = this;
    if (typeof point === 'number') return numbers[0] === point;
    for (let i = 0; i < numbers.length; i++) if (numbers[i] !== point[i]) return false;
    return true;
  }
}
