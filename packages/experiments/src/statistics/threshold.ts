import { type Episode, option, resolveOptions } from '@bayesgym/core';
import type { EnvEntry, Experiment, RunLength } from '../experiment.js';
import { type BootstrapOptions, bootstrapMedian } from './bootstrap.js';
import { type Estimate, shareEstimate } from './intervals.js';
import { sumOver } from './samples.js';

const WINDOW = 10;

const declarations = {
  threshold: option.number({ description: 'The level to reach: at least this return, or at most this many steps.' }),
  window: option.integer({ min: 1, default: WINDOW, description: 'The episodes that the level is a mean over.' }),
  measure: option.choice({
    choices: ['return', 'steps'],
    default: 'return',
    description: 'What an episode is scored by.',
  }),
};

export interface Threshold {
  readonly threshold: number;
  readonly window: number;
  readonly measure: Experiment['measure'];
}

export interface TimeToThreshold {
  /** The median over all runs: Infinity unless more than half of them got there. */
  readonly steps: Estimate;
  /** The share of runs that got there. */
  readonly solved: Estimate;
}

/** A window is no longer than the run. */
export function thresholdOf(
  { env, episodes }: RunLength & { readonly env: EnvEntry },
  measure: Experiment['measure'],
): Threshold | undefined {
  const { threshold, window = WINDOW } = env;
  return threshold === undefined ? undefined : { threshold, window: Math.min(window, episodes ?? window), measure };
}

/** How soon runs, each a list of episodes as `train` returns it, first have a mean of `window` episodes at a level. */
export function stepsToThreshold(
  runs: readonly (readonly Pick<Episode, 'steps' | 'return'>[])[],
  { seed, resamples, ...given }: Pick<Threshold, 'threshold'> & Partial<Threshold> & BootstrapOptions,
): TimeToThreshold {
  const goal = resolveOptions('stepsToThreshold', declarations, given);
  if (runs.length === 0) throw new RangeError('stepsToThreshold: there must be at least one run');
  const counts = runs.map((episodes) => {
    const column = (name: Threshold['measure']): number[] => episodes.map((episode) => episode[name]);
    return stepsUntil(goal, column(goal.measure), column('steps'));
  });
  return timeToThreshold(counts, { seed, resamples });
}

/** The steps up to the end of the first window that reaches the level; Infinity if none does. */
export function stepsUntil(goal: Threshold, scores: ArrayLike<number>, steps: ArrayLike<number>): number {
  const { threshold, window, measure } = goal;
  const sign = measure === 'steps' ? -1 : 1;
  // Ten returns of exactly 0.99 must reach 0.99, though their sum is rounded down.
  const needed = window * (sign * threshold - 1e-12 * Math.abs(threshold));
  let total = 0;
  for (let end = 1; end <= scores.length; end++) {
    // Summing afresh once a window keeps rounding from building up.
    if (end % window === 0) total = sumOver(scores, end - window, end);
    else if (end > window) total += scores[end - 1]! - scores[end - 1 - window]!;
    if (end >= window && sign * total >= needed) return sumOver(steps, 0, end);
  }
  return Number.POSITIVE_INFINITY;
}

export function timeToThreshold(counts: readonly number[], options: BootstrapOptions): TimeToThreshold {
  return {
    steps: bootstrapMedian(counts, options),
    solved: shareEstimate(counts.map((count) => Number(Number.isFinite(count)))),
  };
}
