import { type Frame, Neighbours } from '@bayesgym/planning';
import { pack } from './transitions.js';

/** What the smooth model missed at a place. `errors` is left out where that was only noise. */
export interface Residual {
  readonly place: Float64Array;
  readonly action: number;
  readonly errors: Float64Array | undefined;
}

const NEIGHBOURS = 5;
/** Residuals are kept apart by action if that leaves less than this share of the error. */
const CLEAR_GAIN = 0.5;
const CHECKED = 150;

/** What is local in a task: a kernel mean of the nearest residuals, which fades to nothing at twice `length`. */
export class Residuals {
  private readonly all: Neighbours;
  /** Most places are far from any error, which this smaller tree tells quickly. */
  private readonly exceptions: Neighbours;

  constructor(
    frame: Frame,
    private readonly length: number,
    private readonly residuals: readonly Residual[],
  ) {
    const placesOf = (some: readonly Residual[]): Float64Array => pack(some, ({ place }) => place);
    this.all = new Neighbours(frame, placesOf(residuals), NEIGHBOURS);
    this.exceptions = new Neighbours(frame, placesOf(residuals.filter(({ errors }) => errors)), 1);
  }

  /** How far the nearest sample is, in lengths, up to `most`. */
  distance(place: Float64Array, most: number): number {
    this.all.search(place, 1, most * this.length);
    return Math.sqrt(this.all.distances[0]!) / this.length;
  }

  /** Adds the errors expected at a place to `out`. */
  correct(place: Float64Array, out: Float64Array, leftOut?: Residual): void {
    const { all, exceptions, length, residuals } = this;
    if (exceptions.size === 0 || exceptions.search(place, 1, 2 * length) === 0) return;
    const count = all.search(place, NEIGHBOURS, 2 * length);
    // The search's distances make way for the weights.
    const { found, distances: weights } = all;
    let total = kernel(1);
    for (let i = 0; i < count; i++) {
      weights[i] = residuals[found[i]!] === leftOut ? 0 : kernel(weights[i]! / (length * length));
      total += weights[i]!;
    }
    for (let i = 0; i < count; i++) {
      const { errors } = residuals[found[i]!]!;
      if (errors === undefined) continue;
      for (let output = 0; output < errors.length; output++) out[output]! += (weights[i]! / total) * errors[output]!;
    }
  }
}

function kernel(squaredDistance: number): number {
  const nearness = 1 / (squaredDistance + 0.02) - 1 / 4.02;
  return nearness * nearness;
}

/**
 * The residuals that serve each action. A puddle is the same however it is entered, but a switch answers to one action
 * only: the exceptions decide which it is, by how well each is foretold when it is left out.
 */
export function residualsByAction(
  pooled: Residuals,
  separate: readonly Residuals[],
  residuals: readonly Residual[],
  spreads: readonly number[],
): readonly Residuals[] {
  const exceptions = residuals.filter(({ errors }) => errors).slice(-CHECKED);
  const errorOf = (source: (action: number) => Residuals): number => {
    let sum = 0;
    for (const residual of exceptions) {
      const left = residual.errors!.map((error) => -error);
      source(residual.action).correct(residual.place, left, residual);
      for (const [output, spread] of spreads.entries()) sum += Math.abs(left[output]!) / (spread || 1);
    }
    return sum;
  };
  const isByAction = errorOf((action) => separate[action]!) < CLEAR_GAIN * errorOf(() => pooled);
  return isByAction ? separate : separate.map(() => pooled);
}
