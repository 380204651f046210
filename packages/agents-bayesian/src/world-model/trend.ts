import { weightedGram } from './gram.js';
import type { Term } from './monomials.js';
import { PRECISION, type SparseFit, selectTerms } from './select-terms.js';

export interface TrendSample {
  /** The value of each term. */
  readonly terms: Float64Array;
  /** How many samples are much the same, and whether this is the one that speaks for them in the noise. */
  readonly alike: number;
  readonly isLatest: boolean;
}

/** One output as a sparse polynomial. */
export interface Trend extends SparseFit {
  /** The standard deviation of the output, and a robust one of what the polynomial leaves of it. */
  readonly spread: number;
  readonly noise: number;
  /** How many samples it rests on. */
  readonly samples: number;
}

/** The degree allowed in each round. Stiff fits come first, for a supple one would bend to reach the outliers. */
const ROUNDS = [0, 0, 1, 1, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
const DEGREES_OF_FREEDOM = 4;
/** Samples that are alike count for this many at most, lest one place that is visited often decide the fit. */
const FULLY_COUNTED = 5;
const SD_PER_MEDIAN_ERROR = 1.4826;

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[sorted.length >> 1]! + sorted[(sorted.length - 1) >> 1]!) / 2;
}

export function predictWith({ terms, weights }: SparseFit, values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < terms.length; i++) sum += weights[i]! * values[terms[i]!]!;
  return sum;
}

/** Fits each output under Student-t noise, by reweighting, so that collisions and jackpots do not bend the fit. */
export function fitTrends(
  dictionary: readonly Term[],
  samples: readonly TrendSample[],
  targets: readonly Float64Array[],
): Trend[] {
  const outputs = targets[0]!.length;
  const scales = Array.from({ length: outputs }, (_, output) => scaleOf(targets.map((each) => each[output]!)));
  let fits: SparseFit[] = scales.map(() => ({ terms: Int32Array.of(0), weights: Float64Array.of(0) }));
  const count = effectiveCount(samples.map(shareOf));
  const noises = new Float64Array(outputs);
  if (scales.some(({ spread }) => spread > 0)) {
    const size = outputs + dictionary.length;
    const table = new Float64Array(samples.length * size);
    const rows = samples.map((sample, at) => {
      const row = table.subarray(at * size, (at + 1) * size);
      for (let i = 0; i < outputs; i++) row[i] = (targets[at]![i]! - scales[i]!.center) / (scales[i]!.spread || 1);
      row.set(sample.terms, outputs);
      return row;
    });
    let weights: Float64Array = Float64Array.from(samples, shareOf);
    for (const most of ROUNDS) {
      const terms = dictionary.filter(({ degree }) => degree <= most);
      const gram = weightedGram(rows, weights, outputs + terms.length);
      fits = fits.map((_, output) => selectTerms({ gram, outputs, terms, samples: count }, output));
      weights = reweigh(samples, rows, fits, noises);
    }
  }
  return fits.map(({ terms, weights }, output) => {
    const { center, spread } = scales[output]!;
    const unscaled = weights.map((weight, i) => weight * spread + (i === 0 ? center : 0));
    return { terms, weights: unscaled, spread, samples: count, noise: noises[output]! * spread };
  });
}

const shareOf = ({ alike }: TrendSample): number => Math.min(1, FULLY_COUNTED / alike);

/** Kish's effective sample size. */
function effectiveCount(weights: number[]): number {
  return weights.reduce((sum, weight) => sum + weight) ** 2 / weights.reduce((sum, weight) => sum + weight ** 2, 0);
}

function scaleOf(values: number[]): { center: number; spread: number } {
  const center = median(values);
  return { center, spread: Math.sqrt(values.reduce((sum, value) => sum + (value - center) ** 2, 0) / values.length) };
}

/** Writes each output's noise, and returns each sample's weight, which its worst output decides. */
function reweigh(
  samples: readonly TrendSample[],
  rows: readonly Float64Array[],
  fits: readonly SparseFit[],
  noises: Float64Array,
): Float64Array {
  const weights = new Float64Array(samples.length).fill(1);
  const errors = new Float64Array(samples.length);
  const typical = new Float64Array(samples.length);
  for (let output = 0; output < fits.length; output++) {
    let count = 0;
    for (let at = 0; at < samples.length; at++) {
      errors[at] = Math.abs(rows[at]![output]! - predictWith(fits[output]!, samples[at]!.terms));
      if (samples[at]!.isLatest) typical[count++] = errors[at]!;
    }
    noises[output] = SD_PER_MEDIAN_ERROR * median(count >= 20 ? typical.subarray(0, count) : errors);
    const variance = DEGREES_OF_FREEDOM * Math.max(noises[output]!, PRECISION) ** 2;
    for (let at = 0; at < samples.length; at++) {
      weights[at] = Math.min(weights[at]!, variance / (variance + errors[at]! * errors[at]!));
    }
  }
  return weights.map((weight, at) => weight * shareOf(samples[at]!));
}
