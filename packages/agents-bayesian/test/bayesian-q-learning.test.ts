import { bayesianQ } from '@bayesgym/agents-bayesian';
import { discrete, randomStream, train } from '@bayesgym/core';
import { discretizeObservations, makeEnv, transformReward } from '@bayesgym/envs';
import { optimalTotal, policyTotal } from '@bayesgym/planning';
import { describe, expect, test } from 'vitest';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanReturn = (episodes) => mean(episodes.map((episode) => episode.return));
const overSeeds = (count, run) => mean(Array.from({ length: count }, (_, index) => run(index + 1)));
const undeclared = ({ rewardRange, rewardValues, ...spec }) => spec;

const CHANGES = [
  { scale: 1, shift: 0 },
  { scale: 1e-9, shift: 0 },
  { scale: 1e9, shift: 0 },
  { scale: 1, shift: 1000 },
  { scale: 1, shift: -1000 },
];

describe.each([
  ['declared', (spec) => spec, 2900],
  ['undeclared', undeclared, 2800],
])('with the rewards %s', (_name, show, leastOnChain) => {
  /** In the task's own units. */
  function firstThousand(id, seed, { scale, shift }) {
    const env = transformReward(makeEnv(id, { seed }), { scale, shift });
    const agent = bayesianQ({ spec: show(env.spec), discount: 0.95, seed });
    return (meanReturn(train({ env, agent, steps: 1000 })) - 1000 * shift) / scale;
  }

  test.each(CHANGES)('it earns most of the optimum on Chain and Loop from the start, under %o', (change) => {
    // The optima are 3,666 and 400. The nearer reward alone gives 1,603 and 200.
    expect(overSeeds(30, (seed) => firstThousand('Chain-v0', seed, change))).toBeGreaterThan(leastOnChain);
    expect(overSeeds(3, (seed) => firstThousand('Loop-v0', seed, change))).toBeGreaterThan(340);
  });

  // A shift changes what is best where episodes can end early, so each is judged against its own optimum.
  describe.each([
    ['FrozenLake-v1', 15_000],
    ['CliffWalking-v1', 15_000],
    ['Taxi-v3', 120_000],
    ['DeepSea-v0', 10_000],
  ])('on %s', (id, steps) => {
    test.each(CHANGES)('it closes most of the gap from a random policy to the optimum, under %o', (change) => {
      const env = transformReward(makeEnv(id, { seed: 1, maxSteps: 100 }), change);
      const agent = bayesianQ({ spec: show(env.spec), seed: 1 });
      train({ env, agent, steps });
      const { model } = env;
      const episode = { steps: 100, resets: false };
      const random = policyTotal(
        model,
        Array(model.states).fill(Array(model.actions).fill(1 / model.actions)),
        episode,
      );
      const earned = meanReturn(train({ env, agent, episodes: 200 }));
      // Where never finishing is worth 1000 a step, Taxi's fines of 10 are slow to show through.
      const least = id === 'Taxi-v3' && change.shift > 0 ? 0.5 : 0.75;
      expect((earned - random) / (optimalTotal(model, episode) - random)).toBeGreaterThan(least);
    });
  });

  test('a small reward at the start of RiverSwim does not keep it from the large one', () => {
    const rate = overSeeds(20, (seed) => {
      const env = makeEnv('RiverSwim-v0', { seed });
      return meanReturn(train({ env, agent: bayesianQ({ spec: show(env.spec), seed }), steps: 2000 })) / 2000;
    });
    // The best rate is 0.43, and the small reward's is 0.005.
    expect(rate).toBeGreaterThan(0.25);
  });

  test('where every reward is 0, it keeps trying every action', () => {
    const env = transformReward(makeEnv('Grid5-v0', { seed: 1 }), { scale: 0 });
    const agent = bayesianQ({ spec: show(env.spec), seed: 1 });
    const counts = new Array(100).fill(0);
    const learn = (step) => {
      counts[4 * step.observation + step.action]++;
      agent.learn(step);
    };
    train({ env, agent: { ...agent, learn }, steps: 10_000 });
    expect(Math.min(...counts)).toBeGreaterThan(20);
  });
});

test('through the discretising wrapper it learns CartPole', () => {
  const late = overSeeds(5, (seed) => {
    const env = discretizeObservations(makeEnv('CartPole-v1', { seed }));
    return meanReturn(train({ env, agent: bayesianQ({ spec: env.spec, seed }), episodes: 300 }).slice(-50));
  });
  // A random policy lasts 22 steps.
  expect(late).toBeGreaterThan(100);
});

test('on a bandit it comes back to the best arm after an unlucky start', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const spec = { observation: discrete(1), action: discrete(2), rewardRange: [0, 1] };
    const [agent, rng] = [bayesianQ({ spec, seed }), randomStream(seed)];
    const pay = (action, reward) =>
      agent.learn({ observation: 0, action, reward, nextObservation: 0, terminated: true });
    for (const reward of [0, 1, 0, 0]) pay(1, reward);
    for (let pull = 0; pull < 3000; pull++) {
      const action = agent.act(0);
      pay(action, Number(rng.uniform() < [0.5, 0.7][action]));
    }
    expect(agent.actor().act(0)).toBe(1);
  }
});
