const MOST_MARKS = 200;

/** The steps, evenly spread and ending with the last, after which a trace notes its total. */
export function traceMarks(steps: number): number[] {
  const count = Math.min(steps, MOST_MARKS);
  return Array.from({ length: count }, (_, index) => Math.round((steps * (index + 1)) / count));
}

/** The gain per step over the second half of a trace. */
export function lateRate(totals: ArrayLike<number>, steps: number): number {
  const marks = traceMarks(steps);
  const half = Math.floor(marks.length / 2) - 1;
  return (totals[marks.length - 1]! - (totals[half] ?? 0)) / (steps - (marks[half] ?? 0));
}

/** Adds up a run's rewards, and keeps the total at a fixed number of marks, however long the run is. */
export class Trace {
  steps = 0;
  total = 0;
  private readonly marks: number[];
  private readonly noted: number[] = [];
  private nextMark: number;

  /** Without a planned number of steps there are no marks. `pulse` is where another thread looks for signs of life. */
  constructor(
    plannedSteps = 0,
    private readonly pulse: Uint8Array = new Uint8Array(1),
  ) {
    this.marks = traceMarks(plannedSteps);
    this.nextMark = this.marks[0] ?? -1;
  }

  /** Shows that the run has not hung. A loop whose steps earn nothing for the trace calls this instead of `add`. */
  beat(): void {
    this.pulse[0] = 1;
  }

  add(reward: number): void {
    this.beat();
    this.total += reward;
    if (++this.steps === this.nextMark) this.nextMark = this.marks[this.noted.push(this.total)] ?? -1;
  }

  /** The total at each mark, if the run came to the last of them. */
  totals(): Float64Array | undefined {
    return this.steps === this.marks.at(-1) ? Float64Array.from(this.noted) : undefined;
  }
}
