import { bamcp, beb, boss, modelBasedVpi, psrl } from '@bayesgym/agents-bayesian';
import { discrete, evaluate, randomStream, train } from '@bayesgym/core';
import { discretizeObservations, makeEnv } from '@bayesgym/envs';
import { valueIteration } from '@bayesgym/planning';
import { expect, test } from 'vitest';
import { tasks as awkwardTasks } from '../../../test/soak/tasks.js';
import { trial } from '../../../test/soak/trial.js';
import { expectClose } from '../../../test/support/close.js';
import { loop } from '../../../test/support/tasks.js';

const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const total = (episodes) => episodes.reduce((sum, episode) => sum + episode.return, 0);
const bare = ({ observation, action }) => ({ observation, action });
const coins = { observation: discrete(1), action: discrete(2), horizon: 1, rewardValues: [0, 1] };

/** Feeds an agent random steps of Chain, the same for every agent. */
function onChainHistory(factory, steps, options) {
  const [env, rng] = [makeEnv('Chain-v0', { seed: 1 }), randomStream(1)];
  const agent = factory({ spec: env.spec, discount: 0.8, ...options });
  env.reset();
  for (let step = 0; step < steps; step++) {
    const [observation, action] = [step % 5, rng.integer(2)];
    const outcomes = env.model.outcomes(observation, action);
    const { next, reward } = outcomes[rng.choose(outcomes.map(({ probability }) => probability))];
    agent.learn(loop({ observation, action, reward, nextObservation: next }));
  }
  return agent;
}

test('on a fixed history, the global sampling methods agree on the mean and spread of the values', () => {
  const [naive, ...others] = ['naive', 'importance', 'repair'].map((sampling) =>
    onChainHistory(modelBasedVpi, 80, { sampling, samples: 200, backups: 50 }).values(4),
  );
  for (const other of others) {
    expectClose(other.mean, naive.mean, 0.08);
    expectClose(other.sd, naive.sd, 0.25);
  }
});

test.each([
  ...['naive', 'importance', 'repair', 'local'].map((sampling) => [modelBasedVpi, { sampling, samples: 4 }]),
  [psrl, { transitions: 'sparse-dirichlet' }],
])('with much data, the values are the true ones and have little spread (%#)', (factory, options) => {
  const { actionValues } = valueIteration(makeEnv('Chain-v0').model, { discount: 0.8 });
  const values = onChainHistory(factory, 8000, options).values(4);
  expectClose(values.mean, actionValues.subarray(8), 0.1);
  expect(Math.max(...values.sd)).toBeLessThan(0.1 * actionValues[8]);
});

test('a prior can be set per action, is Thompson sampling in a bandit, and refuses an undeclared reward', () => {
  const agent = psrl({
    spec: coins,
    rewardCounts: [
      [7, 3],
      [1, 1],
    ],
  });
  expectClose(agent.values(0).mean, [0.3, 0.5], 1e-12);
  agent.learn(loop({ reward: 1, terminated: true }));
  // A uniform variable is under Beta(4, 7) as often as the latter's mean.
  expectClose(agent.probabilities(0), [4 / 11, 7 / 11], 0.03);
  expectClose(agent.values(0).sd, [Math.sqrt(28 / 121 / 12), Math.sqrt(1 / 12)], 0.03);
  const before = agent.snapshot();
  expect(() => agent.learn(loop({ reward: 2, terminated: true }))).toThrow('rewardValues');
  expect(agent.snapshot()).toEqual(before);
});

test.each([psrl, beb, boss, modelBasedVpi])('a masked action with a rich prior reaches no value (%#)', (factory) => {
  const spec = { observation: discrete(2), action: discrete(2) };
  const agent = factory({ spec, discount: 0.9, rewardMean: [0, 100], rewardScale: [1, 1000] });
  for (let i = 0; i < 2000; i++) {
    agent.learn(loop({ reward: 0, nextObservation: 1, nextMask: [1, 0] }));
    agent.learn(loop({ observation: 1, action: agent.act(1, { mask: [1, 0] }), terminated: true }));
  }
  expectClose([agent.values(0).mean[0]], [0.9], 0.05);
});

test("PSRL's policy is fixed between draws", () => {
  const agent = onChainHistory(psrl, 30, { interval: 7 });
  const policies = seeds(70).map((step) => {
    const policy = [0, 1, 2, 3, 4].map((state) => agent.act(state)).join();
    agent.learn(loop({ observation: step % 5, action: step % 2, reward: 2 }));
    return policy;
  });
  expect(policies).toEqual(policies.map((_, step) => policies[step - (step % 7)]));
  expect(new Set(policies).size).toBeGreaterThan(1);
});

test('BEB without a bonus is greedy in the mean MDP', () => {
  const agent = onChainHistory(beb, 40, { bonus: 0 });
  for (let state = 0; state < 5; state++) expect(agent.act(state)).toBe(agent.actor().act(state));
});

