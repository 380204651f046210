import { type Frame, Neighbours } from '@bayesgym/planning';
import { pack } from './transitions.js';

/** What the smooth model missed at a place, beyond noise. */
export interface Residual {
  readonly place: Float64Array;
  readonly action: number;
  /** For each coordinate, unless the motion was as expected. */
  readonly deflection: Float64Array | undefined;
  /** Of the reward; most often 0. */
  readonly extra: number;
}

const NEIGHBOURS = 5;
/** In lengths: how far an unexpected motion, and an unexpected reward, are felt. */
const DEFLECTION_REACH = 2;
const EXTRA_REACH = 4;
/** The kernel weight of the guess that fills gaps in the data: that of a sample under a third of a length away. */
const GUESS_WEIGHT = 100;
const GUESSED_FROM = 3;
/** Makes the guess fade near the end of its reach, even where nothing speaks against it. */
const FADING = 0.03;
const SOFTENING = 0.02;

/** What is local in a task, such as a wall or a puddle: kernel estimates from the nearest residuals. */
export class Residuals {
  private readonly all: Neighbours;
  /** Most places are far from any exception, which these smaller trees tell quickly. */
  private readonly deflections: Neighbours;
  private readonly extras: Neighbours;
  private readonly withExtra: readonly Residual[];
  private readonly weights = new Float64Array(NEIGHBOURS);

  constructor(
    frame: Frame,
    private readonly length: number,
    private readonly residuals: readonly Residual[],
  ) {
    const tree = (some: readonly Residual[]): Neighbours =>
      new Neighbours(
        frame,
        pack(some, ({ place }) => place),
        NEIGHBOURS,
      );
    this.withExtra = residuals.filter(({ extra }) => extra !== 0);
    this.all = tree(residuals);
    this.deflections = tree(residuals.filter(({ deflection }) => deflection));
    this.extras = tree(this.withExtra);
  }

  /** How far the nearest sample is, in lengths, up to `most`. */
  distance(place: Float64Array, most: number): number {
    this.all.search(place, 1, most * this.length);
    return Math.sqrt(this.all.distances[0]!) / this.length;
  }

  /**
   * Adds the deflection expected at a place to `out`, and returns whether there is one. The neighbours vote on that, for
   * the mean of hitting a wall and missing it would creep through.
   */
  deflect(place: Float64Array, out: Float64Array, leftOut?: Residual): boolean {
    const { all, deflections, residuals, weights } = this;
    if (deflections.size === 0 || deflections.search(place, 1, DEFLECTION_REACH * this.length) === 0) return false;
    const count = this.weigh(place, DEFLECTION_REACH, leftOut);
    let total = 0;
    let deflected = 0;
    for (let i = 0; i < count; i++) {
      total += weights[i]!;
      if (residuals[all.found[i]!]!.deflection) deflected += weights[i]!;
    }
    if (deflected <= total / 2) return false;
    for (let i = 0; i < count; i++) {
      const { deflection } = residuals[all.found[i]!]!;
      if (deflection === undefined) continue;
      for (let axis = 0; axis < place.length; axis++) out[axis]! += (weights[i]! / deflected) * deflection[axis]!;
    }
    return true;
  }

  /**
   * The extra reward expected at a place. An agent shuns what is costly, so the data crowd around a puddle and leave it
   * empty. Where they are thin, the guess is therefore drawn from the nearest exceptions, however few those are.
   */
  extra(place: Float64Array, leftOut?: Residual): number {
    const { all, extras, residuals, weights, length } = this;
    const exceptions = extras.size === 0 ? 0 : extras.search(place, GUESSED_FROM, EXTRA_REACH * length);
    if (exceptions === 0) return 0;
    const count = this.weigh(place, EXTRA_REACH, leftOut);
    let [sum, total, plain] = [0, 0, 0];
    for (let i = 0; i < count; i++) {
      const { extra } = residuals[all.found[i]!]!;
      sum += weights[i]! * extra;
      total += weights[i]!;
      if (extra === 0) plain = Math.max(plain, weights[i]!);
    }
    let [guessSum, guessTotal, odd] = [0, 0, 0];
    for (let i = 0; i < exceptions; i++) {
      const residual = this.withExtra[extras.found[i]!]!;
      const weight = residual === leftOut ? 0 : kernel(extras.distances[i]! / (length * length), EXTRA_REACH);
      guessSum += weight * residual.extra;
      guessTotal += weight;
      odd = Math.max(odd, weight);
    }
    const share = Math.sqrt(odd) / (Math.sqrt(odd) + Math.sqrt(plain) + FADING);
    return (sum + (odd > 0 ? (GUESS_WEIGHT * share * guessSum) / guessTotal : 0)) / (total + GUESS_WEIGHT);
  }

  /** Finds the nearest samples, and gives them their weights. */
  private weigh(place: Float64Array, reach: number, leftOut: Residual | undefined): number {
    const { all, length } = this;
    const count = all.search(place, NEIGHBOURS, reach * length);
    for (let i = 0; i < count; i++) {
      const isLeftOut = this.residuals[all.found[i]!] === leftOut;
      this.weights[i] = isLeftOut ? 0 : kernel(all.distances[i]! / (length * length), reach);
    }
    return count;
  }
}

/** Shepard's inverse-distance weights, softened at 0 and brought to nothing at `reach`. */
function kernel(squaredDistance: number, reach: number): number {
  const nearness = 1 / (squaredDistance + SOFTENING) - 1 / (reach * reach + SOFTENING);
  return nearness * nearness;
}
