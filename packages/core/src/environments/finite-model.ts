export interface ModelOutcome {
  readonly probability: number;
  readonly next: number;
  /** The expected reward, where it is noisy. */
  readonly reward: number;
  /** Nothing follows this outcome, whatever `next` is. */
  readonly terminated: boolean;
}

/** The exact rules of a finite task, whose states are its observations. It is for planners; no agent ever sees it. */
export interface FiniteModel {
  readonly states: number;
  readonly actions: number;
  /** The chance of starting in each state. */
  readonly initial: ArrayLike<number>;
  /** Their probabilities sum to 1, and a next state may occur more than once. Empty for an action that is not allowed. */
  outcomes(state: number, action: number): readonly ModelOutcome[];
}

/** The exact rules of a finite task whose states are hidden, and how they show. It is for filters and planners. */
export interface HiddenModel extends FiniteModel {
  /** The chance of each observation on reaching `state` by `action`, or on starting there if that is left out. */
  observationChances(state: number, action?: number): ArrayLike<number>;
}
