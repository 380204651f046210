import type { Figures, Measurement, Target } from '../table/row.js';
import { timeEach, type Workload } from '../workloads/workload.js';
import { IS_QUICK, milliseconds, scaled } from './timing.js';

/** The code is warm by the time of the other sizes, so they need fewer rounds. */
const WARM_PATIENCE = IS_QUICK ? 0 : 100;

export const sizesAround = (usual: number): [small: number, usual: number, large: number] => [
  Math.ceil(usual / 10),
  usual,
  10 * usual,
];

export function atUsualSize(workload: Workload): number {
  const size = scaled(workload.usual);
  return timeEach(
    workload,
    size,
    milliseconds(() => workload.prepare(size)),
  );
}

export function atThreeSizes(workload: Workload): Figures {
  const [small, usual, large] = sizesAround(scaled(workload.usual));
  const atUsual = timeAndWeigh(workload, usual);
  const atSmall = milliseconds(() => workload.prepare(small), WARM_PATIENCE);
  const atLarge = timeAndWeigh(workload, large, WARM_PATIENCE);
  return {
    small: timeEach(workload, small, atSmall),
    value: timeEach(workload, usual, atUsual.time),
    large: timeEach(workload, large, atLarge.time),
    growth: atLarge.time / atUsual.time,
    megabytes: [atUsual.megabytes, atLarge.megabytes],
  };
}

export const scalingOf = (workload: Workload, target?: Target): Measurement => ({
  name: workload.name,
  unit: workload.unit,
  target,
  measure: () => atThreeSizes(workload),
});

export const timingOf = (workload: Workload, target?: Target): Measurement => ({
  ...scalingOf(workload, target),
  measure: () => ({ value: atUsualSize(workload) }),
});

/** The memory is what dropping the job's result frees, which leaves compiled code out. */
function timeAndWeigh(workload: Workload, size: number, patience?: number): { time: number; megabytes: number } {
  const kept: unknown[] = [];
  const time = milliseconds(() => {
    kept.length = 0;
    const job = workload.prepare(size);
    return () => kept.push(job());
  }, patience);
  const before = liveBytes();
  kept.length = 0;
  return { time, megabytes: (before - liveBytes()) / 1e6 };
}

function liveBytes(): number {
  // Array buffers are freed in the background, which the second collection waits for.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
