import type { RandomStream } from '../random/stream.js';
import type { State } from '../snapshots/state.js';
import type { Point, PointLike } from '../spaces/point.js';
import type { Space } from '../spaces/space.js';
import type { Spec } from '../spaces/spec.js';
import type { Dynamics } from './dynamics.js';
import type { FiniteModel, HiddenModel } from './finite-model.js';

export interface ResetOptions {
  /** Restarts the environment's random stream. */
  readonly seed?: number;
  /** Starts from this internal state instead of a drawn one. */
  readonly state?: number | ArrayLike<number>;
}

export interface ResetResult<O extends Space = Space> {
  observation: Point<O>;
  /** 1 for each action that is allowed now. Absent where all always are. */
  mask?: Uint8Array;
  info: Record<string, unknown>;
}

export interface StepResult<O extends Space = Space> extends ResetResult<O> {
  reward: number;
  /** The task has ended: nothing more can be earned. */
  terminated: boolean;
  /** The time limit was reached; the task itself could have gone on. */
  truncated: boolean;
}

/** What `train` and `evaluate` need of an environment. */
export interface Playable<O extends Space = Space, A extends Space = Space> {
  readonly spec: Spec<O, A>;
  /** No episode can ever end, so a run has to be measured in steps. */
  readonly endless?: boolean;
  reset(options?: ResetOptions): ResetResult<O>;
  /** A box observation is a new array, unless `out` is given to hold it. */
  step(action: PointLike<A>, out?: Float64Array): StepResult<O>;
  /** The same task, not yet reset, with a stream forked from this one's by `label`. */
  fork?(label: string): Playable<O, A>;
  /** Frees what it holds outside this process. */
  close?(): void;
}

export interface Env<O extends Space = Space, A extends Space = Space> extends Playable<O, A> {
  readonly name: string;
  /** There for a finite task. */
  readonly model?: FiniteModel;
  /** There instead of `model` for a finite task that is only partly observed. */
  readonly hiddenModel?: HiddenModel;
  /** There for an environment made by `defineEnv`. Like the model, it is for planners and batches, not for agents. */
  readonly dynamics?: Dynamics<A>;
  /** The options that shape the dynamics. */
  readonly settings?: State;
  fork(label: string): Env<O, A>;
  /** A stream fixed by this environment's seed and `label`, for whatever is built on it. */
  forkStream?(label: string): RandomStream;
  /** A copy that goes on exactly as this one would, and leaves it untouched. */
  clone(): Env<O, A>;
  snapshot(): Uint8Array;
  restore(bytes: Uint8Array): void;
}
