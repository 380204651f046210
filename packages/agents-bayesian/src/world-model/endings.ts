import type { Frame } from '@bayesgym/planning';
import { findLimits, isPast, type Limit } from './limits.js';
import { fitLogistic, sigmoid } from './logistic.js';
import { Monomials, type Term } from './monomials.js';
import type { Sample } from './transitions.js';

/** Prior standard deviations of the log-odds. They are wide because most tasks end at a sharp border. */
const TERM_SD = 30;
const BUMP_SD = 10;
const MAX_BUMPS = 24;
/** In kernel lengths. */
const BUMP_RADIUS = 3;

/**
 * The chance that a step ends the episode: 1 past a limit on one coordinate, and elsewhere a logistic regression on
 * the action, a quadratic in the state reached, and bumps around the endings that no limit explains.
 */
export class Endings {
  private readonly limits: Limit[];
  private readonly monomials: Monomials;
  private readonly terms: Int32Array;
  private readonly bumps: Float64Array[] = [];
  private readonly row: Float64Array;
  private readonly weights: Float64Array | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly length: number,
    dictionary: readonly Term[],
    samples: readonly Sample[],
  ) {
    this.limits = findLimits(samples, frame);
    const within = samples.filter(({ next }) => !this.limits.some((limit) => isPast(limit, next)));
    for (const { next, isEnd } of within) {
      const isApart = (bump: Float64Array): boolean => this.bumpAt(bump, next) < 0.6;
      if (isEnd && this.bumps.length < MAX_BUMPS && this.bumps.every(isApart)) this.bumps.push(next);
    }
    const isSimple = ({ degree, order }: Term): boolean => degree === 0 || (degree <= 2 && order === degree);
    this.terms = Int32Array.from(dictionary.keys()).filter((term) => isSimple(dictionary[term]!));
    this.monomials = new Monomials(frame, dictionary, this.terms);
    this.row = new Float64Array(this.terms.length + this.bumps.length);
    if (this.bumps.length === 0) return;
    const precisions = this.row.map((_, at) => {
      const term = dictionary[this.terms[at]!];
      return (term === undefined ? BUMP_SD : term.order > term.degree ? 2 : TERM_SD) ** -2;
    });
    const rows = within.map(({ next, features }) => this.describe(next, features).slice());
    this.weights = fitLogistic(
      rows,
      within.map(({ isEnd }) => isEnd),
      precisions,
    );
  }

  chance(next: Float64Array, features: Float64Array): number {
    const { limits, weights } = this;
    for (let i = 0; i < limits.length; i++) if (isPast(limits[i]!, next)) return 1;
    if (weights === undefined) return 0;
    const row = this.describe(next, features);
    let logit = 0;
    for (let i = 0; i < row.length; i++) logit += weights[i]! * row[i]!;
    return logit < -9 ? 0 : sigmoid(logit);
  }

  private describe(next: Float64Array, features: Float64Array): Float64Array {
    const { row, terms, bumps } = this;
    const values = this.monomials.evaluate(next, features);
    for (let i = 0; i < terms.length; i++) row[i] = values[terms[i]!]!;
    for (let i = 0; i < bumps.length; i++) row[terms.length + i] = this.bumpAt(bumps[i]!, next);
    return row;
  }

  private bumpAt(center: Float64Array, state: Float64Array): number {
    const { width } = this.frame;
    const radius = BUMP_RADIUS * this.length;
    let left = radius * radius;
    for (let axis = 0; axis < width.length && left > 0; axis++) {
      const gap = (state[axis]! - center[axis]!) / width[axis]!;
      left -= gap * gap;
    }
    const share = left > 0 ? left / (radius * radius) : 0;
    return share * share * share;
  }
}
