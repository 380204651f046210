import type { AnyFactory } from '@bayesgym/core';
import { sum } from 'd3-array';
import type { Job, Played } from '../protocols/protocol.js';
import { findProtocol } from '../protocols/registry.js';
import { Trace } from '../protocols/trace.js';

export type { Job };

export interface Run extends Omit<Played, 'episodes'> {
  readonly seed: number;
  /** Like `return` and `terminated`, one entry per episode. */
  readonly steps: Float64Array;
  readonly return: Float64Array;
  readonly terminated: Uint8Array;
  readonly seconds: number;
  /** The reward so far at evenly spread steps, in a run of a fixed number of them. */
  readonly trace?: Float64Array;
}

export interface Failure {
  readonly seed: number;
  readonly error: string;
}

export type Outcome = Run | Failure;

/** Each step of the run sets `pulse[0]` to 1. */
export function runJob(job: Job, factories: readonly AnyFactory[], pulse?: Uint8Array): Outcome {
  const { seed } = job;
  try {
    const trace = new Trace(job.steps, pulse);
    const start = performance.now();
    const { episodes, ...played } = findProtocol(job.protocol).run(job, factories, trace);
    const rows = episodes ?? [{ steps: trace.steps, return: trace.total, terminated: false }];
    const returns = Float64Array.from(rows, (episode) => episode.return);
    checkFinite(returns, played.scores);
    const { optimum } = played;
    return {
      seed,
      seconds: (performance.now() - start) / 1000,
      steps: Float64Array.from(rows, (episode) => episode.steps),
      return: returns,
      terminated: Uint8Array.from(rows, (episode) => Number(episode.terminated)),
      trace: trace.totals(),
      regret: optimum === undefined ? undefined : optimum * rows.length - sum(returns),
      ...played,
    };
  } catch (error) {
    return { seed, error: error instanceof Error ? error.message : String(error) };
  }
}

function checkFinite(returns: Float64Array, scores: Played['scores'] = {}): void {
  const at = returns.findIndex((total) => !Number.isFinite(total));
  if (at >= 0) throw new RangeError(`diverged: the return of episode ${at + 1} is ${returns[at]}`);
  const name = Object.keys(scores).find((key) => Number.isNaN(scores[key]));
  if (name !== undefined) throw new RangeError(`diverged: the score "${name}" is NaN`);
}
