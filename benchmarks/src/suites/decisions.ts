import { linearThompson } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream } from '@bayesgym/core';
import { type Decider, decider } from '@bayesgym/decisions';
import { printTable } from '../table.js';
import { microsecondsEach } from '../timing.js';

const [ACTIONS, FEATURES] = [10, 32];
const [TIMED, PENDING] = [20_000, 1_000_000];

const side = (bound: number): number[] => new Array<number>(FEATURES).fill(bound);
const spec = { observation: box({ low: side(-1), high: side(1) }), action: discrete(ACTIONS) };
const rng = randomStream(1);
const contexts = Array.from({ length: 1009 }, () => Float64Array.from(side(0), () => rng.uniform(-1, 1)));
const contextAt = (call: number): Float64Array => contexts[call % contexts.length]!;

/** Rewards are pure noise, so that every action stays a rival: the slowest case for the probabilities. */
function decideAndReward(service: Decider, calls: number): number {
  for (let call = 0; call < calls; call++) service.reward(service.decide(contextAt(call)).id, rng.normal());
  return calls;
}

function decide(service: Decider, calls: number): number {
  for (let call = 0; call < calls; call++) service.decide(contextAt(call));
  return calls;
}

function trained(): Decider {
  const service = decider({ agent: linearThompson({ spec }), seed: 1 });
  decideAndReward(service, 2000);
  return service;
}

function milliseconds(job: () => void): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** Memory is the growth of the resident set, garbage included. */
function pendingRows(): (string | number)[][] {
  const service = trained();
  const before = process.memoryUsage.rss();
  return [PENDING / 10, PENDING].map((count) => {
    decide(service, count - service.tally().pending);
    const megabytes = (process.memoryUsage.rss() - before) / 1e6;
    let bytes: Uint8Array = new Uint8Array();
    const saving = milliseconds(() => {
      bytes = service.snapshot();
    });
    const restarted = decider({ agent: linearThompson({ spec }) });
    return [count, megabytes, bytes.length / 1e6, saving, milliseconds(() => restarted.restore(bytes))];
  });
}

export function benchmarkDecisions(): void {
  const timed = (job: typeof decide): number =>
    microsecondsEach(() => {
      const service = trained();
      return () => job(service, TIMED);
    });
  printTable(
    `linearThompson behind a decider, ${ACTIONS} actions and ${FEATURES} features, µs`,
    ['call', 'bayesgym', 'target'],
    [
      ['decide, with probabilities and values', timed(decide), 'under 20'],
      ['decide, and learn its reward', timed(decideAndReward), undefined],
    ],
  );
  const head = ['pending', 'memory, MB', 'snapshot, MB', 'to save, ms', 'to restore, ms'];
  printTable('Pending decisions of that size (target: a million in under 500 MB)', head, pendingRows());
}
