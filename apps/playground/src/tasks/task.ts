import type { Point } from '@bayesgym/core';
import type { Layout } from './layout.js';

/** What the playground knows of an environment, and the agents do not. */
export interface Task {
  readonly layout: Layout;
  readonly actions?: readonly string[];
  /** The internal state that stands for a cell, if an agent can ever act there. */
  stateIn(cell: number): number | number[] | undefined;
  cellOf(observation: Point): number;
  /** Values depend on the steps that are left, so each row is read as the agent passes through it. */
  readonly rowsAreSteps?: boolean;
  /** Whether the two actions are swapped in this cell. */
  isMirrored?(cell: number): boolean;
}
