import { min, range } from 'd3-array';
import { traceMarks } from '../protocols/trace.js';
import { type Estimate, meanEstimate } from './intervals.js';
import { meanOver, sumOver } from './samples.js';

/** An estimate over seeds at an episode or a step. */
export interface CurvePoint extends Estimate {
  readonly x: number;
}

const MOST_POINTS = 200;

/** Runs of a fixed number of steps differ in episodes; this keeps those that all of them have. */
export function aligned(runs: readonly Float64Array[]): Float64Array[] {
  const shortest = min(runs, ({ length }) => length)!;
  return runs.map((own) => (own.length === shortest ? own : own.subarray(0, shortest)));
}

/** The mean over runs at evenly spread entries, the first and the last among them, and no more than can be drawn. */
export function curve(
  runs: readonly Float64Array[],
  xOf: (index: number) => number,
  read: (scores: Float64Array, at: number, run: number) => number = (scores, at) => scores[at]!,
): CurvePoint[] {
  const { length } = runs[0]!;
  if (length === 0) return [];
  const sample = new Float64Array(runs.length);
  return [...range(0, length - 1, Math.ceil(length / MOST_POINTS)), length - 1].map((at) => {
    for (let run = 0; run < runs.length; run++) sample[run] = read(runs[run]!, at, run);
    return { x: xOf(at), ...meanEstimate(sample) };
  });
}

/** The first and the last entry that a running mean covers: a twentieth of the run, and fewer near its ends. */
function around(at: number, length: number): [number, number] {
  const reach = Math.min(Math.floor(length / 40), at);
  return [at - reach, Math.min(at + reach, length - 1)];
}

export function scoreByEpisode(runs: readonly Float64Array[]): CurvePoint[] {
  return curve(
    aligned(runs),
    (index) => index + 1,
    (scores, at) => {
      const [first, last] = around(at, scores.length);
      return meanOver(scores, first, last + 1);
    },
  );
}

/** Where one run stands at a step that only ever grows. */
class Playhead {
  private episode = 0;
  private end: number;

  constructor(
    private readonly lengths: Float64Array,
    private readonly episodes: number,
  ) {
    this.end = lengths[0]!;
  }

  /** The episode under way, or else the last that counts. */
  episodeAt(step: number): number {
    while (this.end < step && this.episode < this.episodes - 1) this.end += this.lengths[++this.episode]!;
    return this.episode;
  }
}

/** At each mark, the mean score of the episodes that were under way around it. */
export function scoreByStep(
  runs: readonly Float64Array[],
  lengths: readonly Float64Array[],
  steps: number,
): CurvePoint[] {
  const marks = traceMarks(steps);
  const playheads = (): Playhead[] => runs.map((scores, run) => new Playhead(lengths[run]!, scores.length));
  const [behind, ahead] = [playheads(), playheads()];
  const sample = new Float64Array(runs.length);
  return marks.map((x, at) => {
    const [first, last] = around(at, marks.length);
    runs.forEach((scores, run) => {
      sample[run] = meanOver(scores, behind[run]!.episodeAt(marks[first]!), ahead[run]!.episodeAt(marks[last]!) + 1);
    });
    return { x, ...meanEstimate(sample) };
  });
}

/** The sum up to each episode. */
export function totalByEpisode(runs: readonly Float64Array[]): CurvePoint[] {
  const [totals, summed] = [new Float64Array(runs.length), new Float64Array(runs.length)];
  return curve(
    aligned(runs),
    (index) => index + 1,
    (scores, at, run) => {
      totals[run]! += sumOver(scores, summed[run], at + 1);
      summed[run] = at + 1;
      return totals[run]!;
    },
  );
}

/** The reward per step around each mark, from the totals so far. */
export function rateByStep(traces: readonly Float64Array[], steps: number): CurvePoint[] {
  const marks = traceMarks(steps);
  return curve(
    traces,
    (index) => marks[index]!,
    (totals, at) => {
      const [first, last] = around(at, marks.length);
      return first === 0
        ? totals[last]! / marks[last]!
        : (totals[last]! - totals[first - 1]!) / (marks[last]! - marks[first - 1]!);
    },
  );
}
