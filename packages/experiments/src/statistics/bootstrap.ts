import { option, randomStream, resolveOptions } from '@bayesgym/core';
import { quickselect } from 'd3-array';
import type { Estimate } from './intervals.js';
import { meanOver, type Sample, sortedSample } from './samples.js';

export const RESAMPLES = 2000;

const declarations = {
  seed: option.integer({ min: 0, default: 0, description: 'Fixes the resamples, so that an interval repeats.' }),
  resamples: option.integer({ min: 100, max: 1e7, default: RESAMPLES, description: 'How many resamples are drawn.' }),
};

export interface BootstrapOptions {
  readonly seed?: number;
  readonly resamples?: number;
}

/** The mean, with a percentile bootstrap interval. */
export function bootstrapMean(sample: Sample, options: BootstrapOptions = {}): Estimate {
  return trimmedMean('bootstrapMean', sample, () => 0, options);
}

/** The mean without the lowest and the highest quarter (rounded down), with a percentile bootstrap interval. */
export function interquartileMean(sample: Sample, options: BootstrapOptions = {}): Estimate {
  return trimmedMean('interquartileMean', sample, (size) => Math.floor(size / 4), options);
}

/** The median, with a percentile bootstrap interval. A score may be infinite. */
export function bootstrapMedian(sample: Sample, options: BootstrapOptions = {}): Estimate {
  return trimmedMean('bootstrapMedian', sample, (size) => Math.floor((size - 1) / 2), options);
}

/** A resample is a count for each of the sorted scores, so it needs no sorting of its own. */
function trimmedMean(
  owner: string,
  sample: Sample,
  cutOf: (size: number) => number,
  given: BootstrapOptions,
): Estimate {
  const { seed, resamples } = resolveOptions(owner, declarations, given);
  const sorted = sortedSample(owner, sample);
  const size = sorted.length;
  const cut = cutOf(size);
  const value = meanOver(sorted, cut, size - cut);
  if (size < 2) return { value };
  if (sorted[0] === sorted[size - 1]) return { value, low: value, high: value };

  const rng = randomStream(seed);
  const counts = new Int32Array(size);
  const replicates = new Float64Array(resamples);
  for (let resample = 0; resample < resamples; resample++) {
    for (let draw = 0; draw < size; draw++) counts[rng.integer(size)]!++;
    let total = 0;
    for (let at = 0, rank = 0; at < size; at++) {
      const kept = Math.min(rank + counts[at]!, size - cut) - Math.max(rank, cut);
      if (kept > 0) total += kept * sorted[at]!;
      rank += counts[at]!;
      counts[at] = 0;
    }
    replicates[resample] = total / (size - 2 * cut);
  }
  const tail = Math.floor(0.025 * resamples);
  const ranked = (rank: number): number => quickselect(replicates, rank)[rank]!;
  return { value, low: ranked(tail), high: ranked(resamples - 1 - tail) };
}
