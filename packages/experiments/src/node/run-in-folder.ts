import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Job } from '../running/job.js';
import type { Plan } from '../running/plan.js';
import { type Summary, summarize } from '../statistics/summary.js';
import { planWinners } from '../sweeps/winners.js';
import type { Executor, Limits, Task } from './executor.js';
import { type Claim, claimFolder } from './folder/claim.js';
import { keyedCells } from './folder/identity.js';
import { Journal } from './folder/journal.js';
import { withKeptSeeds } from './folder/kept-seeds.js';
import {
  FILES,
  FORMAT,
  logPath,
  type Manifest,
  type RecordedCell,
  readManifest,
  writeManifest,
} from './folder/manifest.js';
import { writeOutputs } from './folder/outputs.js';
import { storedResults } from './folder/read.js';
import { runTasks } from './run-tasks.js';
import { packageVersions } from './versions.js';

export interface FolderRunOptions extends Limits {
  /** It is left open. */
  readonly executor: Executor;
  /** Also writes each run's transitions, but for those of a search. The executor must be this machine's threads. */
  readonly record?: boolean;
  /** Stops the run, which rejects with the signal's reason. The jobs that have ended are kept. */
  readonly signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export interface FolderRun {
  /** Of the seeds that the plan asks for. */
  readonly summary: Summary;
  /** Of the search, if the experiment is tuned. */
  readonly searched?: Summary;
  readonly files: readonly string[];
  /** The files cover more seeds than the plan, since the folder had them already. */
  readonly holdsMoreSeeds: boolean;
}

/**
 * Runs those of a plan's jobs that its folder lacks or that failed, writes the results, and releases the folder. The
 * search of a tuned plan runs first, in a result folder of its own inside that one.
 */
export async function runInFolder(plan: Plan, claim: Claim, options: FolderRunOptions): Promise<FolderRun> {
  const { folder, lock } = claim;
  try {
    if (!plan.search) return await complete(plan, claim, options);
    if (!readManifest(folder)) await writeManifest(folder, manifestOf(plan, claim, []));
    const inner = await claimFolder(plan.search, join(folder, FILES.search));
    const search = await runInFolder(plan.search, inner, { ...options, record: false });
    return { ...(await complete(planWinners(plan, search.summary), claim, options)), searched: search.summary };
  } finally {
    lock.release();
  }
}

async function complete(plan: Plan, claim: Claim, options: FolderRunOptions): Promise<FolderRun> {
  const { folder, lock } = claim;
  const { record, timeLimit, stallLimit, onProgress } = options;
  const keyed = keyedCells(plan);
  const asked = manifestOf(
    plan,
    claim,
    keyed.map(({ cell }) => cell),
  );
  const journal = new Journal(join(folder, FILES.journal));
  const kept = withKeptSeeds(asked, journal);
  await writeManifest(folder, kept);

  const { directory } = plan.experiment;
  const modules = claim.modules.map((module) => ({ ...module, source: module.id, directory }));
  const taskOf = (cell: RecordedCell, job: Job): Task => {
    const log = record ? logPath(folder, cell, job.seed) : undefined;
    return { cell: cell.key, job, modules, timeLimit, stallLimit, log };
  };
  const isDue = ({ cell, job, log }: Task): boolean =>
    !journal.hasRun(cell, job.seed) || (log !== undefined && !existsSync(log));
  const tasks = keyed.flatMap(({ cell, jobs }) => jobs.map((job) => taskOf(cell, job))).filter(isDue);
  const total = plan.jobs.length;
  let done = total - tasks.length;
  onProgress?.(done, total);
  // This thread has little to do while the others start, and the report's libraries are slow to load.
  import('../report/page/page.js').catch(() => {});
  await runTasks(tasks, options, (line) => {
    lock.check();
    journal.append(line);
    done++;
    onProgress?.(done, total);
  }).finally(() => journal.close());
  // The threads' memory should not add to that of the report.
  options.executor.rest?.();

  const { summary, files } = await writeOutputs(storedResults(folder, kept, journal));
  options.signal?.throwIfAborted();
  if (kept === asked) return { summary, files, holdsMoreSeeds: false };
  return { summary: summarize(storedResults(folder, asked, journal)), files, holdsMoreSeeds: true };
}

function manifestOf({ experiment }: Plan, { identity, modules }: Claim, cells: readonly RecordedCell[]): Manifest {
  const versions = { ...packageVersions(), node: process.versions.node };
  return { format: FORMAT, identity, versions, modules, experiment, cells };
}
