import {
  type ActionValues,
  type Chooser,
  discrete,
  type Encoder,
  type ExplorationRule,
  finiteRange,
  invalid,
  type Learner,
  type Mask,
  type PerDimension,
  type Point,
  type PointLike,
  type Probabilities,
  perAction,
  type RandomStream,
  type Space,
  type State,
  type StateReader,
  type Step,
  ValueLearner,
} from '@bayesgym/core';
import { ListedActions } from './action-basis.js';
import { QuadraticActions } from './quadratic-actions.js';
import { ReplayedQ, type ReplayedQSettings } from './replayed-q.js';
import { SharedPrior } from './shared-prior.js';

export interface ReplayLearnerOptions extends Omit<ReplayedQSettings, 'space' | 'basis' | 'prior' | 'priorMeans'> {
  readonly encoder: Encoder;
  readonly exploration: ExplorationRule;
  readonly priorMean: PerDimension;
  readonly sharing: number;
}

/** Joins `ReplayedQ` to an exploration rule, which picks among its choices, and turns the pick into an action. */
export class ReplayLearner implements Learner<Space> {
  readonly model: ReplayedQ;
  private readonly chooser: ValueLearner<ReplayedQ>;
  /** The dimensions of a box of actions; 0 for discrete ones. */
  private readonly width: number;

  constructor(
    private readonly owner: string,
    options: ReplayLearnerOptions,
    rng: RandomStream,
  ) {
    const { spec, priorMean, exploration } = options;
    const { action, observation: space } = spec;
    if (action.kind === 'box' && typeof priorMean !== 'number') {
      throw invalid(owner, 'priorMean', 'one number for a box of actions', priorMean);
    }
    const priorMeans = perAction(owner, 'priorMean', priorMean, action.kind === 'box' ? 1 : action.n);
    const basis =
      action.kind === 'box'
        ? new QuadraticActions(finiteRange(`${owner} actions`, action), priorMeans[0]!)
        : new ListedActions(Float64Array.from(priorMeans), options.sharing === 0);
    this.width = action.kind === 'box' ? basis.width : 0;
    const prior = new SharedPrior(options.encoder, basis, options.sharing);
    this.model = new ReplayedQ(owner, { ...options, space, basis, prior, priorMeans });
    const choices = { ...spec, action: discrete(basis.choiceCount) };
    this.chooser = new ValueLearner({ spec: choices, model: this.model, exploration, rng });
  }

  act(observation: PointLike, mask: Mask | undefined): Point {
    return this.actionOf(observation, this.chooser.act(observation, mask));
  }

  learn(step: Step<Space>): void {
    this.chooser.learn(step as Step);
  }

  startEpisode(): void {}

  probabilities(observation: PointLike, mask: Mask | undefined): Probabilities {
    if (this.width === 0) return this.chooser.probabilities(observation, mask);
    throw new RangeError(`${this.owner}: a box of actions has no list of chances; discretizeActions(env) has one`);
  }

  /** For a box of actions there is one entry, that of the best action. */
  values(observation: PointLike): ActionValues {
    const mean = this.model.means(observation).slice(0, this.width > 0 ? 1 : undefined);
    return {
      mean: mean.map((value) => this.model.base + value),
      sd: mean.map((_, choice) => this.model.fullSd(observation, choice)),
    };
  }

  actor(rng: RandomStream): Chooser<Space> {
    if (this.width === 0) return this.chooser.actor(rng);
    return { act: (observation) => this.actionOf(observation, 0), startEpisode: () => {} };
  }

  save(): State {
    return this.chooser.save();
  }

  load(saved: StateReader): void {
    this.chooser.load(saved);
  }

  private actionOf(observation: PointLike, choice: number): Point {
    const { model, width } = this;
    return width === 0 ? choice : model.choices(observation).slice(choice * width, (choice + 1) * width);
  }
}
