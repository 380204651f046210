import type { Box, Spec } from '@bayesgym/core';
import type { ActionSet } from '../world-model/action-set.js';

/** What stays the same from plan to plan. */
export interface PlannerSettings {
  readonly spec: Spec;
  readonly space: Box;
  readonly actions: ActionSet;
  /** Below 1. */
  readonly discount: number;
  readonly states: number;
  readonly maxSamples: number;
  readonly optimism: number;
}