test.each([
  [2, 13 / 12],
  [3, 5 / 3],
])('BAMCP values %d pulls of two uniform coins at the Bayes optimum', (horizon, value) => {
  const options = { rewardCounts: [1, 1], optimism: 0, simulations: 100_000, treeExploration: 2 };
  const agent = bamcp({ spec: { ...coins, horizon }, ...options, determinism: 'ignored' });
  expect(Math.abs(Math.max(...agent.searchValues(0)) - value)).toBeLessThan(0.02);
});

test.each([
  [1e-9, 0],
  [1e9, 0],
  [1, 1000],
  [1, -1000],
])('rewards times %d plus %d, undeclared, are learned', (scale, offset) => {
  for (const factory of [psrl, beb, boss, modelBasedVpi]) {
    const env = makeEnv('Loop-v0');
    const agent = factory({ spec: bare(env.spec), discount: 0.95, seed: 1 });
    let [{ observation }, late] = [env.reset(), 0];
    for (let step = 0; step < 1000; step++) {
      const action = agent.act(observation);
      const { observation: nextObservation, reward } = env.step(action);
      agent.learn(loop({ observation, action, nextObservation, reward: reward * scale + offset }));
      observation = nextObservation;
      if (step >= 500) late += reward;
    }
    expect(late, factory.id).toBeGreaterThan(170);
  }
});

test('PSRL has less regret on RiverSwim than was published for it', () => {
  const earned = (id) =>
    mean(
      seeds(40).map((seed) => {
        const env = makeEnv(id, { seed });
        return total(train({ env, agent: psrl({ spec: env.spec, seed }), steps: 10_000 }));
      }),
    );
  expect(1698.63 - earned('RiverSwimEpisodic-v0')).toBeLessThan(68.8);
  expect(4280.87 - earned('RiverSwim-v0')).toBeLessThan(106);
});

test.each([(spec) => spec, bare, (spec) => ({ ...bare(spec), horizon: spec.horizon })])(
  'PSRL finds the prize of Deep Sea 14 (%#)',
  (declare) => {
    for (const seed of seeds(10)) {
      const env = makeEnv('DeepSea-v0', { size: 14, seed, layoutSeed: seed });
      const episodes = train({ env, agent: psrl({ spec: declare(env.spec), seed }), episodes: 200 });
      expect(episodes.some((episode) => episode.return > 0.9)).toBe(true);
    }
  },
);

test('a large model, mended between draws, resumes exactly and is saved in proportion to what was seen', () => {
  const env = makeEnv('FlagMaze-v0', { seed: 1 });
  const spec = { ...env.spec, observation: discrete(100_000) };
  const [agent, copy] = [psrl({ spec }), psrl({ spec })];
  train({ env, agent, steps: 3000 });
  copy.restore(agent.snapshot());
  for (const each of [agent, copy]) train({ env: makeEnv('FlagMaze-v0', { seed: 2 }), agent: each, steps: 1000 });
  expect(Buffer.compare(copy.snapshot(), agent.snapshot())).toBe(0);
  expect(agent.snapshot().length).toBeLessThan(200_000);
});

test('box observations are refused by naming the wrapper, through which Mountain Car is learned', () => {
  const car = makeEnv('MountainCar-v0', { seed: 1 });
  expect(() => psrl({ spec: car.spec })).toThrow('discretizeObservations');
  const env = discretizeObservations(car, { bins: 16 });
  const agent = psrl({ spec: env.spec, seed: 1 });
  train({ env, agent, episodes: 150 });
  expect(mean(evaluate({ env, agent, episodes: 20 }).map(({ steps }) => steps))).toBeLessThan(180);
});

test('model-based VPI does not wait between the hopes of its samples in a large maze', () => {
  const env = makeEnv('FlagMaze-v0', { seed: 1 });
  const agent = modelBasedVpi({ spec: env.spec, seed: 1, samples: 6 });
  train({ env, agent, steps: 15_000 });
  // Random play earns about 24 in as many steps.
  expect(total(train({ env, agent, steps: 5000 }))).toBeGreaterThan(75);
});

test.each([psrl, beb, boss])(
  'with no declared range, a small reward at hand does not hide a large one (%#)',
  (factory) => {
    const totals = seeds(20).map((seed) => {
      const env = makeEnv('RiverSwim-v0', { seed });
      return total(train({ env, agent: factory({ spec: bare(env.spec), seed }), steps: 2000 }));
    });
    // Staying at the left bank earns 10, and the optimum is about 850.
    expect(mean(totals)).toBeGreaterThan(600);
  },
);

test('BEB tries an action at last, though its bonus is less than the action seems to lose', () => {
  const task = awkwardTasks.find(({ name }) => name === 'rewards plus 1e9, declared');
  for (let seed = 1; seed <= 20; seed++) expect(trial(beb, task, { steps: 1000, seed }).faults).toEqual([]);
});
