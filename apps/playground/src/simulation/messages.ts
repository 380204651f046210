import type { Recipe } from '@bayesgym/core';
import type { Setup } from '../setup/setup.js';
import type { Layout } from '../tasks/layout.js';

/** The worker answers each request once, and does nothing between requests. */
export type Request = { readonly setup: Setup } | { readonly ticks: number };

export type Answer = { readonly error: string } | { readonly facts?: LaneFacts[]; readonly frames: Frame[] };

/** What does not change during one agent's run. */
export interface LaneFacts {
  readonly layout: Layout;
  /** Empty for a box of actions. */
  readonly actions: readonly string[];
  readonly wrappers: readonly Recipe[];
  readonly remarks: readonly string[];
  readonly length: { readonly episodes?: number; readonly steps?: number };
  /** The steps behind each score; without it, a score is an episode's return. */
  readonly stepsPerScore?: number;
}

/** What the agent believes at one state, by action in the order of `LaneFacts.actions`. */
export interface Belief {
  readonly mean: Float64Array;
  readonly sd?: Float64Array;
  readonly vpi?: Float64Array;
}

/** One number for each cell of the layout, row by row from the top. NaN where there is no state. */
export interface Maps {
  readonly value: Float32Array;
  readonly sd?: Float32Array;
  readonly vpi?: Float32Array;
  /** The greedy action, or `TIED`; for a box of actions, its first number. */
  readonly policy: Float32Array;
}

export const TIED = -1;

export interface Frame {
  readonly episode: number;
  readonly steps: number;
  readonly total: number;
  readonly isDone: boolean;
  /** The task's own observation, before any wrapper. */
  readonly observation: readonly number[];
  /** The latest cells of this episode, the current one last. */
  readonly trail: readonly number[];
  /** Absent at the end of an episode. `action` is about to be taken. */
  readonly choice?: Belief & { readonly action: number; readonly tries: readonly number[] };
  readonly maps: Maps;
  /** Whether every cell was read since the latest step. */
  readonly areMapsFresh: boolean;
  /** Those since the previous frame. */
  readonly newScores: readonly number[];
}
