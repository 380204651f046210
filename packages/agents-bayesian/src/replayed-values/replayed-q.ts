import {
  checkQuadraticMemory,
  type Marginals,
  type PointLike,
  type RandomStream,
  type Space,
  type Spec,
  type State,
  type StateReader,
  type Step,
  type ValueModel,
} from '@bayesgym/core';
import { checkRewardSize } from '../value-models/return-scale.js';
import { RewardSpan } from '../value-models/reward-span.js';
import { actionValue } from './action-basis.js';
import { ChoicePosterior } from './choice-posterior.js';
import { type Checkpoint, ErrorFlow } from './error-flow.js';
import { groupSize, type Layout } from './joint-features.js';
import { Replay } from './replay.js';
import { Sweep } from './sweep.js';
import { ValueRegression } from './value-regression.js';
import { type GivenScales, ValueScales } from './value-scales.js';

export interface ReplayedQSettings extends Layout, GivenScales {
  readonly spec: Spec;
  readonly discount: number;
  readonly priorMeans: readonly number[];
  readonly lambda: number;
  readonly replays: number;
  readonly maxSamples: number;
}

/** The system behind `fullSd` takes 16 bytes per weight squared: 1.1 GB at this size. */
const MAX_WEIGHTS = 8192;

/** After this many steps that were all terminal, whose targets cannot change, the stored ones are let go. */
const ONE_STEP_SAMPLES = 256;

const REFIT_SWEEPS = 500;

/**
 * Bayesian least-squares policy iteration, solved a little at each step. A regression learns each transition once, with
 * the target r + γ max Q(x′, ·), and sweeps over the stored transitions keep replacing those targets. So nothing is
 * left of earlier policies, and the values tend to LSTD's fixed point, which random transitions do not bias.
 */
export class ReplayedQ implements ValueModel<'marginals' | 'draws'> {
  private regression: ValueRegression;
  private replay: Replay;
  private scales: ValueScales;
  private readonly span: RewardSpan;
  /** What rewards are measured from. */
  private origin = 0;
  private posterior: ChoicePosterior;
  private readonly weights: Float64Array;
  private readonly checkpoint: Checkpoint;
  /** How many samples may be swept by now. */
  private credit = 0;
  private hasFuture = false;
  /** These follow from what is saved, and are made when needed. */
  private sweep: Sweep | undefined = undefined;
  private flow: ErrorFlow | undefined = undefined;

  constructor(
    private readonly owner: string,
    private readonly settings: ReplayedQSettings,
  ) {
    const { basis, encoder } = settings;
    checkQuadraticMemory(owner, 'a full covariance', encoder.size * basis.groups * basis.terms, MAX_WEIGHTS);
    this.scales = new ValueScales(settings, settings.discount, settings.priorMeans);
    this.regression = new ValueRegression(settings, this.scales.priorRatio);
    this.span = new RewardSpan(settings.spec);
    this.replay = new Replay(settings);
    this.posterior = new ChoicePosterior(settings, this.regression, this.scales);
    this.weights = new Float64Array(groupSize(settings) * basis.groups);
    this.checkpoint = { count: 0, weights: this.weights.slice() };
  }

  /** What the origin of rewards adds to every value. The means leave it out. */
  get base(): number {
    return this.origin && this.span.forEver(this.origin);
  }

  means(observation: PointLike): Float64Array {
    return this.posterior.visit(observation).mean;
  }

  marginals(observation: PointLike): Marginals {
    return this.posterior.visit(observation);
  }

  draws(observation: PointLike, rng: RandomStream): Float64Array {
    return this.posterior.draw(observation, rng);
  }

  /** The actions that the means at an observation are of. Valid until the next call of any method. */
  choices(observation: PointLike): Float64Array {
    return this.settings.basis.choices(this.regression.visit(observation));
  }

  /** The sd of one choice's value. Unlike the marginals, it counts the uncertainty of all that follows. */
  fullSd(observation: PointLike, choice: number): number {
    const { regression, scales, settings } = this;
    if (!this.hasFuture) return this.marginals(observation).sd(choice);
    this.flow ??= new ErrorFlow(settings, this.replay, this.checkpoint, 1 / scales.priorRatio);
    let variance = 0;
    for (const [group, source] of this.flow.sources(observation, this.choices(observation), choice).entries()) {
      variance += scales.variance(regression.leverageOf(group, source), settings.prior.spreadOf(source));
    }
    return Math.sqrt(variance);
  }

  /** Sweeps until the targets settle, or the limit. */
  refit(): void {
    if (!this.hasFuture) return;
    const settled = 1e-6 * Math.sqrt(this.scales.noiseVariance);
    for (let sweeps = 0; sweeps < REFIT_SWEEPS; sweeps++) if (this.sweepOnce() <= settled) break;
    this.setCheckpoint();
    this.posterior.forget();
  }

