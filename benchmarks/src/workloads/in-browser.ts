import { milliseconds } from '../measuring/timing.js';
import { everyPairing, learning } from './agents.js';
import { families } from './families.js';

const workloads = [...everyPairing().map((pairing) => learning(pairing)), ...families];

export function time(name: string, size: number, patience: number): number {
  const workload = workloads.find((each) => each.name === name)!;
  return milliseconds(() => workload.prepare(size), patience);
}
