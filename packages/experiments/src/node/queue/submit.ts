import { setTimeout as sleep } from 'node:timers/promises';
import type { Executor, Task } from '../executor.js';
import { digest } from '../folder/identity.js';
import { readHead, toLine } from '../folder/journal.js';
import { packageVersions } from '../versions.js';
import { describeError } from './address.js';
import { connect, QUEUE_NAME, type QueueOptions } from './connect.js';
import { type Envelope, toRequest } from './request.js';

/** Jobs on the server at a time: enough to feed a cluster, while a sweep of any size takes little of its memory. */
const WINDOW = 1000;
const SWEEP_MS = 3000;
const CLOSING_MS = 2000;
/** How long the server keeps an answer for a run that has gone away. */
const KEPT = { age: 24 * 60 * 60 };

interface Pending {
  readonly task: Task;
  readonly envelope: Envelope;
  resolve(line: string): void;
  reject(error: Error): void;
}

/**
 * Runs jobs on whichever workers serve a queue. Nothing rests on the server's memory: every few seconds each
 * unanswered job is looked up, and sent again if it is gone.
 */
export async function queueExecutor(options: QueueOptions): Promise<Executor> {
  const { bullmq, address, settings, watch } = await connect(options);
  const queue = new bullmq.Queue<Envelope>(QUEUE_NAME, settings);
  const events = new bullmq.QueueEvents(QUEUE_NAME, settings);
  const versions = packageVersions();
  const pending = new Map<string, Pending>();
  const closing = new AbortController();

  async function advance(jobId: string): Promise<void> {
    const found = await queue.getJob(jobId);
    const waiting = pending.get(jobId);
    if (!waiting) return;
    if (!found) await queue.add('run', waiting.envelope, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
    if (!found?.finishedOn) return;
    pending.delete(jobId);
    waiting.resolve(answerTo(waiting.task, found.data.line, found.failedReason));
    await queue.remove(jobId);
  }

  const attend = (jobId: string): Promise<void> =>
    advance(jobId).catch((error) => {
      pending.get(jobId)?.reject(new Error(`the queue at ${address.name} failed: ${describeError(address, error)}`));
    });

  async function sweep(): Promise<void> {
    for (let hadWorkers = true; ; ) {
      await sleep(SWEEP_MS, undefined, { signal: closing.signal });
      await Promise.all([...pending.keys()].map(attend));
      // Some hosted servers do not tell who is connected.
      const hasWorkers = pending.size === 0 || (await queue.getWorkersCount().catch(() => 1)) > 0;
      if (hadWorkers && !hasWorkers) options.onNotice?.(`waiting for a worker at ${address.name}`);
      hadWorkers = hasWorkers;
    }
  }

  watch(queue);
  watch(events);
  const onEnded = ({ jobId }: { jobId: string }): unknown => pending.has(jobId) && attend(jobId);
  events.on('completed', onEnded).on('failed', onEnded);
  // It ends only by being aborted.
  sweep().catch(() => {});

  return {
    capacity: WINDOW,
    run: (task) =>
      new Promise((resolve, reject) => {
        const envelope = { versions, request: toRequest(task) };
        // A run that was killed and started again finds the answers that came meanwhile.
        const jobId = `job-${digest(envelope)}`;
        pending.set(jobId, { task, envelope, resolve, reject });
        void attend(jobId);
      }),
    async close() {
      closing.abort();
      const withdrawn = [...pending.keys()].map((jobId) => queue.remove(jobId));
      pending.clear();
      await Promise.race([Promise.allSettled(withdrawn), sleep(CLOSING_MS, undefined, { ref: false })]);
      await Promise.allSettled([queue.disconnect(), events.close()]);
    },
  };
}

function answerTo({ cell, job: { seed } }: Task, line: unknown, failure: string | undefined): string {
  const head = typeof line === 'string' && !line.includes('\n') ? readHead(line) : undefined;
  if (head?.cell === cell && head.seed === seed) return line as string;
  return toLine(cell, { seed, error: failure || 'the answer on the queue is not to this job' });
}
