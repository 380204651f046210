import { gpSarsa, rlsvi } from '@bayesgym/agents-bayesian';
import { type Agent, type Env, type Spec, train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { printTable } from '../table.js';
import { microsecondsEach } from '../timing.js';

type MakeAgent = ((options: { spec: Spec; seed: number }) => Agent) & { readonly id: string };

const ROWS: [agent: MakeAgent, task: string, steps: number, make: (seed: number) => Env][] = [
  [rlsvi, 'Deep Sea 10', 10_000, (seed) => makeEnv('DeepSea-v0', { seed, size: 10 })],
  [rlsvi, 'Deep Sea 30', 10_000, (seed) => makeEnv('DeepSea-v0', { seed, size: 30 })],
  [rlsvi, 'Mountain Car', 10_000, (seed) => makeEnv('MountainCar-v0', { seed })],
  [gpSarsa, 'Mountain Car', 10_000, (seed) => makeEnv('MountainCar-v0', { seed })],
  [gpSarsa, 'Mountain Car', 100_000, (seed) => makeEnv('MountainCar-v0', { seed })],
  [gpSarsa, 'CartPole', 10_000, (seed) => makeEnv('CartPole-v1', { seed })],
];

/** RLSVI and kernel GP-Sarsa at their defaults through `train`, from no data on. */
export function benchmarkDeepExploration(): void {
  const rows = ROWS.map(([makeAgent, task, steps, make]) => {
    let snapshot = (): Uint8Array => new Uint8Array();
    const microseconds = microsecondsEach((seed) => {
      const env = make(seed);
      const agent = makeAgent({ spec: env.spec, seed });
      snapshot = agent.snapshot;
      return () => train({ env, agent, steps }).reduce((sum, episode) => sum + episode.steps, 0);
    });
    return [makeAgent.id, task, steps, microseconds, snapshot().length / 1000];
  });
  printTable('RLSVI and kernel GP-Sarsa', ['agent', 'task', 'steps', 'µs/step', 'snapshot (kB)'], rows);
}
