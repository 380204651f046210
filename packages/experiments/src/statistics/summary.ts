import type { Recipe } from '@bayesgym/core';
import { every, extent, groups, mean, range, sum } from 'd3-array';
import { isModulePath } from '../catalogue.js';
import { type AgentEntry, type Experiment, type Figures, labelOf, type RunLength, seedsOn } from '../experiment.js';
import type { Failure, Run } from '../running/job.js';
import type { CellResults } from '../running/results.js';
import { type BootstrapOptions, interquartileMean, RESAMPLES } from './bootstrap.js';
import { compare, type Score } from './comparison.js';
import { type Course, courseOf } from './courses.js';
import { chooseDrawn, MOST_DRAWN } from './drawn.js';
import { type Overall, overall } from './overall.js';
import { cellLoader, type Recorded, type RecordedCell } from './recorded.js';
import { sumOver } from './samples.js';
import { type Estimates, type Judging, metricsOf, samplesOf } from './scoring.js';
import type { Threshold } from './threshold.js';
import { thresholdOf } from './threshold.js';

/** An experiment of more runs than this gets a quarter of the resamples. */
const MANY_RUNS = 20_000;

export interface CellSummary extends RunLength, Course, Pick<AgentEntry, 'variant' | 'tuned'> {
  readonly env: string;
  readonly agent: string;
  readonly envVariant?: AgentEntry['variant'];
  readonly resolved: Recipe;
  readonly remarks: readonly string[];
  /** How many finished, failed, and have yet to be run. */
  readonly runs: number;
  readonly failures: readonly Failure[];
  readonly missing: number;
  /** The lowest and the highest of the seeds that were run. */
  readonly seeds?: readonly [number, number];
  /** Every run on this environment is a single row, or a row per step, so totals judge it and curves go by step. */
  readonly isByStep: boolean;
  /** A count of episodes or steps to some level is Infinity where that was not reached. */
  readonly metrics?: Estimates;
  readonly score?: Score;
  readonly threshold?: Threshold;
  readonly published?: Figures;
  /** The best mean of an episode. */
  readonly optimum?: number;
  readonly optimalTotal?: number;
  readonly optimalRate?: number;
}

export interface Summary extends Pick<Recorded, 'experiment' | 'versions'> {
  readonly bootstrap: Required<BootstrapOptions>;
  readonly cells: readonly CellSummary[];
  /** There for a family of environments. */
  readonly overall?: readonly Overall[];
  /** The candidates of a tuned experiment, on the tuning seeds. */
  readonly search?: Summary;
}

export function summarize(results: Recorded): Summary {
  const { search } = results;
  return { ...summarizeRuns(results, MOST_DRAWN.envs), search: search && summarizeRuns(search, 0) };
}

function summarizeRuns({ experiment, versions, cells }: Recorded, drawnEnvs: number): Summary {
  const resamples = sum(cells, ({ env }) => seedsOn(env, experiment)) > MANY_RUNS ? RESAMPLES / 4 : RESAMPLES;
  const bootstrap = { seed: 0, resamples };
  const summaries = groups(cells, (cell) => labelOf(cell.env)).flatMap(([, own], at) =>
    summarizeEnv(experiment, own, bootstrap, at < drawnEnvs),
  );
  return { experiment, versions, bootstrap, cells: summaries, overall: experiment.family && overall(cells) };
}

function summarizeEnv(
  experiment: Experiment,
  cells: readonly RecordedCell[],
  bootstrap: BootstrapOptions,
  isDrawn: boolean,
): CellSummary[] {
  const isByStep = cells.every(({ runs }) =>
    every(runs, ({ steps }) => steps.length === 1 || steps.length === sumOver(steps)),
  );
  const judging: Judging = { measure: experiment.measure, isByStep, bootstrap };
  const loaded = cellLoader();
  const measured = cells.map((recorded) => {
    const cell = loaded(recorded);
    const samples = samplesOf(cell, judging);
    const head = describeCell(experiment, cell, recorded.missing);
    return { agent: head.agent, head, samples, metrics: metricsOf(cell, samples, judging) };
  });
  const scores = compare(measured, experiment, bootstrap);
  const drawn = isDrawn
    ? chooseDrawn(
        experiment,
        measured.map(({ agent, head }, at) => ({ agent, listedAs: head.variant?.of ?? agent, rank: scores[at]?.rank })),
      )
    : undefined;
  // From the last, which is still loaded.
  const courses = range(cells.length - 1, -1, -1)
    .map((at) => drawn?.has(measured[at]!.agent) && courseOf(loaded(cells[at]!), judging))
    .reverse();
  return measured.map(({ head, samples, metrics }, at) => {
    const score = scores[at];
    const finalIqm =
      score?.metric === 'final' ? score.iqm : samples.final && interquartileMean(samples.final, bootstrap);
    return Object.assign(
      head,
      { isByStep, metrics: metrics && Object.assign(metrics, finalIqm && { finalIqm }), score },
      courses[at],
    );
  });
}

function describeCell(experiment: Experiment, cell: CellResults, missing = 0): Omit<CellSummary, 'isByStep'> {
  const { env, agent, resolved, episodes, steps, runs, failures } = cell;
  const outcomes = [...runs, ...failures];
  const threshold = thresholdOf(cell, experiment.measure);
  return {
    env: labelOf(env),
    agent: labelOf(agent),
    variant: agent.variant,
    envVariant: env.variant,
    tuned: agent.tuned,
    resolved,
    episodes,
    steps,
    remarks: [...(cell.remarks ?? []), ...seedRemarks(cell), ...windowRemarks(cell, threshold)],
    runs: runs.length,
    failures,
    missing,
    seeds: outcomes.length > 0 ? (extent(outcomes, ({ seed }) => seed) as [number, number]) : undefined,
    threshold,
    published: agent.published,
    optimum: env.optimum ?? (experiment.measure === 'return' ? mean(runs, (run) => run.optimum) : undefined),
    optimalTotal: mean(runs, (run) => run.optimalTotal),
    optimalRate: mean(runs, (run) => run.optimalRate),
  };
}

/** Code that is not ours may draw from a generator of its own, whatever seed it is given. */
function seedRemarks({ env, agent, runs }: CellResults): string[] {
  const first = runs[0]!;
  const isSame = (run: Run): boolean =>
    run.steps.length === first.steps.length &&
    run.steps.every((steps, at) => steps === first.steps[at] && run.return[at] === first.return[at]);
  if (![env.id, agent.id].some(isModulePath) || runs.length < 2 || !runs.every(isSame)) return [];
  return ['every seed gave the same episodes; if chance should play a part, check that the seed is used'];
}

function windowRemarks({ runs }: CellResults, threshold: Threshold | undefined): string[] {
  if (!threshold || !runs.some(({ steps }) => steps.length < threshold.window)) return [];
  return [`a run of under ${threshold.window} episodes cannot count as solved; run longer, or set a shorter window`];
}
