import type { AnyFactory, Declarations, Env, Episode, Recipe, State } from '@bayesgym/core';
import type { Evaluation, RunLength } from '../experiment.js';
import type { Threshold } from '../statistics/threshold.js';
import type { Trace } from './trace.js';

/** One agent on one environment with one seed. Its result depends on nothing else. */
export interface Job extends RunLength {
  readonly protocol?: string;
  readonly env: Recipe;
  readonly wrappers?: readonly Recipe[];
  readonly agent: Recipe;
  readonly settings?: State;
  readonly evaluation?: Evaluation;
  /** The environment's threshold, for a protocol that stops there. */
  readonly goal?: Threshold;
  /** The run with this seed records maps of its agent. */
  readonly mapSeed?: number;
  readonly seed: number;
}

export interface Checked {
  /** The agent with every option resolved. */
  readonly resolved: Recipe;
  /** Those of the job, and any that its agent needs. */
  readonly wrappers?: readonly Recipe[];
  /** The length to use, where the job has none. */
  readonly length?: RunLength;
  /** What a reader of the results must know, each as a clause. */
  readonly remarks?: readonly string[];
}

/** What a run is measured against, where that is known exactly. */
export interface Benchmark {
  /** The best expected return of a row. */
  readonly optimum?: number;
  /** The best expected total of all rows, if that does not depend on how they were played. */
  readonly optimalTotal?: number;
  /** The best reward per step, once under way. */
  readonly optimalRate?: number;
  /** Of the whole run; by default the optimum less the return, over all rows. */
  readonly regret?: number;
  readonly episodeRegrets?: Float64Array;
  /** The regret so far at each mark of the trace. */
  readonly regretTrace?: Float64Array;
}

/** The greedy policy's mean return and length of an episode, after `at` episodes or steps of training. */
export interface Evaluations {
  readonly unit: 'episodes' | 'steps';
  readonly at: Float64Array;
  readonly return: Float64Array;
  readonly steps: Float64Array;
}

/** The best action, its value and the spread of that, at the centres of `size` × `size` cells. x counts fastest. */
export interface Maps {
  readonly size: number;
  readonly x: readonly [low: number, high: number];
  readonly y: readonly [low: number, high: number];
  readonly value: Float64Array;
  readonly sd?: Float64Array;
  readonly action: Float64Array;
}

export interface Played extends Benchmark {
  readonly evaluations?: Evaluations;
  readonly maps?: Maps;
  /** Left out, the run is one row: the steps and the total of the trace. */
  readonly episodes?: readonly Episode[];
  /** Further figures of the run. Each becomes a column under its name, with a mean and an interval over seeds. */
  readonly scores?: Readonly<Record<string, number>>;
  /** The time taken, if part of it should not count, such as working out the optimum. */
  readonly seconds?: number;
}

/** What a run is. Its seeds, threads, statistics and reports are the runner's. */
export interface Protocol {
  readonly id: string;
  /** Sentences that tell a report's reader what a run was. */
  readonly method?: string;
  /** What it calls a step, such as "round". */
  readonly stepName?: string;
  /** Environments and agents that only this protocol can run. */
  readonly factories?: readonly AnyFactory[];
  /** What an environment's `settings` may hold. */
  readonly settings?: Declarations;
  /** Options of an agent's entry that are the protocol's own. */
  readonly agentOptions?: Declarations;
  /** The names of the scores that its runs may have. */
  readonly scores?: readonly string[];
  /** Whether it heeds a job's `evaluation`. */
  readonly evaluates?: boolean;
  /** Whether its jobs get a `goal`. For any other, a threshold changes only the report. */
  readonly stopsAtThreshold?: boolean;
  /**
   * Called for one job of each agent and environment before any runs. It throws if that job is a mistake. `bareEnv`
   * gives the one copy of the job's environment that all its agents are checked on.
   */
  check(job: Job, factories: readonly AnyFactory[], bareEnv: () => Env): Checked;
  /** Adding each step's reward to `trace` gives a run of one row its curve. */
  run(job: Job, factories: readonly AnyFactory[], trace: Trace): Played;
}
