import {
  type ActionValues,
  allows,
  type Chooser,
  type Learner,
  type Mask,
  type Point,
  type PointLike,
  type Probabilities,
  preferBest,
  type RandomStream,
  type Space,
  type State,
  type StateReader,
  type Step,
} from '@bayesgym/core';
import { linearWeightCount } from '@bayesgym/planning';
import { choiceKey, type Sample, thin } from '../world-model/transitions.js';
import { type Evidence, loadEvidence, saveEvidence } from './evidence.js';
import { Journal } from './journal.js';
import { makePlan, nextSpacing, type Plan } from './plan.js';
import { isPlanDue } from './schedule.js';
import type { PlannerSettings } from './settings.js';
import { valueSpreads } from './spreads.js';

/** How often each action is taken before the model's word on it is trusted. */
const FIRST_TRIES = 3;
/** The novelty of an action at a known place where only others have been taken. */
const ACTION_NOVELTY = 0.2;

/** Gathers steps, plans anew when they hold enough news, and acts by the latest plan. */
export class PlannerLearner implements Learner<Space> {
  private readonly journal: Journal;
  private plan: Plan | undefined;
  /** Worked out when first asked for. */
  private spreads: Float64Array[] | undefined;
  /** These four follow from the samples: what the recent ones teach, and how often and where actions were taken. */
  private news = 0;
  private shock = 0;
  private readonly tries: Int32Array;
  private readonly tried = new Set<number>();
  private readonly state: Float64Array;
  private readonly scores: Float64Array;

  constructor(
    private readonly owner: string,
    private readonly settings: PlannerSettings,
    private readonly rng: RandomStream,
  ) {
    this.journal = new Journal(owner, settings);
    this.tries = new Int32Array(settings.actions.count);
    this.scores = new Float64Array(settings.actions.count);
    this.state = new Float64Array(settings.space.low.length);
  }

  act(observation: PointLike, mask: Mask | undefined): Point {
    return this.settings.actions.point(this.rng.choose(this.chances(observation, mask)));
  }

  learn(step: Step<Space>): void {
    const { journal, plan } = this;
    this.noteRecent(journal.add(step));
    const waiting = journal.recent.length;
    const { plans = 0, steps: planned = 0 } = plan?.evidence ?? {};
    const progress = { plans, planned, waiting, news: this.news, shock: this.shock, endsEpisode: step.endsEpisode };
    if (waiting >= this.settings.maxSamples || isPlanDue(progress)) this.refit();
  }

  refit(): void {
    const { journal, settings, plan } = this;
    const { recent, starts } = journal;
    if (recent.length === 0) return;
    const { samples = [], steps = 0, plans = 0 } = plan?.evidence ?? {};
    journal.recent = [];
    this.adopt({
      samples: thin([...samples, ...recent], settings.maxSamples),
      steps: steps + recent.length,
      plans: plans + 1,
      starts,
      spacing: nextSpacing(settings, plan),
      weights: plan?.reflex.weights ?? new Float64Array(linearWeightCount(this.state.length, settings.actions.vectors)),
    });
  }

  startEpisode(): void {
    this.journal.startEpisode();
  }

  probabilities(observation: PointLike, mask: Mask | undefined): Probabilities {
    if (this.settings.spec.action.kind === 'discrete') return this.chances(observation, mask).slice();
    throw new RangeError(`${this.owner}: a box of actions has no list of chances`);
  }

  /** For a box of actions there is one entry, that of the best. */
  values(observation: PointLike): ActionValues {
    const { plan, state } = this;
    const { spec, discount } = this.settings;
    const mean = new Float64Array(this.scores.length);
    const largest = Math.max(...(spec.rewardRange ?? []).map(Math.abs).filter(Number.isFinite), 0) || 1;
    const sd = mean.map(() => largest / (1 - discount));
    if (plan) {
      state.set(observation as ArrayLike<number>);
      plan.lookahead.actionValues(state, plan.expected, mean);
      this.spreads ??= valueSpreads(plan);
      sd.set(this.spreads.map((spreads) => plan.graph.interpolator.valueAt(state, spreads)));
    }
    if (spec.action.kind === 'discrete') return { mean, sd };
    const best = mean.indexOf(Math.max(...mean));
    return { mean: mean.slice(best, best + 1), sd: sd.slice(best, best + 1) };
  }

  actor(rng: RandomStream): Chooser<Space> {
    const act = (observation: PointLike, mask: Mask | undefined): Point => {
      const scores = this.score(observation, 'expected');
      return this.settings.actions.point(rng.choose(preferBest(scores, mask, scores)));
    };
    return { act, startEpisode: () => {} };
  }

  save(): State {
    return { journal: this.journal.save(), evidence: this.plan && saveEvidence(this.plan.evidence) };
  }

  load(saved: StateReader): void {
    this.journal.load(saved.child('journal'));
    if (saved.has('evidence')) this.adopt(loadEvidence(saved.child('evidence'), this.settings));
    for (const sample of this.journal.recent) this.noteRecent(sample);
  }

  private adopt(evidence: Evidence): void {
    this.plan = makePlan(this.settings, evidence, this.rng);
    this.spreads = undefined;
    this.news = 0;
    this.shock = 0;
    this.tries.fill(0);
    this.tried.clear();
    for (const sample of evidence.samples) this.noteChoice(sample);
  }

  private noteRecent(sample: Sample): void {
    const { news, miss } = this.plan?.model.judge(sample) ?? { news: 1, miss: 0 };
    this.news += news;
    if (miss > 0) this.shock += miss / this.plan!.valueRange;
    this.noteChoice(sample);
  }

  private noteChoice({ state, action }: Sample): void {
    this.tries[action]!++;
    if (this.plan) this.tried.add(choiceKey(this.plan.model.frame, state, action));
  }

  private score(observation: PointLike, outlook: 'expected' | 'hopeful'): Float64Array {
    const { plan, state, scores } = this;
    state.set(observation as ArrayLike<number>);
    if (!plan) scores.fill(0);
    else if (plan.reflex.scorer) plan.reflex.scorer(state, scores);
    else if (outlook === 'expected') plan.lookahead.actionValues(state, plan.expected, scores);
    else {
      const { model, surprise } = plan;
      const novelty = model.novelty(state);
      for (let action = 0; action < scores.length; action++) {
        const isTried = this.tried.has(choiceKey(model.frame, state, action));
        scores[action] = surprise.chance * Math.max(novelty, isTried ? 0 : ACTION_NOVELTY);
      }
      plan.lookahead.actionValues(state, plan.hopeful, scores, scores, surprise.hope);
    }
    return scores;
  }

  private chances(observation: PointLike, mask: Mask | undefined): Float64Array {
    const { plan, tries } = this;
    const scores = this.score(observation, 'hopeful');
    if (!plan || tries.some((count, action) => count < FIRST_TRIES && allows(mask, action))) {
      for (let action = 0; action < scores.length; action++) scores[action] = -tries[action]!;
    }
    return preferBest(scores, mask, scores);
  }
}
