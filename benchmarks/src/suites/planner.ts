import { bayesPlanner } from '@bayesgym/agents-bayesian';
import { type Env, randomStream, sample, train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { type Cell, printTable } from '../table.js';
import { microsecondsEach } from '../timing.js';

/** Each task, and the goal for its first ten episodes, in seconds. */
const TASKS: [string, number?][] = [['MountainCar-v0', 1], ['CartPole-v1', 5], ['Pendulum-v1'], ['Acrobot-v1']];
const LONG_RUN = [4000, 40_000];

function seconds(job: () => unknown): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The states that random actions lead through. */
function wander(env: Env, steps: number): Float64Array[] {
  const rng = randomStream(1);
  env.reset();
  return Array.from({ length: steps }, () => {
    const { observation, terminated, truncated } = env.step(sample(env.spec.action, rng));
    return (terminated || truncated ? env.reset().observation : observation) as Float64Array;
  });
}

function measureTask([id, goal]: [string, number?]): Cell[] {
  const env = makeEnv(id, { seed: 1 });
  const agent = bayesPlanner({ spec: env.spec, seed: 1 });
  const learning = seconds(() => train({ env, agent, episodes: 10 }));
  const observations = wander(env, 2000);
  const acting = microsecondsEach(() => () => observations.map((observation) => agent.act(observation)).length);
  return [id, learning, goal, acting, 100];
}

/** Restoring a snapshot makes exactly one plan. */
function measureGrowth(steps: number): Cell[] {
  const env = makeEnv('MountainCar-v0', { seed: 1 });
  const agent = bayesPlanner({ spec: env.spec, seed: 1 });
  const total = seconds(() => train({ env, agent, steps }));
  agent.refit();
  const saved = agent.snapshot();
  return [steps, total, 1000 * seconds(() => agent.restore(saved)), saved.length / 1000];
}

export function benchmarkPlanner(): void {
  printTable('bayesPlanner, CPU', ['task', 'ten episodes, s', 'goal', 'act, µs', 'goal'], TASKS.map(measureTask));
  printTable(
    'bayesPlanner on a long run of Mountain Car (goal: a plan and a snapshot do not grow)',
    ['steps', 'in all, s', 'one plan, ms', 'snapshot, kB'],
    LONG_RUN.map(measureGrowth),
  );
}
