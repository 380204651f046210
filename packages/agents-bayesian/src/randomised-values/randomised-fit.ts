import type { Encoder, Features, RandomStream, Spec, State, StateReader } from '@bayesgym/core';
import { RewardSpan } from '../value-models/reward-span.js';
import { BackupRegression, type Interval } from './backup-regression.js';
import { COUNT, DISCOUNT, REWARD_MEAN, REWARD_SCATTER, Tallies } from './tallies.js';

export interface FitSettings {
  readonly spec: Spec;
  readonly encoder: Encoder;
  readonly discount: number;
  readonly priorScale: number;
  readonly noiseScale: number;
  readonly leastNoise: number;
  readonly sweeps: number;
  readonly maxSamples: number;
}

/** The weights for each step of a horizon, or else one set for all steps. */
export type Periods = readonly Float64Array[];

/** Sweeps stop once no weight moves by more than this share of the largest reward. */
const [DRAW_TOLERANCE, MEAN_TOLERANCE] = [1e-4, 1e-6];
/** The means get this many times the sweeps of a draw, since they are found only when asked for. */
const MEAN_EFFORT = 10;

/**
 * Least-squares value iteration on the stored transitions, with and without random perturbation. It works in
 * multiples of the largest reward, so their scale makes no difference.
 */
export class RandomisedFit {
  readonly drawn: Periods;
  /** A value is base + unit · (features · weights). */
  base = 0;
  unit = 1;
  readonly tallies: Tallies;
  private readonly regression: BackupRegression;
  /** The discounted number of steps in a return. */
  private readonly length: number;
  private rewards: Interval = { low: -1, high: 1 };
  private noiseSd: number;
  /** What the latest draw left unexplained, which sets the noise of the next. */
  private residualSd = 0;
  private knownMeans: Periods | undefined = undefined;
  private readonly shift: Float64Array;
  private readonly work: Float64Array;

  constructor(
    private readonly settings: FitSettings,
    private readonly horizon: number | undefined,
    features: Features,
    actions: number,
  ) {
    const { spec, encoder, discount } = settings;
    this.tallies = new Tallies(spec.observation, actions);
    this.regression = new BackupRegression(features, encoder.size, actions);
    this.shift = new Float64Array(encoder.size * actions);
    this.work = this.shift.slice();
    this.drawn = Array.from({ length: horizon ?? 1 }, () => this.shift.slice());
    this.length = horizon ?? (discount < 1 ? 1 / (1 - discount) : (spec.horizon ?? spec.maxSteps ?? 1000));
    this.noiseSd = settings.leastNoise;
    this.prepare();
  }

  /** About how many multiplications a draw takes. */
  get cost(): number {
    const { cost, gram } = this.regression;
    return gram.factorCost + cost * (this.horizon ?? this.settings.sweeps);
  }

  /** The weights without perturbation. Finding them changes nothing that is saved. */
  get means(): Periods {
    if (this.knownMeans) return this.knownMeans;
    const means = this.drawn.map((weights) => weights.slice());
    this.shift.fill(0);
    this.iterate(means, MEAN_EFFORT * this.settings.sweeps, MEAN_TOLERANCE);
    this.knownMeans = means;
    return means;
  }

  /** Takes in `fresh`, which is left empty, and draws new weights. */
  redraw(fresh: Tallies, rng: RandomStream): void {
    const { shift, settings } = this;
    this.tallies.absorb(fresh, settings.maxSamples, rng);
    this.noiseSd = Math.hypot(settings.leastNoise, this.residualSd);
    this.prepare();
    // Noise on every target and on the prior mean adds up to one vector, with covariance σ² · gram.
    for (let i = 0; i < shift.length; i++) shift[i] = rng.normal(0, settings.noiseScale * this.noiseSd);
    this.regression.gram.colour(shift);
    this.iterate(this.drawn, settings.sweeps, DRAW_TOLERANCE);
    this.residualSd = Math.sqrt(this.regression.residualVariance(this.work));
  }

