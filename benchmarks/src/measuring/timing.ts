/** Does the work, and returns what it built, so that its memory can be weighed. */
export type Job = () => unknown;

/** Nothing has been tuned on this seed. */
export const SEED = 70_001;

const node: typeof process | undefined = globalThis.process;

/** A quick run only shows that everything works. In a browser the caller passes the sizes. */
export const IS_QUICK: boolean = node?.env.BAYESGYM_BENCH_QUICK === '1';
export const scaled = (size: number): number => (IS_QUICK ? Math.ceil(size / 100) : size);

/** The clock of CPU time is too coarse for less, so a short job is repeated. All in milliseconds. */
const ROUND = 20;
/** The compiler needs about this long to settle. */
const SETTLING = 200;
/** The code has settled once this many rounds in a row gain less than this share. */
const [STEADY_ROUNDS, LEAST_GAIN] = [2, 0.05];
export const PATIENCE: number = IS_QUICK ? 0 : 2000;

/** Milliseconds for one job, at its best. No round begins once `patience` is spent. `prepare` is not timed. */
export function milliseconds(prepare: () => Job, patience: number = PATIENCE): number {
  const start = performance.now();
  let best = timeRound(prepare, Math.min(ROUND, patience));
  for (let steady = 0; ; ) {
    const spent = performance.now() - start;
    if (spent >= patience || (steady >= STEADY_ROUNDS && spent >= SETTLING)) return best;
    const time = timeRound(prepare, ROUND);
    steady = time < (1 - LEAST_GAIN) * best ? 0 : steady + 1;
    best = Math.min(best, time);
  }
}

function timeRound(prepare: () => Job, length: number): number {
  const end = performance.now() + length;
  let [jobs, elapsed, cpu] = [0, 0, 0];
  do {
    const job = prepare();
    const before = node?.cpuUsage();
    const start = performance.now();
    job();
    elapsed += performance.now() - start;
    const used = node?.cpuUsage(before);
    cpu += used ? (used.user + used.system) / 1000 : Number.POSITIVE_INFINITY;
    jobs++;
  } while (performance.now() < end);
  // CPU time counts the compiler's threads too, and elapsed time counts other processes: each only overstates.
  return (cpu < ROUND / 4 ? elapsed : Math.min(cpu, elapsed)) / jobs;
}
