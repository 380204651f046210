import { once } from 'node:events';
import { serveQueue } from '@bayesgym/experiments/node';
import { parseWrapper } from '../arguments/recipe.js';
import { asUsage } from '../arguments/usage.js';
import { interruptible } from '../interruption.js';
import { printNotice } from '../terminal/progress.js';

export interface WorkerFlags {
  queue: string;
  allow?: string[];
  workers?: number;
}

/** Serves until it is told to stop, which is no failure. */
export async function worker({ queue, allow, workers }: WorkerFlags): Promise<void> {
  const serving = await asUsage(() =>
    serveQueue({ url: queue, workers, modules: allow?.map(parseWrapper), onNotice: printNotice }),
  );
  await interruptible((signal) => once(signal, 'abort'));
  await serving.close();
}
