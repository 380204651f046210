import {
  checkQuadraticMemory,
  invalid,
  type Marginals,
  PointCopy,
  type PointLike,
  type RandomStream,
  type Space,
  type State,
  type StateReader,
  type Step,
  type ValueModel,
} from '@bayesgym/core';
import { GaussianMarginals } from '../posteriors/gaussian.js';
import { JointGaussian } from '../posteriors/joint-gaussian.js';
import { LARGEST_REWARD } from '../value-models/return-scale.js';
import { actionValue } from './action-basis.js';
import { type Checkpoint, ErrorFlow } from './error-flow.js';
import { groupSize, type Layout } from './joint-features.js';
import { Replay } from './replay.js';
import { Sweep } from './sweep.js';
import { ValueRegression } from './value-regression.js';
import { type GivenScales, ValueScales } from './value-scales.js';

export interface ReplayedQSettings extends Layout, GivenScales {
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

/**
 * Bayesian least-squares policy iteration, solved a little at each step. A regression learns each transition once, with
 * the target r + γ max Q(x′, ·), and sweeps over the stored transitions keep replacing those targets. So nothing is
 * left of earlier policies, and the values tend to LSTD's fixed point, which random transitions do not bias.
 */
export class ReplayedQ implements ValueModel<'marginals' | 'draws'> {
  /** The actions that the latest means are of. */
  choices: Float64Array = new Float64Array(0);
  private regression: ValueRegression;
  private replay: Replay;
  private readonly scales: ValueScales;
  private readonly posterior: GaussianMarginals;
  /** Those of the latest marginals; NaN until asked for. */
  private readonly sds: Float64Array;
  private readonly weights: Float64Array;
  private readonly checkpoint: Checkpoint;
  /** How many samples may be swept by now. */
  private credit = 0;
  private hasFuture = false;
  /** These follow from what is saved, and are made when needed. */
  private sweep: Sweep | undefined = undefined;
  private flow: ErrorFlow | undefined = undefined;
  private joint: JointGaussian | undefined = undefined;
  private readonly jointAt: PointCopy;

  constructor(
    private readonly owner: string,
    private readonly settings: ReplayedQSettings,
  ) {
    const { basis, encoder } = settings;
    checkQuadraticMemory(owner, 'a full covariance', encoder.size * basis.groups * basis.terms, MAX_WEIGHTS);
    this.scales = new ValueScales(settings, settings.discount, settings.priorMeans);
    this.regression = new ValueRegression(settings, this.scales.priorRatio);
    this.replay = new Replay(settings);
    this.jointAt = new PointCopy(settings.space);
    this.sds = new Float64Array(basis.choiceCount);
    this.posterior = new GaussianMarginals(new Float64Array(basis.choiceCount), (choice) => this.localSd(choice));
    this.weights = new Float64Array(groupSize(settings) * basis.groups);
    this.checkpoint = { count: 0, weights: this.weights.slice() };
  }

  means(observation: PointLike): Float64Array {
    const { basis } = this.settings;
    const { mean } = this.posterior;
    const heights = this.regression.visit(observation);
    this.choices = basis.choices(heights);
    for (let choice = 0; choice < mean.length; choice++) {
      mean[choice] = actionValue(basis, heights, this.choices, choice);
      this.sds[choice] = Number.NaN;
    }
    return mean;
  }

  /** Given the values that follow: what trying an action here could teach. */
  marginals(observation: PointLike): Marginals {
    this.means(observation);
    return this.posterior;
  }

  draws(observation: PointLike, rng: RandomStream): Float64Array {
    const means = this.means(observation);
    const count = means.length;
    this.joint ??= new JointGaussian(count);
    if (!this.jointAt.equals(observation)) {
      const { covariance } = this.joint;
      this.regression.covariances(this.choices, count, covariance);
      const scales = means.map((_, at) => this.localSd(at) / Math.sqrt(Math.max(covariance[at * count + at]!, 1e-300)));
      for (let at = 0; at < count * count; at++)
        covariance[at]! *= scales[Math.floor(at / count)]! * scales[at % count]!;
      this.joint.factor();
      this.jointAt.set(observation);
    }
    return this.joint.draw(means, rng);
  }

