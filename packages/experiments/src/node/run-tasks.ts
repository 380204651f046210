import type { Executor, Task } from './executor.js';

/** Keeps an executor busy, and hands on each outcome as it comes. Nothing is saved once this has settled. */
export async function runTasks(
  tasks: readonly Task[],
  { executor, signal }: { executor: Executor; signal?: AbortSignal },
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
