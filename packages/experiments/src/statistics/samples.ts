import { invalid } from '@bayesgym/core';

/** One number for each seed. */
export type Sample = ArrayLike<number>;

export function checkSample(owner: string, sample: Sample): void {
  if (!(sample?.length > 0)) throw new RangeError(`${owner}: there must be at least one score`);
  for (let at = 0; at < sample.length; at++) {
    const score = sample[at];
    if (typeof score !== 'number' || Number.isNaN(score)) throw invalid(owner, `score ${at}`, 'a number', score);
  }
}

export function sortedSample(owner: string, sample: Sample): Float64Array {
  checkSample(owner, sample);
  return new Float64Array(sample).sort();
}

/** The sum of the entries from `from` up to but without `to`, with no view made of them. */
export function sumOver(values: ArrayLike<number>, from = 0, to: number = values.length): number {
  let total = 0;
  for (let at = from; at < to; at++) total += values[at]!;
  return total;
}

export function meanOver(values: ArrayLike<number>, from = 0, to: number = values.length): number {
  return sumOver(values, from, to) / (to - from);
}