  /** The sd of one choice's value, counting the uncertainty of all that follows it. Call `means` first. */
  fullSd(observation: PointLike, choice: number): number {
    const { regression, scales, settings } = this;
    if (!this.hasFuture) return this.localSd(choice);
    // The flow finds other observations' choices in the same buffer.
    const choices = this.choices.slice();
    this.flow ??= new ErrorFlow(settings, this.replay, this.checkpoint, 1 / scales.priorRatio);
    this.choices = choices;
    let variance = 0;
    for (const [group, source] of this.flow.sources(observation, choices, choice).entries()) {
      variance += scales.variance(regression.leverageOf(group, source), settings.prior.spreadOf(source));
    }
    return Math.sqrt(variance);
  }

  update(step: Step<Space>): void {
    const { regression, replay, scales } = this;
    const { basis, priorMeans } = this.settings;
    const { reward, discount } = step;
    if (Math.abs(reward) > LARGEST_REWARD) throw invalid(this.owner, 'reward', `within ±${LARGEST_REWARD}`, reward);
    // Bad features are refused before anything is stored.
    regression.at.load(step.observation);
    const heights = discount > 0 ? regression.visit(step.nextObservation) : undefined;
    const sample = replay.samples.count;
    replay.add(step);
    this.jointAt.clear();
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
    if (this.hasFuture) this.keepUp();
    else if (sample + 1 >= Math.min(ONE_STEP_SAMPLES, this.settings.maxSamples))
      this.replay = new Replay(this.settings);
  }

  save(): State {
    const { credit, hasFuture, checkpoint } = this;
    return {
      regression: this.regression.save(),
      replay: this.replay.save(),
      scales: this.scales.save(),
      checkpoint: { ...checkpoint },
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
    this.credit = saved.count('credit', 2 * this.settings.maxSamples + 2 * MAX_WEIGHTS);
    this.hasFuture = saved.flag('hasFuture');
  }

  private keepUp(): void {
    const { settings, weights, checkpoint } = this;
    const isFull = this.replay.samples.count > settings.maxSamples;
    if (isFull) this.thin();
    const { count } = this.replay.samples;
    // Moving the weights takes about as long as sweeping one sample for each.
    const cost = count + weights.length;
    for (this.credit += settings.replays; this.credit >= cost; this.credit -= cost) {
      if (!(this.sweep && count <= this.sweep.capacity)) {
        this.sweep = new Sweep(settings, this.replay, Math.min(4 * count, settings.maxSamples));
      }
      const tolerance = Math.sqrt(this.scales.noiseVariance) / 2;
      const sweepSettings = { lambda: settings.lambda, tolerance, bounds: this.scales.bounds() };
      this.regression.relabel(this.sweep.run(this.regression.copyWeights(weights), sweepSettings));
    }
    // The flow changes slowly, and the larger it is, the longer it is kept.
    if (isFull || count - checkpoint.count >= Math.min(count / 4, (weights.length / 16) ** 2)) {
      checkpoint.count = count;
      this.regression.copyWeights(checkpoint.weights);
      this.flow = undefined;
    }
  }

  /**
   * Keeps the newer half of the samples, and half of the rest: those where data are scarcest. That depends on no
   * outcome, so it adds no bias. The regression then starts again from those kept.
   */
  private thin(): void {
    const { samples, actions } = this.replay;
    const all = Array.from({ length: samples.count }, (_, sample) => sample);
    const older = all.splice(0, samples.count >> 1);
    const leverages = older.map((sample) => {
      this.regression.at.load(samples.observation(sample));
      return this.regression.leverage(actions, sample);
    });
    const scarcest = older.sort((a, b) => leverages[a]! - leverages[b]!).slice((older.length + 1) >> 1);
    this.replay = this.replay.only([...scarcest.sort((a, b) => a - b), ...all]);
    this.sweep = undefined;
    this.regression = new ValueRegression(this.settings, this.scales.priorRatio);
    for (const [sample, target] of this.replay.targets.entries()) {
      this.regression.visit(this.replay.samples.observation(sample));
      this.regression.learn(this.replay.actions, sample, target);
    }
  }

  private localSd(choice: number): number {
    const { sds, regression } = this;
    if (Number.isNaN(sds[choice])) {
      const leverage = regression.leverage(this.choices, choice);
      sds[choice] = Math.sqrt(this.scales.variance(leverage, regression.at.priorSpread));
    }
    return sds[choice]!;
  }
}
