import type { Lstdq } from './lstdq.js';

export interface FitReport {
  /** Whether the greedy policy stopped changing on the samples. */
  readonly converged: boolean;
  readonly outcome: 'converged' | 'cycle' | 'iteration-cap';
  /** How many policies were evaluated. */
  readonly iterations: number;
}

export interface Fit {
  readonly weights: Float64Array;
  readonly report: FitReport;
}

export const OUTCOMES: readonly FitReport['outcome'][] = ['converged', 'cycle', 'iteration-cap'];

export function fitReport(outcome: FitReport['outcome'], iterations: number): FitReport {
  return { converged: outcome === 'converged', outcome, iterations };
}

/** Evaluates and improves, from the policy that is greedy in `start`, until a policy comes round again. */
export function iteratePolicy(system: Lstdq, start: Float64Array, maxIterations: number): Fit {
  const tried = new Set<number>();
  system.improve(start);
  for (let iterations = 1; ; iterations++) {
    tried.add(system.policyHash);
    const weights = system.solve();
    if (system.improve(weights) === 0) return { weights, report: fitReport('converged', iterations) };
    const isRepeat = tried.has(system.policyHash);
    if (isRepeat || iterations === maxIterations) {
      return { weights, report: fitReport(isRepeat ? 'cycle' : 'iteration-cap', iterations) };
    }
  }
}
