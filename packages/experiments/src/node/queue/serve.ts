import { type Recipe, show } from '@bayesgym/core';
import type { Task } from '../executor.js';
import { threadPool } from '../threads/pool.js';
import { packageVersions } from '../versions.js';
import { type Allowed, admit, allow } from './allowed.js';
import { connect, QUEUE_NAME, type QueueOptions } from './connect.js';
import { type Envelope, fromRequest } from './request.js';

/** Jobs run on other threads, so this one renews its locks on time, and a dead worker's jobs can move on soon. */
const RECOVERY = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 5, runRetryDelay: 1000 };

export interface ServeOptions extends QueueOptions {
  /** Threads; by default, one per core. */
  readonly workers?: number;
  /** The files and Gymnasium ids that jobs may use. Nothing else is ever loaded. */
  readonly modules?: readonly Recipe[];
}

/** Runs the jobs of a queue until it is closed. Those under way then go to another worker. */
export async function serveQueue(options: ServeOptions): Promise<{ close(): Promise<void> }> {
  const allowed: Allowed[] = [];
  for (const module of options.modules ?? []) allowed.push(await allow(module));
  const { bullmq, address, settings, watch } = await connect(options);
  const versions = packageVersions();
  const pool = threadPool(options.workers);
  let latestRefusal: string | undefined;

  function accept(envelope: Envelope): Task {
    try {
      const name = Object.keys(versions).find((key) => envelope.versions?.[key] !== versions[key]);
      if (name)
        throw new RangeError(`it has ${name} ${versions[name]}, and the job needs ${show(envelope.versions?.[name])}`);
      return admit(fromRequest(envelope.request), allowed);
    } catch (error) {
      const refusal = `a worker refused the job: ${(error as Error).message}`;
      if (refusal !== latestRefusal) options.onNotice?.(refusal);
      latestRefusal = refusal;
      throw new Error(refusal);
    }
  }

  const worker = new bullmq.Worker<Envelope>(
    QUEUE_NAME,
    async (job) => job.updateData({ ...job.data, line: await pool.run(accept(job.data)) }),
    { ...settings, ...RECOVERY, concurrency: pool.capacity },
  );
  watch(worker);
  options.onNotice?.(`taking jobs from ${address.name}, ${pool.capacity} at a time`);
  return {
    async close() {
      await pool.close();
      await worker.close(true);
    },
  };
}
