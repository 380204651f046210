import { join } from 'node:path';
import type { Plan } from '../running/plan.js';
import { type Summary, summarize } from '../statistics/summary.js';
import type { Executor, Limits, Task } from './executor.js';
import type { Claim } from './folder/claim.js';
import { toExactJson } from './folder/exact-json.js';
import { keyedCells } from './folder/identity.js';
import { Journal } from './folder/journal.js';
import { withKeptSeeds } from './folder/kept-seeds.js';
import { FILES, FORMAT, type Manifest } from './folder/manifest.js';
import { writeOutputs } from './folder/outputs.js';
import { storedResults } from './folder/read.js';
import { writeWhole } from './folder/write-whole.js';
import { packageVersions } from './versions.js';

export interface FolderRunOptions extends Limits {
  /** It is left open. */
  readonly executor: Executor;
  /** Stops the run, which rejects with the signal's reason. The jobs that have ended are kept. */
  readonly signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export interface FolderRun {
  /** Of the seeds that the plan asks for. */
  readonly summary: Summary;
  readonly files: readonly string[];
  /** The files cover more seeds than the plan, since the folder had them already. */
  readonly holdsMoreSeeds: boolean;
}

/** Runs those of a plan's jobs that its folder lacks or that failed, writes the results, and releases the folder. */
export async function runInFolder(plan: Plan, claim: Claim, options: FolderRunOptions): Promise<FolderRun> {
  const { folder, lock, identity, modules } = claim;
  try {
    const keyed = keyedCells(plan);
    const versions = { ...packageVersions(), node: process.versions.node };
    const cells = keyed.map(({ cell }) => cell);
    const asked: Manifest = { format: FORMAT, identity, versions, modules, experiment: plan.experiment, cells };
    const journal = new Journal(join(folder, FILES.journal));
    const kept = withKeptSeeds(asked, journal);
    await writeWhole(join(folder, FILES.manifest), `${toExactJson(kept, 2)}\n`);

    const { timeLimit, stallLimit } = options;
    const located = modules.map((module) => ({ ...module, source: module.id }));
    const tasks = keyed.flatMap(({ cell: { key }, jobs }) =>
      jobs
        .filter(({ seed }) => !journal.hasRun(key, seed))
        .map((job): Task => ({ cell: key, job, modules: located, timeLimit, stallLimit })),
    );
    const total = plan.jobs.length;
    let done = total - tasks.length;
    options.onProgress?.(done, total);
    await runTasks(tasks, options, (line) => {
      lock.check();
      journal.append(line);
      done++;
      options.onProgress?.(done, total);
    }).finally(() => journal.close());

    const { summary, files } = await writeOutputs(storedResults(folder, kept, journal));
    if (kept === asked) return { summary, files, holdsMoreSeeds: false };
    return { summary: summarize(storedResults(folder, asked, journal)), files, holdsMoreSeeds: true };
  } finally {
    lock.release();
  }
}

/** Nothing is saved once it has settled. */
async function runTasks(
  tasks: readonly Task[],
  { executor, signal }: FolderRunOptions,
  save: (line: string) => void,
): Promise<void> {
  signal?.throwIfAborted();
  let next = 0;
  let hasEnded = false;
  const work = async (): Promise<void> => {
    while (next < tasks.length) {
      const line = await executor.run(tasks[next++]!);
      if (hasEnded) return;
      save(line);
    }
  };
  const aborted = new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  try {
    await Promise.race([Promise.all(Array.from({ length: executor.capacity }, work)), aborted]);
  } finally {
    hasEnded = true;
  }
}
