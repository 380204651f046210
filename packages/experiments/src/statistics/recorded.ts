import type { Experiment } from '../experiment.js';
import type { Failure, Run } from '../running/job.js';
import type { Cell } from '../running/plan.js';
import type { CellResults } from '../running/results.js';

export interface RecordedCell extends Cell {
  /** May be gone through more than once. */
  readonly runs: Iterable<Run>;
  readonly failures: readonly Failure[];
  /** How many have yet to be run. */
  readonly missing?: number;
}

/** Results in memory, or in a folder from which they are read a cell at a time. */
export interface Recorded {
  readonly experiment: Experiment;
  readonly cells: readonly RecordedCell[];
  /** Of the packages that made them. */
  readonly versions?: Readonly<Record<string, string>>;
  /** The candidates of a tuned experiment, on the tuning seeds. */
  readonly search?: Recorded;
}

/** Reads a cell's runs into memory, and keeps the latest cell, so that asking for it again costs nothing. */
export function cellLoader(): (cell: RecordedCell) => CellResults {
  let latest: { readonly cell: RecordedCell; readonly loaded: CellResults } | undefined;
  return (cell) => {
    if (latest?.cell === cell) return latest.loaded;
    const { env, agent, resolved, episodes, steps, remarks, runs, failures } = cell;
    // The one before may then be collected while this one is read.
    latest = undefined;
    latest = { cell, loaded: { env, agent, resolved, episodes, steps, remarks, runs: [...runs], failures } };
    return latest.loaded;
  };
}
