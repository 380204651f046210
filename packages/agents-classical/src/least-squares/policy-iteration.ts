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

/** What is known of a fit that is not expected to converge. */
export interface Doubt {
  /** The most changes of next action after the first evaluation that still give hope. */
  readonly changes: number;
  readonly report: FitReport;
}

/**
 * Evaluates and improves, from the policy that is greedy in `start`, until a policy comes round again. In `doubt`, it
 * goes on only while each round halves the changes, or they are few.
 */
export function iteratePolicy(system: Lstdq, start: Float64Array, maxIterations: number, doubt?: Doubt): Fit {
  const tried = new Set<number>();
  system.improve(start);
  for (let iterations = 1, mostChanges = doubt?.changes ?? 0; ; iterations++) {
    tried.add(system.policyHash);
    const weights = system.solve();
    const changes = system.improve(weights);
    if (changes === 0) return { weights, report: fitReport('converged', iterations) };
    if (tried.has(system.policyHash)) return { weights, report: fitReport('cycle', iterations) };
    if (iterations === maxIterations) return { weights, report: fitReport('iteration-cap', iterations) };
    if (doubt && changes > mostChanges) return { weights, report: doubt.report };
    mostChanges = Math.max(changes / 2, doubt ? doubt.changes / 100 : 0);
  }
}
