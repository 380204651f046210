/** What one step of a model leads to. */
export interface Prediction {
  readonly next: Float64Array;
  reward: number;
  /** The chance that the episode ends. */
  ending: number;
}

/** A task whose states are vectors and whose actions are 0 .. actions − 1. */
export interface ContinuousModel {
  readonly actions: number;
  /**
   * Writes every field of `out`. A model with noise takes it from `draw`, a whole number: the same draw must give the
   * same noise, and 2k + 1 had best give the opposite of 2k. A negative draw asks for none.
   */
  predict(state: Float64Array, action: number, draw: number, out: Prediction): void;
  /** Left out, every action is allowed. */
  allows?(state: Float64Array, action: number): boolean;
}
