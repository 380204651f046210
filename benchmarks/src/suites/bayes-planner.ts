import { bayesPlanner } from '@bayesgym/agents-bayesian';
import { type Agent, type Env, randomStream, sample, train } from '@bayesgym/core';
import { milliseconds, SEED, scaled } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';
import { makeTask } from '../workloads/environments.js';

const SECONDS = { 'MountainCar-v0': 1, 'CartPole-v1': 5 };
const CALLS = 1000;

function microsecondsToAct(agent: Agent, { spec }: Env): number {
  const rng = randomStream(SEED);
  const observations = Array.from({ length: scaled(CALLS) }, () => sample(spec.observation, rng));
  return (1000 * milliseconds(() => () => observations.map((each) => agent.act(each)))) / observations.length;
}

export function* measurements(): Iterable<Measurement> {
  for (const [task, under] of Object.entries(SECONDS)) {
    let agent: Agent;
    const prepare = () => {
      const env = makeTask(task);
      agent = bayesPlanner({ spec: env.spec, seed: SEED }) as Agent;
      return () => train({ env, agent, episodes: scaled(10) });
    };
    const measure = () => ({ value: milliseconds(prepare) / 1000 });
    yield { name: `ten episodes of ${task}`, unit: 's', target: { under }, measure };
    yield {
      name: `\`act\` after them, on ${task}`,
      unit: 'µs',
      target: { under: 100 },
      measure: () => ({ value: microsecondsToAct(agent, makeTask(task)) }),
    };
  }
}
