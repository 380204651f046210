import {
  type ActionValues,
  type Chooser,
  checkQuadraticMemory,
  discreteActions,
  Features,
  invalid,
  type Learner,
  type Mask,
  type PointLike,
  type Probabilities,
  preferBest,
  type RandomStream,
  type State,
  type StateReader,
  type Step,
} from '@bayesgym/core';
import { checkRewardSize } from '../value-models/return-scale.js';
import { type FitSettings, type Periods, RandomisedFit } from './randomised-fit.js';
import { Tallies } from './tallies.js';

export interface RlsviSettings extends FitSettings {
  readonly interval: number;
  readonly effort: number;
}

/** Of all actions together, where features overlap. */
const MAX_COUPLED_WEIGHTS = 16_384;
/** Of all steps of a horizon together: 270 MB. */
const MAX_WEIGHTS = 2 ** 25;

/** Within an episode, a draw is kept for at least this share of all steps so far. */
const INTERVAL_GROWTH = 0.01;

/** Follows the greedy policy of one random fit until the next is drawn. */
export class RlsviLearner implements Learner {
  private readonly fit: RandomisedFit;
  /** The transitions since the latest draw. */
  private readonly fresh: Tallies;
  private readonly features: Features;
  private readonly scores: Float64Array;
  private steps = 0;
  private waited = 0;
  private stepInEpisode = 0;

  constructor(
    private readonly owner: string,
    private readonly settings: RlsviSettings,
    private readonly rng: RandomStream,
  ) {
    const { spec, encoder } = settings;
    const { n: actions } = discreteActions(owner, spec);
    const weights = encoder.size * actions;
    if (encoder.sparse?.maxActive !== 1) checkQuadraticMemory(owner, 'a regression', weights, MAX_COUPLED_WEIGHTS);
    const total = weights * (spec.horizon ?? 1);
    if (total > MAX_WEIGHTS) throw invalid(owner, 'features × actions × horizon', `at most ${MAX_WEIGHTS}`, total);
    this.features = new Features(encoder, spec.observation);
    this.fit = new RandomisedFit(settings, spec.horizon, new Features(encoder, spec.observation), actions);
    this.fresh = new Tallies(spec.observation, actions);
    this.scores = new Float64Array(actions);
  }

  act(observation: PointLike, mask: Mask | undefined): number {
    return this.rng.choose(this.chances(this.fit.drawn, this.stepInEpisode, observation, mask));
  }

  probabilities(observation: PointLike, mask: Mask | undefined): Probabilities {
    return this.chances(this.fit.drawn, this.stepInEpisode, observation, mask).slice();
  }

  learn(step: Step): void {
    const { features, fit } = this;
    const { spec, interval, effort } = this.settings;
    checkRewardSize(this.owner, step.reward);
    // A horizon is undiscounted, and the end of it says nothing of what the same move does at an earlier step.
    const goesOn = step.discount > 0 || !step.endsEpisode || this.stepInEpisode + 1 === spec.horizon;
    const discount = spec.horizon === undefined ? step.discount : Number(goesOn && spec.horizon > 1);
    // Encoding now refuses bad features before they are stored; `act` needs the same ones anyway.
    features.load(step.observation);
    if (discount > 0) features.load(step.nextObservation);
    const key = this.fresh.add(step, discount);
    // Circling through moves that the draw knew little of teaches no more until the next.
    const isCircling = spec.horizon === undefined && this.fresh.count(key) > fit.tallies.count(key) + 1;
    this.stepInEpisode++;
    this.steps++;
    this.waited++;
    const isDue =
      step.endsEpisode ||
      isCircling ||
      this.waited >= (spec.horizon ?? Math.max(interval, INTERVAL_GROWTH * this.steps));
    if (isDue && this.waited * effort >= fit.cost) this.refit();
  }

  refit(): void {
    if (this.waited === 0) return;
    this.fit.redraw(this.fresh, this.rng);
    this.waited = 0;
  }

  startEpisode(): void {
    this.stepInEpisode = 0;
  }

  values(observation: PointLike): ActionValues {
    const { fit, features } = this;
    const mean = this.score(fit.means, this.stepInEpisode, observation).map((value) => fit.base + value * fit.unit);
    return { mean, sd: mean.map((_, action) => fit.sd(features, action)) };
  }

  actor(rng: RandomStream): Chooser {
    let step = 0;
    return {
      act: (observation, mask) => rng.choose(this.chances(this.fit.means, step++, observation, mask)),
      startEpisode() {
        step = 0;
      },
    };
  }

  save(): State {
    const { steps, waited, stepInEpisode } = this;
    return { fit: this.fit.save(), fresh: this.fresh.save(), steps, waited, stepInEpisode };
  }

  load(saved: StateReader): void {
    this.fit.load(saved.child('fit'));
    this.fresh.load(saved.numbers('fresh'));
    this.steps = saved.count('steps');
    this.waited = saved.count('waited');
    this.stepInEpisode = saved.count('stepInEpisode');
  }

  private score(periods: Periods, step: number, observation: PointLike): Float64Array {
    this.features.load(observation);
    return this.features.blockDots(
      periods[Math.min(step, periods.length - 1)]!,
      this.settings.encoder.size,
      this.scores,
    );
  }

  private chances(periods: Periods, step: number, observation: PointLike, mask: Mask | undefined): Float64Array {
    return preferBest(this.score(periods, step, observation), mask, this.scores);
  }
}
