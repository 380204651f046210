import type { ContinuousModel } from './continuous-model.js';
import { extent } from './frame.js';
import { Rollout } from './rollout.js';
import type { StateGraph } from './state-graph.js';

/** Writes a score for each action. The policy takes the allowed action of highest score. */
export type Scorer = (state: Float64Array, out: Float64Array) => void;

export interface TrialOptions {
  /** Left out, the model is trusted everywhere, and every trial has noise. */
  trusts?(state: Float64Array): boolean;
  isNoisy?(trial: number): boolean;
}

const LONGEST_TRIAL = 200;
const STEPS_PER_CHECK = 5;
/** A trial stops once what follows counts for less than this. */
const NEGLIGIBLE = 0.05;

/** Plays policies in a graph's model. Each trial has its own start and noise, which are the same for every policy. */
export class Trials {
  private readonly model: ContinuousModel;
  /** The steps of the model taken so far. */
  steps = 0;
  private readonly rollout: Rollout;
  private readonly scores: Float64Array;
  private readonly worst: number;

  /** The graph's `values` stand in for whatever comes after a trial; the worst of them, if it strays from what is trusted. */
  constructor(
    private readonly graph: StateGraph,
    private readonly values: Float64Array,
    private readonly starts: readonly Float64Array[],
    private readonly options: TrialOptions = {},
  ) {
    this.model = graph.model;
    [this.worst] = extent(values);
    this.rollout = new Rollout(graph.model, graph.options.frame, graph.options.discount);
    this.scores = new Float64Array(graph.actions);
  }

  start(trial: number): Float64Array {
    return this.starts[trial % this.starts.length]!;
  }

  /** The discounted return. */
  play(scorer: Scorer, trial: number): number {
    const { rollout, scores, model } = this;
    rollout.begin(this.start(trial), 0, this.options.isNoisy?.(trial) === false ? -1 : 2 * trial);
    while (rollout.steps < LONGEST_TRIAL && rollout.weight > NEGLIGIBLE) {
      scorer(rollout.state, scores);
      let best = -1;
      for (let action = 0; action < scores.length; action++) {
        if ((best < 0 || scores[action]! > scores[best]!) && model.allows?.(rollout.state, action) !== false)
          best = action;
      }
      rollout.step(best);
      this.steps++;
      if (rollout.steps % STEPS_PER_CHECK === 0 && this.options.trusts?.(rollout.state) === false)
        return rollout.total + rollout.weight * this.worst;
    }
    return rollout.total + rollout.weight * this.graph.interpolator.valueAt(rollout.state, this.values);
  }
}
