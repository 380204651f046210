import { dimensions, type Space, type State, type StateReader, type ValueBounds } from '@bayesgym/core';

/**
 * The prior variance of a weight over that of the noise, unless both are given. In more than two dimensions the data
 * fill a small part of the space, in which the features vary less, so the weights have to be larger.
 */
const usualRatio = (space: Space): number => (dimensions(space) > 2 ? 400 : 100);

/** A learned prior has an sd this many times the size of the targets, so that VPI tries an action that has no data. */
const BREADTH = 6;

export interface GivenScales {
  readonly priorVariance: number | undefined;
  readonly noiseVariance: number | undefined;
}

const noSteps = () => ({ steps: 0, weight: 0, errorSquares: 0, targetSquares: 0, low: 0, high: 0 });

/** The sizes of the noise, of the prior and of returns. Those not given are learned, and follow the rewards' scale. */
export class ValueScales {
  readonly priorRatio: number;
  private readonly totals = noSteps();

  constructor(
    private readonly given: GivenScales & { readonly space: Space },
    private readonly discount: number,
    private readonly priorMeans: readonly number[],
  ) {
    const { priorVariance, noiseVariance } = given;
    this.priorRatio = priorVariance && noiseVariance ? priorVariance / noiseVariance : usualRatio(given.space);
  }

  get steps(): number {
    return this.totals.steps;
  }

  /** While nothing has been a surprise, all actions have their prior means and any scale will do. */
  get noiseVariance(): number {
    const { errorSquares, weight } = this.totals;
    return this.given.noiseVariance ?? (errorSquares / weight || 1);
  }

  observeReward(reward: number): void {
    const { totals } = this;
    totals.steps++;
    totals.low = Math.min(totals.low, reward);
    totals.high = Math.max(totals.high, reward);
  }

  /** `error` was foreseen to have the variance (1 + leverage) σ². `deviation` is the target less its prior mean. */
  observeError(error: number, leverage: number, deviation: number): void {
    const { totals } = this;
    // Early errors are those of poor values, and one at a new place says more of the prior than of the noise.
    const weight = totals.steps / (1 + leverage);
    totals.weight += weight;
    totals.errorSquares += (weight * error * error) / (1 + leverage);
    totals.targetSquares += deviation * deviation;
  }

  /**
   * The variance of hᵀw, from hᵀ P h and hᵀ K h. The share of the prior's variance that is left keeps the prior's scale,
   * and the rest takes that of the noise. It is σ² hᵀ P h when both are given.
   */
  variance(leverage: number, priorSpread: number): number {
    const { priorVariance } = this.given;
    const { steps, targetSquares } = this.totals;
    const noisy = this.noiseVariance * leverage;
    const left = Math.min(leverage / (this.priorRatio * priorSpread), 1);
    if (!(left > 0) || !(priorVariance || targetSquares)) return noisy;
    const prior = priorVariance ? priorVariance * priorSpread : (BREADTH ** 2 * targetSquares) / steps;
    return noisy * (1 - left) + prior * left * left;
  }

  /** No policy is worth less or more, if the rewards stay within those seen; nor is any prior mean. */
  bounds(): ValueBounds {
    const { low, high, steps } = this.totals;
    const length = this.discount < 1 ? 1 / (1 - this.discount) : steps;
    return { low: Math.min(low * length, ...this.priorMeans), high: Math.max(high * length, ...this.priorMeans) };
  }

  save(): State {
    return { ...this.totals };
  }

  load(saved: StateReader): void {
    const { totals } = this;
    for (const name of Object.keys(totals) as (keyof typeof totals)[]) totals[name] = Math.abs(saved.number(name));
    totals.low = saved.number('low');
  }
}