  /** The posterior sd of one backup's value, given the values that follow it. */
  sd(features: Features, action: number): number {
    features.addTo(this.work.fill(0), action * this.settings.encoder.size, 1);
    const squares = this.regression.gram.whiten(this.work).reduce((sum, entry) => sum + entry * entry, 0);
    return this.unit * this.noiseSd * Math.sqrt(squares);
  }

  save(): State {
    const { noiseSd, residualSd, shift } = this;
    const drawn = new Float64Array(this.drawn.length * shift.length);
    for (const [period, weights] of this.drawn.entries()) drawn.set(weights, period * shift.length);
    return { tallies: this.tallies.save(), drawn, noiseSd, residualSd };
  }

  load(saved: StateReader): void {
    const { length } = this.shift;
    const drawn = saved.numbers('drawn', this.drawn.length * length);
    for (const [period, weights] of this.drawn.entries())
      weights.set(drawn.subarray(period * length, (period + 1) * length));
    this.tallies.load(saved.numbers('tallies'));
    this.noiseSd = saved.number('noiseSd');
    this.residualSd = saved.number('residualSd');
    this.prepare();
  }

  private prepare(): void {
    const { spec, priorScale } = this.settings;
    const declared = spec.rewardValues ?? spec.rewardRange ?? [];
    const isBounded = declared.length > 0 && declared.every(Number.isFinite);
    const span = new RewardSpan(spec);
    for (const row of this.tallies.rows) {
      // Without their spread, noisy rewards whose means happen to be close would seem remote.
      const sd = isBounded ? 0 : Math.sqrt(row[REWARD_SCATTER]! / row[COUNT]!);
      span.observe(row[REWARD_MEAN]! - sd, row[DISCOUNT]!);
      span.observe(row[REWARD_MEAN]! + sd, row[DISCOUNT]!);
    }
    const isRemote = this.horizon === undefined && span.isRemote;
    const origin = isRemote ? span.high : 0;
    this.base = isRemote ? span.forEver(origin) : 0;
    this.unit = span.reach(origin) || 1;
    const [low, high] = [Math.min(span.low - origin, 0), Math.max(span.high - origin, 0)];
    this.rewards = isBounded ? { low: low / this.unit, high: high / this.unit } : { low: -1, high: 1 };
    // Values start at 0, so an untried action can rival the others only if its prior reaches their level.
    const priorSd = Math.max(priorScale * this.length, this.level(origin));
    this.regression.prepare(this.tallies, origin, this.unit, (this.noiseSd / priorSd) ** 2);
    this.knownMeans = undefined;
  }

  /** The one value that would best fit all stored steps. */
  private level(origin: number): number {
    let [steps, total, endings] = [0, 0, 0];
    for (const row of this.tallies.rows) {
      steps += row[COUNT]!;
      total += row[COUNT]! * (row[REWARD_MEAN]! - origin);
      endings += row[COUNT]! * (1 - row[DISCOUNT]!);
    }
    return steps === 0 ? 0 : total / this.unit / Math.max(endings, steps / this.length);
  }

  /** No policy earns less or more in that many steps. Holding values there keeps the iteration from diverging. */
  private bounds(steps: number): Interval {
    return { low: this.rewards.low * steps, high: this.rewards.high * steps };
  }

  /** Backward induction over a horizon; without one, sweeps that start from the given weights. */
  private iterate(periods: Periods, sweeps: number, tolerance: number): void {
    const { regression, shift, work, horizon } = this;
    if (horizon !== undefined) {
      for (let left = 0; left < horizon; left++) {
        regression.backUp(periods[horizon - left] ?? shift, this.bounds(left), shift, periods[horizon - left - 1]!);
      }
      return;
    }
    const weights = periods[0]!;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      regression.backUp(weights, this.bounds(this.length), shift, work);
      let change = 0;
      for (let i = 0; i < work.length; i++) change = Math.max(change, Math.abs(work[i]! - weights[i]!));
      weights.set(work);
      if (change <= tolerance) return;
    }
  }
}
