/** An estimate, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly standardError: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;

/** A running mean and sum of squared deviations (Welford 1962), with weights. */
export class Moments {
  weight = 0;
  mean = 0;
  squares = 0;
  low = Number.POSITIVE_INFINITY;
  high = Number.NEGATIVE_INFINITY;

  add(value: number, weight = 1): void {
    if (weight === 0) return;
    this.weight += weight;
    const deviation = value - this.mean;
    this.mean += (deviation * weight) / this.weight;
    this.squares += weight * deviation * (value - this.mean);
    this.low = Math.min(this.low, value);
    this.high = Math.max(this.high, value);
  }

  /** Of the mean, when the weights are all 1. */
  get standardError(): number {
    return Math.sqrt(this.squares / (this.weight * Math.max(this.weight - 1, 1)));
  }
}

/**
 * A normal interval misses when a few heavy rows decide the estimate and the log happens to lack them. So each end
 * allows for one more such row, which would move the estimate by `down` or `up`: all its variance, and half its shift.
 */
export function withInterval(value: number, standardError: number, down: number, up: number): Estimate {
  const reach = (shift: number): number => Math.max(shift, 0) / 2 + Z * Math.hypot(standardError, Math.max(shift, 0));
  return { value, standardError, low: value - reach(down), high: value + reach(up) };
}