  update(step: Step<Space>): void {
    const { discount } = step;
    checkRewardSize(this.owner, step.reward);
    // Bad features are refused before anything is stored.
    this.regression.at.load(step.observation);
    if (discount > 0) this.regression.at.load(step.nextObservation);
    this.followRewards(step);
    const { regression, replay, scales } = this;
    const { basis, priorMeans } = this.settings;
    const reward = step.reward - this.origin;
    const heights = discount > 0 ? regression.visit(step.nextObservation) : undefined;
    const sample = replay.samples.count;
    replay.add(step);
    this.posterior.forget();
    scales.observeReward(reward);
    let target = reward;
    if (heights) {
      const { low, high } = scales.bounds();
      const next = actionValue(basis, heights, basis.choices(heights), basis.best(heights, replay.samples, sample));
      target += discount * Math.min(Math.max(next, low), high);
      this.hasFuture = true;
    }
    replay.targets.push(target);
    regression.visit(step.observation);
    const { error, variance } = regression.learn(replay.actions, sample, target);
    scales.observeError(error, variance, target - priorMeans[regression.at.block]!);
    if (this.hasFuture || this.origin !== 0) this.keepUp();
    else if (sample + 1 >= Math.min(ONE_STEP_SAMPLES, this.settings.maxSamples)) this.letSamplesGo();
  }

  save(): State {
    const { credit, hasFuture, checkpoint, origin } = this;
    return {
      regression: this.regression.save(),
      replay: this.replay.save(),
      scales: this.scales.save(),
      checkpoint: { ...checkpoint },
      span: this.span.save(),
      origin,
      credit,
      hasFuture,
    };
  }

  load(saved: StateReader): void {
    this.regression.load(saved.child('regression'));
    this.replay.load(saved.child('replay'), this.settings.maxSamples);
    this.scales.load(saved.child('scales'));
    const checkpoint = saved.child('checkpoint');
    this.checkpoint.count = checkpoint.count('count', this.replay.samples.count);
    this.checkpoint.weights.set(checkpoint.numbers('weights', this.weights.length));
    this.span.load(saved.child('span'));
    this.origin = saved.number('origin');
    this.credit = saved.count('credit', 2 * this.settings.maxSamples + 2 * MAX_WEIGHTS);
    this.hasFuture = saved.flag('hasFuture');
  }

  /** A given prior says where values lie, and is left alone. Otherwise remote rewards are measured from the highest. */
  private followRewards({ reward, discount }: Step<Space>): void {
    const { span, settings } = this;
    span.observe(reward, discount);
    if (span.isRemote === (this.origin !== 0)) return;
    // What was learned from samples that have been let go could not be learned again.
    if (span.isRemote && !this.hasFuture && this.scales.steps > this.replay.samples.count) return;
    if (settings.priorVariance !== undefined || settings.priorMeans.some((mean) => mean !== 0)) return;
    this.origin = span.isRemote ? span.high : 0;
    this.scales = new ValueScales(settings, settings.discount, settings.priorMeans);
    const { samples, targets } = this.replay;
    for (let sample = 0; sample < samples.count; sample++) {
      targets[sample] = samples.reward(sample) - this.origin;
      this.scales.observeReward(targets[sample]!);
    }
    this.relearn();
    this.setCheckpoint();
  }

  private letSamplesGo(): void {
    this.replay = new Replay(this.settings);
    this.sweep = undefined;
    this.checkpoint.count = 0;
  }

  private keepUp(): void {
    const { settings, weights, checkpoint } = this;
    const isFull = this.replay.samples.count > settings.maxSamples;
    if (isFull) this.thin();
    const { count } = this.replay.samples;
    // Moving the weights takes about as long as sweeping one sample for each.
    const cost = count + weights.length;
    for (this.credit += settings.replays; this.credit >= cost; this.credit -= cost) this.sweepOnce();
    // The flow changes slowly, and the more it costs to set up, the longer it is kept.
    if (isFull || count - checkpoint.count >= Math.min(count / 4, (weights.length / 16) ** 2)) this.setCheckpoint();
  }

  /** Returns the largest change in a target. */
  private sweepOnce(): number {
    const { settings, regression, scales, replay, weights } = this;
    const { count } = replay.samples;
    if (!(this.sweep && count <= this.sweep.capacity)) {
      this.sweep = new Sweep(settings, replay, Math.min(4 * count, settings.maxSamples));
    }
    const tolerance = Math.sqrt(scales.noiseVariance) / 4;
    const change = this.sweep.run(regression.copyWeights(weights), {
      lambda: settings.lambda,
      tolerance,
      bounds: scales.bounds(),
      origin: this.origin,
    });
    regression.relabel(weights);
    return change;
  }

  private setCheckpoint(): void {
    this.checkpoint.count = this.replay.samples.count;
    this.regression.copyWeights(this.checkpoint.weights);
    this.flow = undefined;
  }

  private thin(): void {
    const { samples, actions } = this.replay;
    this.replay = this.replay.thinned((sample) => {
      this.regression.at.load(samples.observation(sample));
      return this.regression.leverage(actions, sample);
    });
    this.relearn();
  }

  /** The regression starts again from the stored targets. */
  private relearn(): void {
    this.sweep = undefined;
    this.regression = new ValueRegression(this.settings, this.scales.priorRatio);
    this.posterior = new ChoicePosterior(this.settings, this.regression, this.scales);
    for (const [sample, target] of this.replay.targets.entries()) {
      this.regression.visit(this.replay.samples.observation(sample));
      this.regression.learn(this.replay.actions, sample, target);
    }
  }
}
