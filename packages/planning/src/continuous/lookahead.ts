import { Rollout } from './rollout.js';
import { CELLS_PER_MOVE, type StateGraph } from './state-graph.js';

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

  actionValues(state: ArrayLike<number>, values: Float64Array, out: Float64Array): Float64Array {
    const { rollouts, graph } = this;
    let steps = 1;
    for (let action = 0; action < graph.actions; action++) {
      const rollout = rollouts[action]!;
      rollout.begin(state, 0, -1);
      rollout.move(action, CELLS_PER_MOVE * graph.options.spacing);
      steps = Math.max(steps, rollout.steps);
    }
    for (let action = 0; action < graph.actions; action++) {
      const rollout = rollouts[action]!;
      while (rollout.steps < steps && rollout.canRepeat(action)) rollout.step(action);
      out[action] = rollout.total + rollout.weight * graph.interpolator.valueAt(rollout.state, values);
    }
    return out;
  }
}
