import { Console } from 'node:console';
import { type Plan, summaryJson } from '@bayesgym/experiments';
import {
  claimFolder,
  type Executor,
  type FolderRun,
  queueExecutor,
  runInFolder,
  threadPool,
} from '@bayesgym/experiments/node';
import { printJobs } from '../arguments/dry-run.js';
import { choosePlan, type ExperimentFlags } from '../arguments/experiment.js';
import { asUsage } from '../arguments/usage.js';
import { collectGarbageSooner } from '../heap.js';
import { Interrupted, interruptible } from '../interruption.js';
import { printNotice, withProgress } from '../terminal/progress.js';
import { formatFailures, formatSummary } from '../terminal/summary.js';

const MANY_JOBS = 10_000;

export interface RunFlags extends ExperimentFlags {
  workers?: number;
  queue?: string;
  timeLimit?: number;
  stallLimit?: number;
  out?: string;
  record?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

export async function run(name: string | undefined, flags: RunFlags): Promise<void> {
  // What a user's module prints must not mix with the results.
  globalThis.console = new Console(process.stderr);
  const plan = await choosePlan(name, flags);
  if (flags.dryRun) return printJobs(plan, flags.json);
  if (plan.jobs.length + (plan.search?.jobs.length ?? 0) > MANY_JOBS) collectGarbageSooner();

  const { queue: url, workers } = flags;
  const executor =
    url === undefined ? threadPool(workers) : await asUsage(() => queueExecutor({ url, onNotice: printNotice }));
  const { summary, searched, files, holdsMoreSeeds } = await execute(plan, executor, flags).finally(() =>
    executor.close(),
  );
  for (const piece of flags.json ? summaryJson(summary) : [formatSummary(summary, files)]) process.stdout.write(piece);
  if (holdsMoreSeeds) printNotice('the folder has more seeds than were asked for, and its files cover them all');
  const failures = (searched ? formatFailures(searched) : '') + formatFailures(summary);
  process.stderr.write(failures);
  if (failures) process.exitCode = 1;
}

async function execute(plan: Plan, executor: Executor, flags: RunFlags): Promise<FolderRun> {
  const { out, record, timeLimit, stallLimit } = flags;
  const claim = await asUsage(() => claimFolder(plan, out));
  try {
    return await interruptible((signal) =>
      withProgress((onProgress) =>
        runInFolder(plan, claim, { executor, record, timeLimit, stallLimit, signal, onProgress }),
      ),
    );
  } catch (error) {
    // A full disk, for instance, loses no more than an interruption does.
    if (error instanceof Interrupted || (error instanceof Error && 'code' in error)) {
      error.message += `; finished runs are kept in ${claim.folder}, and the same command goes on from there`;
    }
    throw error;
  }
}
