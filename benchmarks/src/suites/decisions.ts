import { linearThompson } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream } from '@bayesgym/core';
import { type Decider, decider } from '@bayesgym/decisions';
import { scalingOf, timingOf } from '../measuring/scaling.js';
import { SEED } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';
import type { Workload } from '../workloads/workload.js';

const [ACTIONS, FEATURES] = [10, 32];

const side = (bound: number): number[] => new Array<number>(FEATURES).fill(bound);
const spec = { observation: box({ low: side(-1), high: side(1) }), action: discrete(ACTIONS) };
const rng = randomStream(SEED);
const contexts = Array.from({ length: 1009 }, () => Float64Array.from(side(0), () => rng.uniform(-1, 1)));
const contextAt = (call: number): Float64Array => contexts[call % contexts.length]!;

/** Rewards are pure noise, so that every action stays a rival: the slowest case for the probabilities. */
function decideAndReward(service: Decider, calls: number): void {
  for (let call = 0; call < calls; call++) service.reward(service.decide(contextAt(call)).id, rng.normal());
}

function decide(service: Decider, calls: number): void {
  for (let call = 0; call < calls; call++) service.decide(contextAt(call));
}

function calling(name: string, usual: number, call: typeof decide): Workload {
  const prepare = (calls: number) => {
    const service = decider({ agent: linearThompson({ spec }), seed: SEED });
    decideAndReward(service, 2000);
    return () => {
      call(service, calls);
      return service;
    };
  };
  return { name, unit: 'µs', usual, prepare };
}

export function* measurements(): Iterable<Measurement> {
  yield timingOf(calling(`a decision among ${ACTIONS} actions, on ${FEATURES} features`, 10_000, decide), {
    under: 20,
  });
  yield timingOf(calling('the same, and learning its reward', 10_000, decideAndReward));
  yield scalingOf(calling('a decision, until 100,000 are pending', 100_000, decide), { underMegabytes: 500 });
}
