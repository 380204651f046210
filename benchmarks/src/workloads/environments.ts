import { assemble, dimensions, type Env, randomStream, sample } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { SEED } from '../measuring/timing.js';
import { factoriesOf, type Workload } from './workload.js';

const DRAWN = 2048;

export function openMap(side: number): string {
  return `S${'.'.repeat(side * side - 2)}G`.match(new RegExp(`.{${side}}`, 'g'))!.join('/');
}

/** Four actions, each of which leads to three states drawn at random. */
export function randomTransitions(states: number) {
  const rng = randomStream(SEED);
  const outcome = (probability: number) => ({ probability, next: rng.integer(states), reward: rng.uniform() });
  return Array.from({ length: states }, () => Array.from({ length: 4 }, () => [0.5, 0.3, 0.2].map(outcome)));
}

/** Options that have no default. */
const OPTIONS: Readonly<Record<string, object>> = {
  'GridWorld-v0': { map: openMap(10), slip: 0.2 },
  'FiniteMdp-v0': { transitions: randomTransitions(100) },
};

export const makeTask = (id: string): Env =>
  assemble('env', { id, options: { ...OPTIONS[id], seed: SEED } }, catalogue) as Env;

/** As in peers/peer_timings.py: random actions drawn beforehand, and a reset at the end of each episode. */
export function stepping(id: string, hasOut = false): Workload {
  const prepare = (steps: number) => {
    const env = makeTask(id);
    const out = hasOut ? new Float64Array(dimensions(env.spec.observation)) : undefined;
    const rng = randomStream(SEED);
    const actions = Array.from({ length: DRAWN }, () => sample(env.spec.action, rng));
    env.reset();
    return () => {
      for (let step = 0; step < steps; step++) {
        const { terminated, truncated } = env.step(actions[step % DRAWN]!, out);
        if (terminated || truncated) env.reset();
      }
      return env;
    };
  };
  return { name: hasOut ? `${id}, with \`out\`` : id, unit: 'ns', usual: 200_000, prepare };
}

export const envWorkloads: readonly Workload[] = factoriesOf('env').map(({ id }) => stepping(id));
