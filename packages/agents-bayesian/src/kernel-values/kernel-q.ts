import {
  type Behaviour,
  dimensions,
  discreteActions,
  invalid,
  type Marginals,
  type PerDimension,
  PointCopy,
  type PointLike,
  perDimension,
  type RandomStream,
  type Spec,
  type State,
  type StateReader,
  type Step,
  type ValueModel,
} from '@bayesgym/core';
import { GaussianMarginals } from '../posteriors/gaussian.js';
import { JointGaussian } from '../posteriors/joint-gaussian.js';
import { checkCovarianceFits } from '../posteriors/weight-belief.js';
import { checkRewardSize } from '../value-models/return-scale.js';
import { RewardSpan } from '../value-models/reward-span.js';
import { Dictionary, type Projection } from './dictionary.js';
import { KernelPosterior, type PosteriorSettings } from './kernel-posterior.js';
import { LengthScales } from './length-scales.js';

export interface KernelSettings extends PosteriorSettings {
  readonly spec: Spec;
  readonly width: PerDimension;
  readonly novelty: number;
  readonly breadth: number;
}

/** The scale of values follows about this many of the latest errors. */
const SCALE_MEMORY = 1000;
/** A full dictionary lengthens its scales by this factor, so that fewer points cover the same observations. */
const WIDENING = 1.2;
/** It does so only for an observation of at least this novelty. */
const UNCOVERED = 0.7;

type Slot = Projection & { readonly observation: PointCopy };

/** Action values as a Gaussian process, learned on-policy and kept on a dictionary of bounded size. */
export class KernelQ implements ValueModel<'marginals' | 'draws'> {
  private readonly scales: LengthScales;
  private dictionary: Dictionary;
  private posterior: KernelPosterior;
  /** The prior variance of a value: the mean square of the errors, each in multiples of its predicted sd. */
  private priorVariance = 0;
  private largestReward = 0;
  private readonly span: RewardSpan;
  /** What rewards are measured from, and what that adds to every value. */
  private origin = 0;
  private base = 0;
  /** The highest mean at the observation last visited, less `base` and at least 0, and the action that has it. */
  private top = 0;
  private best = 0;
  private updates = 0;
  /** The pair at which the latest transition arrived. */
  private readonly arrivedAt: PointCopy;
  private arrivalAction = 0;
  /** They swap after each update, since one step's x′ is the next one's x. */
  private here: Slot;
  private ahead: Slot;
  private readonly actions: number;
  private readonly gaussians: GaussianMarginals;
  private readonly sds: Float64Array;
  /** Over the action values at `jointAt`; made when first needed. */
  private joint: JointGaussian | undefined = undefined;
  private readonly jointAt: PointCopy;

  constructor(
    private readonly owner: string,
    private readonly settings: KernelSettings,
  ) {
    const { spec, maxPoints, width } = settings;
    const space = spec.observation;
    this.actions = discreteActions(owner, spec).n;
    checkCovarianceFits(owner, maxPoints * (this.actions + 1));
    this.scales = new LengthScales(space, perDimension(owner, 'width', width, dimensions(space)));
    this.span = new RewardSpan(spec);
    this.dictionary = new Dictionary(this.scales.atLeast());
    this.posterior = new KernelPosterior(this.actions, settings);
    const slot = (): Slot => ({
      values: new Float64Array(maxPoints),
      count: 0,
      novelty: 1,
      observation: new PointCopy(space),
    });
    this.here = slot();
    this.ahead = slot();
    this.arrivedAt = new PointCopy(space);
    this.jointAt = new PointCopy(space);
    this.sds = new Float64Array(this.actions);
    this.gaussians = new GaussianMarginals(new Float64Array(this.actions), (action) => this.sd(action));
  }

  get points(): readonly Float64Array[] {
    return this.dictionary.points;
  }

  get lengthScales(): Float64Array {
    return this.dictionary.lengthScales;
  }

  means(observation: PointLike): Float64Array {
    const means = this.posterior.means(this.project(observation, this.ahead), this.gaussians.mean);
    this.top = 0;
    for (let action = 0; action < means.length; action++) {
      if (means[action]! > this.top) {
        this.top = means[action]!;
        this.best = action;
      }
      means[action]! += this.base;
    }
    return means;
  }

  marginals(observation: PointLike): Marginals {
    this.means(observation);
    this.sds.fill(Number.NaN);
    this.gaussians.sdLimit = Math.max(this.scale(), this.settings.breadth * this.top);
    return this.gaussians;
  }

  draws(observation: PointLike, rng: RandomStream): Float64Array {
    const means = this.means(observation);
    this.joint ??= new JointGaussian(this.actions);
    if (this.jointAt.equals(observation)) return this.joint.draw(means, rng);
    this.jointAt.set(observation);
    const { covariance } = this.joint;
    this.posterior.covariance(this.ahead, covariance);
    for (let at = 0; at < covariance.length; at++) covariance[at]! *= this.scale() ** 2;
    for (let action = 0, at = 0; action < this.actions; action++, at += this.actions + 1)
      covariance[at] = Math.max(covariance[at]!, this.leastSd(action) ** 2);
    this.joint.factor();
    return this.joint.draw(means, rng);
  }

