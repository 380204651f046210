import {
  discreteActions,
  type Encoder,
  Features,
  type Marginals,
  type PerDimension,
  type PointLike,
  perAction,
  type RandomStream,
  type Spec,
  type State,
  type StateReader,
  type Step,
  show,
} from '@bayesgym/core';
import { GaussianMarginals } from '../posteriors/gaussian.js';
import { RewardRegression } from '../posteriors/reward-regression.js';
import { type Arms, type Contribution, checkGrown, savedArms } from './arms.js';
import { checkRewardSize } from './return-scale.js';

export interface LinearArmsOptions {
  readonly spec: Spec;
  readonly encoder: Encoder;
  readonly priorMean: PerDimension | undefined;
  readonly noiseVariance: number | undefined;
  readonly priorWeight: number;
}

const MOST_BYTES = 1e9;
/** If the prior variance of a value is more than this many times the noise, rounding swamps what one reward teaches. */
const WIDEST_PRIOR = 2 ** 42;

/** A linear regression of each action's reward on the observation's features. What follows a reward plays no part. */
export class LinearArms implements Arms {
  private readonly arms: RewardRegression[];
  private readonly features: Features;
  private readonly posterior: GaussianMarginals;
  private readonly priorMeans: readonly number[] | undefined;
  /** At the latest observation; an sd is NaN until asked for. */
  private readonly sds: Float64Array;
  private readonly drawn: Float64Array;
  /** The first reward. The arms measure all rewards from it, which keeps their digits. */
  private origin = 0;
  /** The mean of all rewards, from the origin, and the variance of the noise. Valid unless `isStale`. */
  private meanReward = 0;
  private noise = 1;
  private isStale = true;

  constructor(
    private readonly owner: string,
    private readonly options: LinearArmsOptions,
  ) {
    const { spec, encoder, priorMean, priorWeight } = options;
    const { n } = discreteActions(owner, spec);
    const bytes = n * (8 * (encoder.size + 6) ** 2 + 4000);
    if (bytes > MOST_BYTES) {
      throw new RangeError(
        `${owner}: ${n} actions with ${encoder.size} features would take ${Number((bytes / 1e9).toPrecision(3))} GB, ` +
          `and the limit is ${MOST_BYTES / 1e9} GB; use an encoder with fewer features`,
      );
    }
    this.features = new Features(encoder, spec.observation);
    this.arms = Array.from(
      { length: n },
      () => new RewardRegression(encoder.size, encoder.sparse?.maxActive, priorWeight),
    );
    this.priorMeans = priorMean === undefined ? undefined : perAction(owner, 'priorMean', priorMean, n);
    this.sds = new Float64Array(n);
    this.drawn = new Float64Array(n);
    this.posterior = new GaussianMarginals(new Float64Array(n), (action) => this.sd(action));
  }

  means(observation: PointLike): Float64Array {
    const { arms, features, sds } = this;
    const { mean } = this.posterior;
    if (!this.encode(observation) && !this.isStale) return mean;
    if (this.isStale) this.pool();
    for (let action = 0; action < arms.length; action++) {
      mean[action] = this.origin + arms[action]!.predict(features, this.priorMean(action));
      sds[action] = Number.NaN;
    }
    return mean;
  }

  marginals(observation: PointLike): Marginals {
    this.means(observation);
    return this.posterior;
  }

  draws(observation: PointLike, rng: RandomStream): Float64Array {
    const means = this.means(observation);
    for (let action = 0; action < means.length; action++)
      this.drawn[action] = rng.normal(means[action]!, this.sd(action));
    return this.drawn;
  }

  update({ observation, action, reward }: Step): void {
    checkRewardSize(this.owner, reward);
    this.encode(observation);
    if (this.isEmpty()) this.origin = reward;
    this.arms[action]!.update(this.features, reward - this.origin);
    this.isStale = true;
  }

  forget(keep: number): void {
    for (const arm of this.arms) arm.refit(arm.sums.map((sum) => keep * sum));
    this.isStale = true;
  }

  merge(contributions: readonly Contribution[]): void {
    const { arms } = this;
    const origin = this.isEmpty() ? contributions[0]!.saved.number('origin') : this.origin;
    const merged = arms.map(({ sums }) => sums.slice());
    const counts = arms.map(({ count }) => count);
    for (const { saved, weight } of contributions) {
      savedArms(saved, 1, arms.length).forEach((other, action) => {
        const [arm, sums] = [arms[action]!, merged[action]!];
        arm.addSums(sums, other.numbers('sums', sums.length), weight, saved.number('origin') - origin);
      });
    }
    for (const [action, sums] of merged.entries()) checkGrown(this.owner, counts[action]!, arms[action]!.countIn(sums));
    for (const [action, sums] of merged.entries()) arms[action]!.refit(sums);
    this.origin = origin;
    this.isStale = true;
  }

  save(): State & { readonly arms: readonly State[] } {
    return { origin: this.origin, arms: this.arms.map((arm) => arm.save()) };
  }

  load(saved: StateReader): void {
    const { arms } = this;
    this.origin = saved.number('origin');
    for (const [action, arm] of savedArms(saved, arms.length, arms.length).entries()) arms[action]!.load(arm);
    this.isStale = true;
  }

  /** Says whether the features are new. */
  private encode(observation: PointLike): boolean {
    const { features } = this;
    const isNew = features.load(observation);
    if (features.squaredNorm > WIDEST_PRIOR * this.options.priorWeight) {
      throw new RangeError(
        `${this.owner}: the features of ${show(observation)} are too large to learn from; give the box bounds or a ` +
          'workingRange, by which they are then scaled',
      );
    }
    return isNew;
  }

  private isEmpty(): boolean {
    return this.arms.every(({ count }) => count === 0);
  }

  private priorMean(action: number): number {
    return this.priorMeans ? this.priorMeans[action]! - this.origin : this.meanReward;
  }

  /** Sets what the options left open from the rewards of all actions. It depends on their sums, not on their order. */
  private pool(): void {
    const { arms, options } = this;
    let [count, total, squares, misfit] = [0, 0, 0, 0];
    for (const arm of arms) {
      count += arm.count;
      total += arm.total;
      squares += arm.squares;
    }
    this.meanReward = count > 0 ? total / count : -this.origin;
    for (let action = 0; action < arms.length; action++) misfit += arms[action]!.misfit(this.priorMean(action));
    const variance = count > 0 ? squares / count - this.meanReward ** 2 : 0;
    // Rewards that never differed give no scale, and any will do: all actions then have the same mean.
    const spread = variance > (1e-12 * squares) / count ? variance : 1;
    // The floor keeps the prior as wide as the rewards, so that an untried action stays a rival however well the rest fit.
    const floor = Math.min(options.priorWeight, 1) * spread;
    this.noise = options.noiseVariance ?? Math.max((misfit + spread) / (count + 1), floor);
    this.isStale = false;
  }

  private sd(action: number): number {
    const { sds } = this;
    if (Number.isNaN(sds[action])) sds[action] = Math.sqrt(this.noise * this.arms[action]!.leverage());
    return sds[action]!;
  }
}
