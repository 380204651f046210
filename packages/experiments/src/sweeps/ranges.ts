import type { Range } from '../experiment.js';

/** Rounding in (to − from) / step must not lose the last value. */
const SLACK = 1e-9;

/** How many values a grid takes from a range, at most. */
export function rangeSize({ from, to, count, step }: Range): number {
  if (step !== undefined) return Math.floor(Math.abs(to - from) / step + SLACK) + 1;
  if (count !== undefined) return count;
  throw new RangeError(`the range from ${from} to ${to} needs a count or a step, unless a random search draws from it`);
}

export function rangeValues(range: Range): number[] {
  const { from, to, step } = range;
  const length = rangeSize(range);
  const valueAt = (index: number): number =>
    step === undefined ? along(range, index / Math.max(1, length - 1)) : from + Math.sign(to - from) * step * index;
  return [
    ...new Set(Array.from({ length }, (_, index) => tidy(range, valueAt(index), range.scale === 'log' ? 6 : 12))),
  ];
}

/** The value that a uniform draw from [0, 1) stands for. */
export function drawFrom(range: Range, uniform: number): number {
  const { from, to, integer } = range;
  // Without the margin, rounding would give each end half the chance of its neighbour.
  const margin = integer ? Math.sign(to - from) / 2 : 0;
  return tidy(range, along({ ...range, from: from - margin, to: to + margin }, uniform), 6);
}

function along({ from, to, scale }: Range, share: number): number {
  if (share === 1) return to;
  return scale === 'log' ? from * (to / from) ** share : from + (to - from) * share;
}

/** Values are short enough to be read in a label, and are used exactly as the label gives them. */
function tidy({ from, to, integer }: Range, value: number, digits: number): number {
  const isNoise = Math.abs(value) < Math.min(Math.abs(from), Math.abs(to)) * 1e-12;
  const rounded = integer ? Math.round(value) : Number(value.toPrecision(digits));
  return isNoise ? 0 : Math.min(Math.max(rounded, Math.min(from, to)), Math.max(from, to));
}
