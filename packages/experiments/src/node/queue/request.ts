import type { Job } from '../../running/job.js';
import type { Limits, Task } from '../executor.js';
import { fromExactJson, toExactJson } from '../folder/exact-json.js';
import type { Module } from '../modules/fingerprint.js';

/** A task as it crosses the queue. Its modules are described, and the worker must have them already. */
export interface Request extends Limits {
  readonly cell: string;
  readonly job: Job;
  readonly modules: readonly Module[];
}

/** The data of a BullMQ job. Every release keeps `versions` as it is, so that it can refuse the jobs of any other. */
export interface Envelope {
  readonly versions: Readonly<Record<string, string>>;
  readonly request: string;
  /** The answer goes here, since a return value would be copied into the stream of events and stay there. */
  readonly line?: string;
}

export function toRequest({ cell, job, modules, timeLimit, stallLimit }: Task): string {
  const described = modules.map(({ kind, id, version }) => ({ kind, id, version }));
  return toExactJson({ cell, job, modules: described, timeLimit, stallLimit } satisfies Request);
}

export function fromRequest(text: string): Request {
  return fromExactJson(text) as Request;
}
