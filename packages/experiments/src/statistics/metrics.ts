import { range, sort } from 'd3-array';
import type { Experiment, Figures, Metric } from '../experiment.js';
import { stepName } from '../protocols/registry.js';
import type { CellSummary } from './summary.js';

const LOWER_IS_BETTER: readonly Metric[] = [
  'episodesToConverge',
  'samplesToConverge',
  'stepsToThreshold',
  'regret',
  'microsecondsPerSample',
  'seconds',
  'episodes to solve',
  'iterations',
];

const SHARES: readonly Metric[] = [
  'solved',
  'optimal policy',
  'states with the best action',
  'bsuite score',
  'solved within 2N²',
];

/** These have tables of their own. */
const SHOWN_ON_REQUEST: readonly Metric[] = ['finalIqm', 'seconds'];

export function isLowerBetter(metric: Metric, { measure }: Pick<Experiment, 'measure'>): boolean {
  return metric === 'final' || metric === 'finalIqm' ? measure === 'steps' : LOWER_IS_BETTER.includes(metric);
}

/** Whether it lies from 0 to 1, as its interval then must. */
export function isShare(metric: Metric): boolean {
  return SHARES.includes(metric);
}

export function metricName(metric: Metric, experiment: Experiment): string {
  const names: Partial<Record<Metric, string>> = {
    final: `final ${experiment.measure}`,
    finalIqm: `final ${experiment.measure}, IQM`,
    episodesToConverge: 'episodes to converge',
    samplesToConverge: 'samples to converge',
    stepsToThreshold: 'steps to solve',
    solved: 'share solved',
    total: 'total reward',
    lateRate: `per ${stepName(experiment)}, second half`,
    microsecondsPerSample: 'µs per sample',
    seconds: 'seconds per run',
  };
  return names[metric] ?? metric;
}

/** The columns for one environment's cells: those asked for, or else those that suit what was measured. */
export function metricsShown({ metrics }: Experiment, cells: readonly CellSummary[]): Metric[] {
  const measured = new Set<Metric>();
  for (const cell of cells) for (const metric in cell.metrics) measured.add(metric);
  if (metrics) return metrics.filter((metric) => measured.has(metric));
  // Where episodes end, their level says more than a total, whose meaning depends on how many there were.
  if (measured.has('final')) for (const metric of ['total', 'lateRate']) measured.delete(metric);
  // A threshold is the same for all, which each agent's own final level is not.
  if (measured.has('solved')) for (const metric of ['episodesToConverge', 'samplesToConverge']) measured.delete(metric);
  const shown = [...measured].filter((metric) => !SHOWN_ON_REQUEST.includes(metric));
  return shown.sort((one, other) => Number(other === 'final') - Number(one === 'final'));
}

/** The best value of each metric that has one. */
export function optima(cells: readonly CellSummary[], { measure }: Experiment): Figures {
  const { optimum, optimalTotal, optimalRate } = cells.find((cell) => cell.runs > 0) ?? {};
  const isByStep = cells.some((cell) => cell.isByStep);
  return {
    final: optimum,
    finalIqm: optimum,
    total: optimalTotal ?? (isByStep && measure === 'return' ? optimum : undefined),
    lateRate: optimalRate,
  };
}

/** The best first, and those without a value last. */
export function bestFirst<Item>(
  items: readonly Item[],
  isLower: boolean,
  figureOf: (item: Item) => number | undefined,
): Item[] {
  const costs = items.map((item) => (isLower ? 1 : -1) * (figureOf(item) ?? Number.NaN));
  return Array.from(
    sort(range(items.length), (at) => costs[at]),
    (at) => items[at]!,
  );
}

/** The figure that ranks the agents on one environment, if any run has finished there. */
export function scoredBy(cells: readonly CellSummary[]): Metric | undefined {
  return cells.find(({ score }) => score)?.score?.metric;
}
