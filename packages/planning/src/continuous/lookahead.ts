import { Rollout } from './rollout.js';
import { CELLS_PER_MOVE, type StateGraph } from './state-graph.js';

/** Moves of equal length compare better, so a move may be drawn out by this factor to match the longest. */
const STRETCH = 1;

/**
 * Values the actions at any state: each is held in the model for the length of a move, and the graph's values say the
 * rest. After a single step, actions would differ by less than the error of interpolation.
 */
export class Lookahead {
  private readonly rollouts: Rollout[];

  constructor(private readonly graph: StateGraph) {
    const { frame, discount } = graph.options;
    this.rollouts = Array.from({ length: graph.actions }, () => new Rollout(graph.model, frame, discount));
  }

  /** `hazards` gives each action's odds, per step, that the model gives way to an outcome worth `instead`. */
  actionValues(
    state: ArrayLike<number>,
    values: Float64Array,
    out: Float64Array,
    hazards?: Float64Array,
    instead = 0,
  ): Float64Array {
    const { rollouts, graph } = this;
    let longest = 1;
    for (let action = 0; action < graph.actions; action++) {
      const rollout = rollouts[action]!;
      rollout.begin(state, 0, -1);
      rollout.move(action, CELLS_PER_MOVE * graph.options.spacing);
      longest = Math.max(longest, rollout.steps);
    }
    for (let action = 0; action < graph.actions; action++) {
      const rollout = rollouts[action]!;
      const steps = Math.min(longest, Math.floor(STRETCH * rollout.steps));
      while (rollout.steps < steps && rollout.canRepeat(action)) rollout.step(action);
      const value = rollout.total + rollout.weight * graph.interpolator.valueAt(rollout.state, values);
      const odds = (hazards?.[action] ?? 0) * rollout.steps;
      out[action] = (value + odds * instead) / (1 + odds);
    }
    return out;
  }
}
