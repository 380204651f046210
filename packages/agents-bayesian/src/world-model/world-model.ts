import { type Box, EFFECTIVELY_INFINITE } from '@bayesgym/core';
import { type ContinuousModel, type Frame, Neighbours, type Prediction } from '@bayesgym/planning';
import type { ActionSet } from './action-set.js';
import { Endings } from './endings.js';
import { FinalRewards } from './final-rewards.js';
import { dictionary } from './monomials.js';
import { residualsByAction } from './pooling.js';
import { type Residual, Residuals } from './residuals.js';
import { SmoothModel } from './smooth-model.js';
import { frameOf, pack, type Sample } from './transitions.js';

/** An error is more than noise if it passes this many standard deviations, and this share of the output's spread. */
const OUTLIER_SDS = 4;
const OUTLIER_SHARE = 0.05;
/** Data lie further apart in more dimensions. */
const LENGTH_PER_DIMENSION = 0.025;
/** Novelty goes on growing over several lengths, or the agent would be content just beyond its data. */
const SURPRISE_LENGTHS = 3;
/** A declared range sets the scale of an axis, unless it is over this many times what has been seen. */
const MOST_WIDENING = 4;

/** A task's motion, rewards, endings and masks, as far as some samples tell. It follows from them alone. */
export class WorldModel implements ContinuousModel {
  readonly actions: number;
  readonly frame: Frame;
  readonly smooth: SmoothModel;
  readonly allows: ((state: Float64Array, action: number) => boolean) | undefined;
  private readonly pooled: Residuals;
  private readonly local: readonly Residuals[];
  private readonly endings: Endings;
  private readonly finalRewards: FinalRewards;
  /** The errors that count as noise, from which it is drawn. */
  private readonly noise: Float64Array[] = [];

  constructor(
    space: Box,
    private readonly actionSet: ActionSet,
    samples: readonly Sample[],
  ) {
    const seen = frameOf(samples);
    const frame = widen(seen, space);
    const length = LENGTH_PER_DIMENSION * space.low.length;
    const terms = dictionary(space.low.length, actionSet.featureCount);
    this.actions = actionSet.count;
    this.frame = frame;
    this.smooth = new SmoothModel(space, seen, terms, samples);
    const finalExtras: number[] = [];
    const residuals = this.sortErrors(samples, finalExtras);
    this.pooled = new Residuals(frame, length, residuals);
    const ofAction = (action: number): Residual[] => residuals.filter((residual) => residual.action === action);
    const separate = actionSet.features.map((_, action) => new Residuals(frame, length, ofAction(action)));
    const spreads = this.smooth.trends.map(({ spread }) => spread);
    this.local = residualsByAction(this.pooled, separate, residuals, spreads);
    this.endings = new Endings(frame, length, terms, samples);
    const ends = samples.filter(({ isEnd }) => isEnd);
    this.finalRewards = new FinalRewards(frame, ends, finalExtras);
    this.allows = nearestMask(frame, samples);
  }

  predict(state: Float64Array, action: number, draw: number, out: Prediction): void {
    const { smooth, noise } = this;
    const { next } = out;
    const features = this.actionSet.features[action]!;
    const outputs = smooth.predict(state, features);
    const isDeflected = this.correct(action);
    if (draw >= 0 && !isDeflected) {
      // A stride, so that neighbouring draws do not come from neighbouring steps.
      const errors = noise[((draw >> 1) * 613) % noise.length]!;
      for (let axis = 0; axis < next.length; axis++) outputs[axis]! += draw & 1 ? -errors[axis]! : errors[axis]!;
    }
    smooth.confine();
    for (let axis = 0; axis < next.length; axis++) next[axis] = outputs[axis]!;
    out.ending = this.endings.chance(next, features);
    out.reward = outputs[next.length]! + (out.ending > 0 ? out.ending * this.finalRewards.at(next) : 0);
  }

  /** How far the nearest sample is, in kernel lengths, up to `most`. */
  remoteness(state: Float64Array, most: number): number {
    return this.pooled.distance(state, most);
  }

  /** The share of its prior variance that a Gaussian process keeps at a state, given the nearest sample. */
  novelty(state: Float64Array, lengths: number = SURPRISE_LENGTHS): number {
    return 1 - Math.exp(-((this.remoteness(state, 3 * lengths) / lengths) ** 2));
  }

  /**
   * How much a sample would teach: `news` is 1 if the model is wrong about it, and otherwise its novelty. `miss` is
   * the size of the error in its reward if that is more than noise, and infinite for an ending that was not foreseen.
   */
  judge({ state, action, features, next, reward, isEnd }: Sample): { news: number; miss: number } {
    const { smooth, isLocal } = this;
    if (isEnd) return { news: 1, miss: this.endings.chance(next, features) < 0.5 ? Number.POSITIVE_INFINITY : 0 };
    smooth.predict(state, features);
    this.correct(action);
    const outputs = smooth.confine();
    const error = reward - outputs[next.length]!;
    const miss = isLocal(error, next.length) ? Math.abs(error) : 0;
    const isWrong = miss > 0 || next.some((x, axis) => isLocal(x - outputs[axis]!, axis));
    return { news: isWrong ? 1 : this.novelty(next, 1), miss };
  }

  /** Adds what is local to the smooth model's latest prediction. Returns whether that deflects the motion. */
  private correct(action: number): boolean {
    const { aim, outputs } = this.smooth;
    outputs[aim.length]! += this.local[action]!.extra(aim);
    return this.local[action]!.deflect(aim, outputs);
  }

  private readonly isLocal = (error: number, output: number): boolean => {
    const { noise, spread } = this.smooth.trends[output]!;
    return Math.abs(error) > Math.max(OUTLIER_SDS * noise, OUTLIER_SHARE * spread);
  };

  /** Parts the smooth model's errors into noise, local residuals, and the `finalExtras` that endings pay. */
  private sortErrors(samples: readonly Sample[], finalExtras: number[]): Residual[] {
    const { smooth, isLocal } = this;
    return samples.map(({ state, action, features, next, reward, isEnd }) => {
      const errors = smooth.predict(state, features).map((expected, output) => (next[output] ?? reward) - expected);
      const local = errors.map((error, output) => (isLocal(error, output) ? error : 0));
      this.noise.push(errors.map((error, output) => error - local[output]!));
      const isFinal = isEnd && !smooth.coversEndings;
      if (isEnd) finalExtras.push(isFinal ? errors[next.length]! : 0);
      const motion = local.subarray(0, next.length);
      const deflection = motion.some((error) => error !== 0) ? motion : undefined;
      return { place: smooth.aim.slice(), action, deflection, extra: isFinal ? 0 : local[next.length]! };
    });
  }
}

function widen({ center, width }: Frame, space: Box): Frame {
  const { low, high } = space.workingRange ?? space;
  const widened = width.map((seen, axis) => {
    const declared = high[axis]! - low[axis]!;
    return declared < EFFECTIVELY_INFINITE ? Math.max(seen, Math.min(declared, MOST_WIDENING * seen)) : seen;
  });
  return { center, width: widened };
}

/** A state is taken to allow what the nearest one seen did. */
function nearestMask(frame: Frame, samples: readonly Sample[]): WorldModel['allows'] {
  const live = samples.filter(({ isEnd }) => !isEnd);
  if (live.every(({ barred }) => barred === 0)) return undefined;
  const arrivals = pack(live, ({ next }) => next);
  const nearest = new Neighbours(frame, arrivals, 1);
  return (state, action) => nearest.search(state, 1) === 0 || ((live[nearest.found[0]!]!.barred >> action) & 1) === 0;
}
