import { type Experiment, seedsOn } from '../experiment.js';
import { type Failure, type Job, type Outcome, type Run, runJob } from './job.js';
import type { Cell, Plan } from './plan.js';

export interface CellResults extends Cell {
  readonly runs: readonly Run[];
  readonly failures: readonly Failure[];
}

export interface Results {
  readonly experiment: Experiment;
  readonly cells: readonly CellResults[];
}

/** A cell of a result folder. */
export interface StoredCell extends Cell {
  /** Read one at a time in the order of their seeds, and afresh at each iteration. */
  readonly runs: Iterable<Run>;
  readonly failures: readonly Failure[];
  /** How many runs were asked for. */
  readonly seeds: number;
  /** How many of them have neither finished nor failed. */
  readonly missing: number;
}

export interface StoredResults {
  readonly folder: string;
  readonly experiment: Experiment;
  /** Of the packages that made the results, and of Node. */
  readonly versions: Readonly<Record<string, string>>;
  /** The files and Python environments that were run, each with a digest or version of its code. */
  readonly modules: readonly { readonly id: string; readonly version: string }[];
  /** Empty while tuning has yet to choose them. */
  readonly cells: readonly StoredCell[];
  /** The runs by which a tuned experiment chose its options. */
  readonly search?: StoredResults;
}

export interface RunPlanOptions {
  /** Where jobs run; by default here, one after another. */
  execute?(job: Job): Outcome | Promise<Outcome>;
  onProgress?(done: number, total: number): void;
}

/** The results are in the plan's order, whatever order the jobs finish in. */
export async function runPlan(
  plan: Plan,
  { execute = (job) => runJob(job, plan.factories), onProgress }: RunPlanOptions = {},
): Promise<Results> {
  const { experiment, cells, jobs } = plan;
  let done = 0;
  const outcomes = await Promise.all(
    jobs.map(async (job) => {
      const outcome = await execute(job);
      done++;
      onProgress?.(done, jobs.length);
      return outcome;
    }),
  );
  let taken = 0;
  return {
    experiment,
    cells: cells.map((cell) => {
      const own = outcomes.slice(taken, taken + seedsOn(cell.env, experiment));
      taken += own.length;
      return {
        ...cell,
        runs: own.filter((run): run is Run => !('error' in run)),
        failures: own.filter((run) => 'error' in run),
      };
    }),
  };
}
