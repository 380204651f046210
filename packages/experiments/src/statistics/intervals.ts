import { invalid } from '@bayesgym/core';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { checkSample, meanOver, type Sample } from './samples.js';

/** A value with its 95% interval over seeds. One seed gives no interval. */
export interface Estimate {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** The standard normal's 97.5% point. */
export const Z = 1.959964;

/** The quantile is costly, and the same few sizes are asked for again and again. */
const tFactors = new Map<number, number>();

function tFactor(size: number): number {
  if (!tFactors.has(size)) tFactors.set(size, tQuantile(0.975, size - 1) / Math.sqrt(size));
  return tFactors.get(size)!;
}

/** The mean, with Student's t interval. */
export function meanEstimate(sample: Sample): Estimate {
  checkSample('meanEstimate', sample);
  const value = meanOver(sample);
  const size = sample.length;
  if (size < 2 || !Number.isFinite(value)) return { value };
  let squares = 0;
  for (let at = 0; at < size; at++) squares += (sample[at]! - value) ** 2;
  const margin = tFactor(size) * Math.sqrt(squares / (size - 1));
  return { value, low: value - margin, high: value + margin };
}

/**
 * The mean of scores from 0 to 1, with an interval that stays in that range. Where each is 0 or 1 it is Wilson's, which
 * never has no width; otherwise it is Student's, cut off at 0 and 1.
 */
export function shareEstimate(sample: Sample): Estimate {
  checkSample('shareEstimate', sample);
  const scores = Array.from(sample);
  const outside = scores.findIndex((score) => score < 0 || score > 1);
  if (outside >= 0) throw invalid('shareEstimate', `score ${outside}`, 'from 0 to 1', scores[outside]);
  if (!scores.every(Number.isInteger)) {
    return mapEstimate(meanEstimate(sample), (share) => Math.min(Math.max(share, 0), 1));
  }
  const value = meanOver(sample);
  if (sample.length < 2) return { value };
  const pull = Z ** 2 / sample.length;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}

/** The estimate of an increasing function of the same quantity. */
export function mapEstimate({ value, low, high }: Estimate, increasing: (value: number) => number): Estimate {
  if (low === undefined || high === undefined) return { value: increasing(value) };
  return { value: increasing(value), low: increasing(low), high: increasing(high) };
}
