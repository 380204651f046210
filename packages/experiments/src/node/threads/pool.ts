import { availableParallelism } from 'node:os';
import type { Executor } from '../executor.js';
import { JobThread } from './job-thread.js';

/** Runs jobs on worker threads, by default one per core, which start as they are needed. */
export function threadPool(workers: number = availableParallelism()): Executor {
  const busy = new Set<JobThread>();
  let idle: JobThread[] = [];
  return {
    capacity: workers,
    async run(task) {
      idle = idle.filter((thread) => thread.isAlive);
      const thread = idle.pop() ?? new JobThread();
      busy.add(thread);
      const line = await thread.run(task);
      busy.delete(thread);
      idle.push(thread);
      return line;
    },
    rest() {
      for (const thread of idle) thread.stop();
    },
    async close() {
      for (const thread of [...busy, ...idle]) thread.stop();
    },
  };
}