  update(step: Step, behaviour: Behaviour): void {
    const { observation, action, discount, nextObservation } = step;
    checkRewardSize(this.owner, step.reward);
    this.span.observe(step.reward, discount);
    if (this.span.isRemote !== (this.origin !== 0)) this.moveOrigin();
    const reward = step.reward - this.origin;
    const { here, ahead } = this;
    this.jointAt.clear();
    if (!(action === this.arrivalAction && this.arrivedAt.equals(observation))) {
      this.posterior.startTrajectory();
      this.cover(observation, here);
    }
    if (discount > 0) this.cover(nextObservation, ahead);
    const next = discount > 0 ? behaviour.nextAction(step) : action;
    this.project(observation, here);
    const after = discount > 0 ? this.project(nextObservation, ahead) : here;
    const error = this.posterior.observeStep(here, action, reward, discount, after, next);
    this.jointAt.clear();
    this.priorVariance += (error * error - this.priorVariance) / Math.min(++this.updates, SCALE_MEMORY);
    this.largestReward = Math.max(this.largestReward, Math.abs(reward));
    if (discount === 0) this.arrivedAt.clear();
    else this.arrivedAt.set(nextObservation);
    this.arrivalAction = next;
    this.here = ahead;
    this.ahead = here;
  }

  startEpisode(): void {
    this.arrivedAt.clear();
  }

  save(): State {
    const { priorVariance, largestReward, updates, arrivedAt, lengthScales, origin } = this;
    return {
      scales: this.scales.save(),
      lengthScales,
      points: Float64Array.from(this.points.flatMap((point) => [...point])),
      posterior: this.posterior.save(),
      priorVariance,
      largestReward,
      span: this.span.save(),
      origin,
      updates,
      arrival: arrivedAt.isEmpty ? undefined : { observation: arrivedAt.numbers, action: this.arrivalAction },
    };
  }

  load(saved: StateReader): void {
    const { length } = this.lengthScales;
    this.scales.load(saved.child('scales'));
    this.dictionary = new Dictionary(saved.numbers('lengthScales', length));
    const points = saved.numbers('points');
    for (let start = 0; start < points.length; start += length) {
      if (this.admit(points.subarray(start, start + length), this.here)) continue;
      throw invalid('snapshot', 'the dictionary', `at most ${this.settings.maxPoints} points`, points.length / length);
    }
    this.posterior.load(saved.child('posterior'));
    this.priorVariance = saved.number('priorVariance');
    this.largestReward = saved.number('largestReward');
    this.span.load(saved.child('span'));
    this.placeOrigin(saved.number('origin'));
    this.updates = saved.count('updates');
    if (!saved.has('arrival')) return;
    this.arrivedAt.set(saved.child('arrival').numbers('observation', length));
    this.arrivalAction = saved.child('arrival').count('action', this.actions - 1);
  }

  /** A dull policy has small errors, so rewards set a floor. While all are 0, any scale gives the same choices. */
  private scale(): number {
    return Math.max(Math.sqrt(this.priorVariance), this.largestReward) || 1;
  }

  /** The prior's mean of 0 must not keep an action that was never compared with the best one from rivalling it. */
  private leastSd(action: number): number {
    // Where no reward is a gain, a value above 0 is an error of the fit.
    if (this.top === 0 || action === this.best || this.span.high <= this.origin) return 0;
    return this.settings.breadth * this.top * Math.min(this.posterior.contrast(this.ahead, action, this.best), 1) ** 2;
  }

  /** Starts again, as what was learned has the wrong scale. This happens at most twice: a span only widens. */
  private moveOrigin(): void {
    this.placeOrigin(this.span.isRemote ? this.span.high : 0);
    this.posterior = new KernelPosterior(this.actions, this.settings);
    this.priorVariance = 0;
    this.largestReward = this.span.reach(this.origin);
    this.updates = 0;
    this.arrivedAt.clear();
  }

  private placeOrigin(origin: number): void {
    this.origin = origin;
    this.base = origin === 0 ? 0 : this.span.forEver(origin);
  }

  private sd(action: number): number {
    const { sds } = this;
    if (Number.isNaN(sds[action])) {
      const sd = this.scale() * Math.sqrt(this.posterior.variance(this.ahead, action));
      sds[action] = Math.max(sd, this.leastSd(action));
    }
    return sds[action]!;
  }

  private project(observation: PointLike, slot: Slot): Slot {
    if (slot.count === this.points.length && slot.observation.equals(observation)) return slot;
    this.dictionary.project(observation, slot);
    slot.observation.set(observation);
    return slot;
  }

  /** Adds the observation if it is novel. False if there is no room for it. */
  private admit(observation: PointLike, slot: Slot): boolean {
    if (!(this.project(observation, slot).novelty > this.settings.novelty)) return true;
    if (this.points.length === this.settings.maxPoints) return false;
    this.dictionary.add(observation, slot);
    return true;
  }

  /** Makes the dictionary span the observation, with longer scales if it has to. */
  private cover(observation: PointLike, slot: Slot): void {
    this.scales.observe(observation);
    if (this.scales.outgrow(this.lengthScales)) this.rescale(this.lengthScales);
    if (this.admit(observation, slot) || slot.novelty < UNCOVERED) return;
    this.rescale(this.lengthScales.map((scale) => scale * WIDENING));
    this.admit(observation, slot);
  }

  /** Starts again at longer length scales, from what is believed of the values at the old points. */
  private rescale(leastScales: Float64Array): void {
    const { here, ahead, points, actions } = this;
    const beliefs = points.map((point) => {
      const mean = this.posterior.means(this.project(point, here), new Float64Array(actions));
      return { point, mean, variance: mean.map((_, action) => this.posterior.variance(here, action)) };
    });
    this.dictionary = new Dictionary(this.scales.atLeast(leastScales));
    this.posterior = new KernelPosterior(actions, this.settings);
    here.observation.clear();
    ahead.observation.clear();
    for (const point of points) this.admit(point, here);
    for (const { point, mean, variance } of beliefs) {
      this.project(point, here);
      for (let action = 0; action < actions; action++) {
        this.posterior.observeValue(here, action, mean[action]!, variance[action]! + this.settings.rewardNoise ** 2);
      }
    }
  }
}
