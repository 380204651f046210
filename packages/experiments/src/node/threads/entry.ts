import { parentPort, workerData } from 'node:worker_threads';
import type { AnyFactory } from '@bayesgym/core';
import { catalogue } from '../../catalogue.js';
import { type Outcome, runJob } from '../../running/job.js';
import type { LocatedModule, Task } from '../executor.js';
import { toLine } from '../folder/journal.js';
import { resolveFactory } from '../modules/factories.js';
import { fingerprint } from '../modules/fingerprint.js';
import { reportChildren } from './children.js';

const port = parentPort!;
const pulse: Uint8Array = workerData;
const loaded = new Map<string, AnyFactory>();

reportChildren((child) => port.postMessage(child));
// What `load` throws ends the thread, and so fails the job.
port.on('message', async ({ cell, job, modules, log }: Task) => {
  const factories = [...catalogue];
  for (const module of modules) factories.push(await load(module));
  const run = (using: readonly AnyFactory[]): Outcome => runJob(job, using, pulse);
  // The job's limits count from its first beat.
  pulse[0] = 1;
  const outcome = log ? (await import('../transition-record.js')).withRecord(log, factories, run) : run(factories);
  port.postMessage(toLine(cell, outcome));
});

async function load(module: LocatedModule): Promise<AnyFactory> {
  const { kind, id, source, directory, version } = module;
  const key = JSON.stringify(module);
  if (loaded.has(key)) return loaded.get(key)!;
  const found = (await resolveFactory(kind, source, directory))!;
  if ((await fingerprint(source, directory)) !== version) throw new Error(`${source} changed while jobs were running`);
  const factory = Object.assign((options: never) => found(options), found, { id });
  loaded.set(key, factory);
  return factory;
}
