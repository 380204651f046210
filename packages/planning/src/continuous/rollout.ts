import type { ContinuousModel, Prediction } from './continuous-model.js';
import type { Frame } from './frame.js';

/** Even, so that opposite draws stay opposite from step to step. */
const NEXT_DRAW = 2 * 7919;
const LONGEST_MOVE = 8;
/** A path has bent once its ends are nearer than this share of its length. */
const STRAIGHT = 0.9;

/** A path through a model, and what it has earned. */
export class Rollout {
  readonly state: Float64Array;
  /** The discounted sum of rewards so far. */
  total = 0;
  /** What the value of `state` counts for: the discount so far, times the chance of getting there. */
  weight = 1;
  steps = 0;
  private draw = -1;
  private readonly origin: Float64Array;
  private readonly previous: Float64Array;
  private readonly prediction: Prediction;

  constructor(
    private readonly model: ContinuousModel,
    private readonly frame: Frame,
    private readonly discount: number,
  ) {
    this.state = new Float64Array(frame.width.length);
    this.origin = this.state.slice();
    this.previous = this.state.slice();
    this.prediction = { next: this.state.slice(), reward: 0, ending: 0 };
  }

  /** Starts afresh from the state at `start` in `states`. */
  begin(states: ArrayLike<number>, start: number, draw: number): void {
    const { state, origin } = this;
    for (let axis = 0; axis < state.length; axis++) state[axis] = origin[axis] = states[start + axis]!;
    this.total = 0;
    this.weight = 1;
    this.steps = 0;
    this.draw = draw;
  }

  step(action: number): void {
    const { state, prediction } = this;
    this.model.predict(state, action, this.draw, prediction);
    if (this.draw >= 0) this.draw += NEXT_DRAW;
    this.total += this.weight * prediction.reward;
    this.weight *= this.discount * (1 - prediction.ending);
    this.steps++;
    for (let axis = 0; axis < state.length; axis++) state[axis] = prediction.next[axis]!;
  }

  canRepeat(action: number): boolean {
    return this.weight > 0 && this.model.allows?.(this.state, action) !== false;
  }

  /** Holds an action until the state has gone `distance` from its start, or its path has bent, or time is up. */
  move(action: number, distance: number): void {
    const { state, origin, previous } = this;
    for (let path = 0; ; ) {
      for (let axis = 0; axis < state.length; axis++) previous[axis] = state[axis]!;
      this.step(action);
      path += this.distanceFrom(previous);
      const gone = this.distanceFrom(origin);
      if (gone >= distance || gone < STRAIGHT * path || this.steps >= LONGEST_MOVE || !this.canRepeat(action)) return;
    }
  }

  private distanceFrom(point: Float64Array): number {
    const { state } = this;
    const { width } = this.frame;
    let sum = 0;
    for (let axis = 0; axis < state.length; axis++) {
      const gap = (state[axis]! - point[axis]!) / width[axis]!;
      sum += gap * gap;
    }
    return Math.sqrt(sum);
  }
}
