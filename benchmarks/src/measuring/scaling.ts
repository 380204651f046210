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
  const results = new Map<number, unknown>();
  const time = (size: number, patience?: number): number =>
    milliseconds(() => {
      results.delete(size);
      const job = workload.prepare(size);
      return () => results.set(size, job());
    }, patience);
  const [atUsual, atSmall, atLarge] = [time(usual), time(small, WARM_PATIENCE), time(large, WARM_PATIENCE)];

  // Last, since a full collection discards compiled code.
  const withBoth = liveMegabytes();
  results.delete(large);
  const withUsual = liveMegabytes();
  results.delete(usual);
  return {
    small: timeEach(workload, small, atSmall),
    value: timeEach(workload, usual, atUsual),
    large: timeEach(workload, large, atLarge),
    growth: atLarge / atUsual,
    megabytes: [withUsual - liveMegabytes(), withBoth - withUsual],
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

function liveMegabytes(): number {
  // Array buffers are freed in the background, which the second collection waits for.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
