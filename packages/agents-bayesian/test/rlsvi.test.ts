import { rlsvi } from '@bayesgym/agents-bayesian';
import { box, defineEnv, discrete, evaluate, train } from '@bayesgym/core';
import { beliefFilter, makeEnv, transformReward } from '@bayesgym/envs';
import { Matrix, solve } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { agentContract, boxTask, finiteTask, runContract } from '../../../test/support/agent-contract.js';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

describe('on a box', () => agentContract(rlsvi, boxTask, { options: { sweeps: 15 }, longRun: 5000 }));

describe('with a horizon', () => {
  const env = (seed) => {
    const { spec, dynamics } = finiteTask.env(seed);
    return defineEnv({ ...spec, ...dynamics, name: 'walk', seed, horizon: 12 });
  };
  runContract(rlsvi, { ...finiteTask, env });
});

test('on one-step episodes, its values are those of Bayesian linear regression', () => {
  const spec = { observation: box({ low: [-1], high: [1] }), action: discrete(1), rewardRange: [-1, 1] };
  const encoder = { size: 2, encode: ([x]) => Float64Array.of(Math.cos(x), Math.sin(x)) };
  const agent = rlsvi({ spec, encoder, discount: 0, priorScale: 1, leastNoise: 0.5, interval: 3 });
  const [xs, rewards] = [
    [-0.5, 0.2, 0.9],
    [0.3, -0.4, 1],
  ];
  for (const [at, x] of xs.entries())
    agent.learn(loop({ observation: [x], nextObservation: [x], reward: rewards[at] }));
  const design = new Matrix(xs.map((x) => [...encoder.encode([x])]));
  const gram = design.transpose().mmul(design).add(Matrix.eye(2).mul(0.25));
  const query = Matrix.columnVector([...encoder.encode([0.5])]);
  const { mean, sd } = agent.values([0.5]);
  expectClose(mean, [query.dot(solve(gram, design.transpose().mmul(Matrix.columnVector(rewards))))], 1e-12);
  expectClose(sd, [0.5 * Math.sqrt(query.dot(solve(gram, query)))], 1e-12);
});

test('it picks an action with the posterior chance that it is best', () => {
  let firsts = 0;
  for (let seed = 0; seed < 2000; seed++) {
    const agent = rlsvi({ spec: oneState(2), seed, discount: 0, priorScale: 1, leastNoise: 1 });
    agent.learn(loop({ terminated: true }));
    firsts += agent.probabilities(0)[0];
  }
  // The values are N(½, ½) and N(0, 1), and Φ(½ / √1.5) = 0.658.
  expect(Math.abs(firsts / 2000 - 0.658)).toBeLessThan(0.035);
});

test('with a horizon, a value is the undiscounted total of the steps that are left', () => {
  const agent = rlsvi({ spec: { ...oneState(), horizon: 4 } });
  for (let step = 0; step < 42; step++) {
    if (step >= 40) expectClose(agent.values(0).mean, [44 - step], 1e-4);
    agent.learn(loop({ terminated: step % 4 === 3 }));
  }
});

test.each([1, 2, 3])('it solves Deep Sea 30, which it does not without noise: seed %i', (seed) => {
  const finalReturn = (options) => {
    const env = makeEnv('DeepSea-v0', { size: 30, layoutSeed: seed });
    const agent = rlsvi({ spec: env.spec, seed, ...options });
    train({ env, agent, episodes: 300 });
    return evaluate({ env, agent, episodes: 1 })[0].return;
  };
  expect(finalReturn({})).toBeCloseTo(0.99, 9);
  expect(finalReturn({ noiseScale: 0 })).toBeLessThan(0.1);
});

test('without a horizon it swims up the river', () => {
  for (let seed = 1; seed <= 5; seed++) {
    const env = makeEnv('RiverSwim-v0', { seed });
    const agent = rlsvi({ spec: env.spec, seed });
    train({ env, agent, steps: 5000 });
    expect([0, 1, 2, 3, 4, 5].map((state) => agent.actor().act(state))).toEqual([1, 1, 1, 1, 1, 1]);
  }
});

test('on beliefs it learns to listen to the tiger, and to open a door once sure', () => {
  const env = beliefFilter(makeEnv('Tiger-v0', { seed: 1 }));
  const agent = rlsvi({ spec: env.spec, seed: 1 });
  train({ env, agent, steps: 40_000 });
  expect([0.005, 0.15, 0.5, 0.85, 0.995].map((left) => agent.actor().act([left, 1 - left]))).toEqual([0, 2, 2, 2, 1]);
});

test.each([2 ** -30, 2 ** 30])('rewards scaled by %d lead to the same choices', (scale) => {
  const run = (by) => {
    const env = transformReward(makeEnv('Chain-v0', { seed: 1, maxSteps: 100 }), { scale: by });
    return train({ env, agent: rlsvi({ spec: env.spec }), episodes: 20 }).map((episode) => episode.return / by);
  };
  expect(run(scale)).toEqual(run(1));
});

test('its memory is bounded, and too large a task is refused', () => {
  const env = makeEnv('PuddleWorld-v0');
  const agent = rlsvi({ spec: env.spec, maxSamples: 100, sweeps: 5 });
  train({ env, agent, steps: 5000 });
  expect(agent.snapshot().length).toBeLessThan(30_000);
  const spec = { observation: discrete(1e6), action: discrete(2), horizon: 1000 };
  expect(() => rlsvi({ spec })).toThrow('features × actions × horizon');
});

test('refit takes in the transitions that a draw was waiting for', () => {
  const agent = rlsvi({ spec: { observation: discrete(1), action: discrete(1) }, effort: 1e-9, leastNoise: 1e-6 });
  for (const reward of [1, 2, 3])
    agent.learn({ observation: 0, action: 0, reward, nextObservation: 0, terminated: true });
  expect(agent.values(0).mean[0]).toBe(0);
  agent.refit();
  expect(agent.values(0).mean[0]).toBeCloseTo(2, 6);
});
