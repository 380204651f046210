import { gpSarsa } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream, thompson, train } from '@bayesgym/core';
import { makeEnv, transformReward } from '@bayesgym/envs';
import { Matrix, solve } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { agentContract, boxTask, runContract } from '../../../test/support/agent-contract.js';
import { expectClose } from '../../../test/support/close.js';
import { loop } from '../../../test/support/tasks.js';

const unbounded = (size) => box({ low: new Array(size).fill(-Infinity), high: new Array(size).fill(Infinity) });
const exact = { leastGain: 0, forgetting: 0 };

describe('at its defaults', () => agentContract(gpSarsa, boxTask, { longRun: 5000 }));

describe('with Thompson sampling, and a dictionary that fills', () =>
  runContract(gpSarsa, boxTask, { options: { exploration: thompson(), maxPoints: 8 } }));

test('with every observation in its dictionary, it has the batch posterior of Engel, Mannor and Meir', () => {
  const spec = { observation: box({ low: [0], high: [1] }), action: discrete(2) };
  const options = { width: 0.2, actionCorrelation: 0.3, returnNoise: 0.5, rewardNoise: 0.1, discount: 0.9 };
  const agent = gpSarsa({ spec, ...exact, ...options, novelty: 1e-6, breadth: 0 });
  const pairs = [
    [0.1, 0],
    [0.35, 1],
    [0.9, 1],
    [0.6, 0],
    [0.35, 0],
    [0.75, 1],
  ];
  const rewards = [1, -2, 0.5, 3, -1, 2];
  const differences = Matrix.eye(6);
  for (const [at, [x, action]] of pairs.entries()) {
    const terminated = at === 3 || at === 5;
    const [next, nextAction] = pairs[(at + 1) % 6];
    agent.learn({ observation: [x], action, reward: rewards[at], nextObservation: [next], nextAction, terminated });
    if (!terminated) differences.set(at, at + 1, -0.9);
  }
  const kernel = ([x, a], [y, b]) => Math.exp(-0.5 * ((x - y) / 0.2) ** 2) * (a === b ? 1 : 0.3);
  const returns = new Matrix(pairs.map((p) => pairs.map((q) => kernel(p, q)))).add(Matrix.eye(6).mul(0.25));
  const observed = differences.mmul(returns).mmul(differences.transpose()).add(Matrix.eye(6).mul(0.01));
  const links = [0, 1].map((action) =>
    differences.mmul(Matrix.columnVector(pairs.map((p) => kernel(p, [0.5, action])))),
  );
  const weights = solve(observed, Matrix.columnVector(rewards));
  // The scale of greatest likelihood, or the largest reward.
  const scale = Math.max(Math.sqrt(weights.dot(rewards) / 6), 3);
  const { mean, sd } = agent.values([0.5]);
  expectClose(
    mean,
    links.map((link) => link.dot(weights)),
    1e-9,
  );
  expectClose(
    sd,
    links.map((link) => scale * Math.sqrt(1 - link.dot(solve(observed, link)))),
    1e-9,
  );
});

test('random transitions do not bias it, as they would with independent noise', () => {
  const agent = gpSarsa({ spec: { observation: discrete(3), action: discrete(1) }, discount: 1 });
  const rng = randomStream(1);
  for (let episode = 0; episode < 3000; episode++) {
    const middle = 1 + rng.integer(2);
    agent.learn(loop({ reward: 0, nextObservation: middle }));
    agent.learn(loop({ observation: middle, reward: 2 - middle, terminated: true }));
  }
  // Independent noise would give ¾ and ¼.
  expectClose(
    [1, 2].map((state) => agent.values(state).mean[0]),
    [1, 0],
    0.1,
  );
});

test('observations that drift away for ever keep the dictionary bounded, and their values are still learned', () => {
  const agent = gpSarsa({ spec: { observation: unbounded(2), action: discrete(1) }, maxPoints: 10 });
  for (let step = 0; step < 5000; step++) {
    agent.learn(loop({ observation: [step ** 2, 7], nextObservation: [0, 7], reward: step / 5000, terminated: true }));
  }
  expect(agent.dictionary().points.length).toBeLessThanOrEqual(10);
  expectClose(agent.values([4999 ** 2, 7]).mean, [1], 0.05);
});

test('the units of rewards and of unbounded observations make no difference', () => {
  const run = (scale) => {
    const env = transformReward(makeEnv('CartPole-v1', { seed: 1 }), { scale });
    const inner = gpSarsa({ spec: { observation: unbounded(4), action: discrete(2) }, maxPoints: 24 });
    const rescale = (observation) => observation.map((value) => value / scale);
    const agent = {
      act: (observation) => inner.act(rescale(observation)),
      learn: (step) =>
        inner.learn({
          ...step,
          observation: rescale(step.observation),
          nextObservation: rescale(step.nextObservation),
        }),
      startEpisode: inner.startEpisode,
    };
    return train({ env, agent, steps: 1500 }).map(({ steps }) => steps);
  };
  expect(run(2 ** 30)).toEqual(run(1));
  expect(run(2 ** -30)).toEqual(run(1));
});

test.each([
  ['MountainCar-v0', -150],
  ['CartPole-v1', 300],
  ['PuddleWorld-v0', -100],
])('at its defaults it learns %s', (id, least) => {
  const returns = [1, 2].flatMap((seed) => {
    const env = makeEnv(id, { seed });
    return train({ env, agent: gpSarsa({ spec: env.spec, seed }), episodes: 60 }).slice(-10);
  });
  expect(returns.reduce((sum, episode) => sum + episode.return, 0) / 20).toBeGreaterThan(least);
});
