import type { Job } from '../running/job.js';
import type { Module } from './modules/fingerprint.js';

export interface Limits {
  /** Seconds that a job may take; by default, any number. */
  readonly timeLimit?: number;
  /** Seconds that a job may go without a step; by default a minute if the experiment names a module, or else an hour. */
  readonly stallLimit?: number;
}

/** A job with all that a thread needs to run it, here or on another machine. */
export interface Task extends Limits {
  /** The key of its cell. */
  readonly cell: string;
  readonly job: Job;
  readonly modules: readonly LocatedModule[];
  /** The file to write its transitions to. It never crosses a queue. */
  readonly log?: string;
}

export interface LocatedModule extends Module {
  /** What to load for it on this machine: a path from `directory`, or a Gymnasium id. */
  readonly source: string;
  readonly directory?: string;
}

/** Where jobs run. */
export interface Executor {
  /** How many tasks to give it at a time. */
  readonly capacity: number;
  /** Resolves to the job's line of the journal, even if the job fails. */
  run(task: Task): Promise<string>;
  /** Frees what it holds while it has no task; it can still be given more. */
  rest?(): void;
  /** Abandons the tasks that are under way. */
  close(): Promise<void>;
}
