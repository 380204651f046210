import { mean, median } from 'd3-array';
import type { Experiment, Metric } from '../experiment.js';
import { lateRate } from '../protocols/trace.js';
import type { Run } from '../running/job.js';
import type { CellResults } from '../running/results.js';
import type { BootstrapOptions } from './bootstrap.js';
import { episodesToConverge, finalLevel } from './convergence.js';
import { aligned } from './curves.js';
import { type Estimate, mapEstimate, meanEstimate, shareEstimate } from './intervals.js';
import { isShare } from './metrics.js';
import { meanOver, sumOver } from './samples.js';
import { stepsUntil, thresholdOf, timeToThreshold } from './threshold.js';

export type Estimates = { readonly [M in Metric]?: Estimate };

/** The figures that each run has by itself, with one entry for each run. */
export type Samples = { readonly [M in Metric]?: readonly number[] };

/** What the runs on one environment are all judged by. */
export interface Judging {
  readonly measure: Experiment['measure'];
  readonly isByStep: boolean;
  readonly bootstrap: BootstrapOptions;
}

/** Whether the limit on steps may have stopped its last episode short. */
function isCut(run: Run, { steps }: CellResults): boolean {
  return steps !== undefined && !run.terminated.at(-1) && sumOver(run.steps) === steps;
}

/** Each run's episodes, without one that was stopped short, unless it is the only one. */
export function episodeScores(cell: CellResults, measure: Experiment['measure']): Float64Array[] {
  return cell.runs.map((run) =>
    isCut(run, cell) && run.steps.length > 1 ? run[measure].subarray(0, -1) : run[measure],
  );
}

/**
 * Where steps are fixed, a fifth of the episodes could reach back to the start, since an agent that learns to last has
 * few late episodes. There the level is that of those that end in the last fifth of the steps, or else of the last.
 */
function finalLevels(cell: CellResults, measure: Experiment['measure']): number[] {
  const { runs, episodes, steps } = cell;
  return episodeScores(cell, measure).map((scores, run) => {
    if (episodes !== undefined || steps === undefined) return finalLevel(scores);
    const lengths = runs[run]!.steps;
    const total = sumOver(lengths);
    let first = 0;
    for (let end = lengths[0]!; 5 * end <= 4 * total && first < scores.length - 1; end += lengths[first]!) first++;
    return meanOver(scores, first);
  });
}

export function samplesOf(cell: CellResults, { measure, isByStep }: Judging): Samples {
  const { runs, steps } = cell;
  if (runs.length === 0) return {};
  const samples: Record<string, readonly number[] | undefined> = {
    final: isByStep ? undefined : finalLevels(cell, measure),
    total: runs.map((run) => sumOver(run.return)),
    lateRate: allOf(runs, ({ trace }) => trace && lateRate(trace, steps!)),
    regret: allOf(runs, ({ regret }) => regret),
  };
  for (const name of new Set(runs.flatMap(({ scores = {} }) => Object.keys(scores)))) {
    samples[name] = runs.map(({ scores }) => scores?.[name] ?? Number.NaN);
  }
  const known = Object.entries(samples).map(([name, sample = []]) => [name, sample.filter((x) => !Number.isNaN(x))]);
  return Object.fromEntries(known.filter(([, sample]) => sample!.length > 0));
}

export function estimateOf(metric: Metric, sample: readonly number[]): Estimate {
  return isShare(metric) ? shareEstimate(sample) : meanEstimate(sample);
}

/** Undefined if no run has finished. */
export function metricsOf(cell: CellResults, samples: Samples, judging: Judging): Estimates | undefined {
  const { runs } = cell;
  const solving = solvingOf(cell, judging);
  if (runs.length === 0) return solving;
  const metrics: Record<string, Estimate | undefined> = {};
  Object.assign(metrics, judging.isByStep || convergenceOf(cell, judging), solving);
  for (const metric in samples) metrics[metric] = estimateOf(metric, samples[metric]!);
  // Medians, since each thread's first runs include compiling.
  metrics.microsecondsPerSample = { value: median(runs, (run) => (run.seconds * 1e6) / sumOver(run.steps))! };
  metrics.seconds = { value: median(runs, (run) => run.seconds)! };
  return metrics;
}

function convergenceOf(cell: CellResults, { measure }: Judging): Estimates {
  const converged = episodesToConverge(aligned(episodeScores(cell, measure)));
  const samplesBy = (episode: number): number =>
    Number.isFinite(episode) ? mean(cell.runs, (run) => sumOver(run.steps, 0, episode))! : episode;
  return { episodesToConverge: converged, samplesToConverge: mapEstimate(converged, samplesBy) };
}

/** A failed run counts as one that never got there. */
function solvingOf(cell: CellResults, { measure, bootstrap }: Judging): Estimates | undefined {
  const goal = thresholdOf(cell, measure);
  if (!goal || cell.runs.length + cell.failures.length === 0) return undefined;
  const counts = [
    ...cell.runs.map((run) => stepsUntil(goal, run[measure].subarray(0, isCut(run, cell) ? -1 : undefined), run.steps)),
    ...cell.failures.map(() => Number.POSITIVE_INFINITY),
  ];
  const { steps, solved } = timeToThreshold(counts, bootstrap);
  return { stepsToThreshold: steps, solved };
}

/** Undefined unless there are runs, and each has it. */
export function allOf<Value>(runs: readonly Run[], read: (run: Run) => Value | undefined): Value[] | undefined {
  const found = runs.map(read);
  return found.length > 0 && found.every((own) => own !== undefined) ? found : undefined;
}
