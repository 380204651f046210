import { sarsa } from '@bayesgym/agents-classical';
import { train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { parseExperiment, planExperiment, runPlan } from '@bayesgym/experiments';
import { expect, test } from 'vitest';

const plan = (env, steps) =>
  planExperiment(parseExperiment(`{ protocol: solve, envs: [${env}], agents: [sarsa], steps: ${steps}, seeds: 1 }`));
const firstRun = async (steps) =>
  (await runPlan(plan('{ id: CliffWalking-v1, threshold: -30, window: 3 }', steps))).cells[0].runs[0];

test('a run is ordinary training, up to the first window that reaches the threshold', async () => {
  const env = makeEnv('CliffWalking-v1', { seed: 1 });
  const returns = train({ env, agent: sarsa({ spec: env.spec, seed: 1 }), steps: 20_000 }).map(
    (episode) => episode.return,
  );
  const last = returns.findIndex((reward, at) => reward + returns[at - 1] + returns[at - 2] >= -90);
  expect(last).toBeGreaterThan(2);
  expect([...(await firstRun(20_000)).return]).toEqual(returns.slice(0, last + 1));
});

test('one that never gets there uses all its steps, and a task needs a threshold', async () => {
  expect((await firstRun(200)).steps.reduce((total, steps) => total + steps)).toBe(200);
  expect(() => plan('CliffWalking-v1', 10)).toThrow(/give CliffWalking-v1 a threshold/);
});
