import { randomStream, train } from '@bayesgym/core';
import { addNoise, beliefFilter, defineHiddenEnv, history, makeEnv, transformReward } from '@bayesgym/envs';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { tigerOptimum } from '../../../test/support/tiger.js';

const LISTEN = 2;

describe('Tiger', () => {
  test('value iteration over beliefs, from the stated model, gives the closed form', () => {
    const { hiddenModel: model } = makeEnv('Tiger-v0');
    // A belief is fixed by how many more times the tiger was heard on the left.
    const leads = Array.from({ length: 21 }, (_, at) => at - 10);
    const odds = model.observationChances(0, LISTEN)[0] / model.observationChances(1, LISTEN)[0];
    const mean = (lead, of) => (odds ** lead * of(0) + of(1)) / (odds ** lead + 1);
    const reward = (lead, action) => mean(lead, (side) => model.outcomes(side, action)[0].reward);
    let values = leads.map(() => 0);
    for (let sweep = 0; sweep < 600; sweep++) {
      const at = (lead) => values[Math.min(Math.max(lead, -10), 10) + 10];
      values = leads.map((lead) => {
        const left = mean(lead, (side) => model.observationChances(side, LISTEN)[0]);
        const listening = reward(lead, LISTEN) + 0.95 * (left * at(lead + 1) + (1 - left) * at(lead - 1));
        return Math.max(listening, ...[0, 1].map((door) => reward(lead, door) + 0.95 * at(0)));
      });
    }
    expect(values[10]).toBeCloseTo(tigerOptimum(0.95), 9);
    expect(values[10]).toBeCloseTo(19.3714, 4);
  });

  test('opening at a lead of two earns the optimal rate', () => {
    const env = beliefFilter(makeEnv('Tiger-v0', { seed: 1 }));
    const agent = { act: ([left]) => (left > 0.9 ? 1 : left < 0.1 ? 0 : LISTEN), learn() {}, startEpisode() {} };
    const [{ return: total }] = train({ env, agent, steps: 400_000 });
    // The standard error is 0.016.
    expect(Math.abs(total / 400_000 - 1e-7 * tigerOptimum(1 - 1e-7))).toBeLessThan(0.05);
  });
});

function randomTask(seed, overrides = {}) {
  const rng = randomStream(seed);
  const chances = (count) => {
    const weights = Array.from({ length: count }, () => rng.gamma(1));
    return weights.map((weight) => weight / weights.reduce((sum, one) => sum + one));
  };
  return defineHiddenEnv({
    name: 'random',
    seed,
    states: 3,
    actions: 2,
    observations: 4,
    start: chances(3),
    outcomes: () => chances(4).map((probability, at) => ({ probability, next: at % 3, terminated: at === 3 })),
    observationChances: () => chances(4),
    ...overrides,
  });
}

describe('beliefFilter', () => {
  test('it gives the posterior found by listing every path of hidden states', () => {
    let compared = 0;
    for (let seed = 0; seed < 30; seed++) {
      const [plain, filtered] = [randomTask(seed), beliefFilter(randomTask(seed))];
      const model = plain.hiddenModel;
      const first = plain.reset().observation;
      let paths = [0, 1, 2].map((end) => ({ end, chance: model.initial[end] * model.observationChances(end)[first] }));
      let belief = filtered.reset().observation;
      for (let step = 0; step < 5; step++) {
        const total = (state) => paths.reduce((sum, { end, chance }) => sum + (end === (state ?? end) ? chance : 0), 0);
        expectClose(
          belief,
          [0, 1, 2].map((state) => total(state) / total()),
          1e-12,
        );
        compared++;
        const action = (seed + step) % 2;
        const { observation, terminated } = plain.step(action);
        if (terminated) break;
        belief = filtered.step(action).observation;
        paths = paths.flatMap(({ end, chance }) =>
          model
            .outcomes(end, action)
            .filter((outcome) => !outcome.terminated)
            .map(({ next, probability }) => ({
              end: next,
              chance: chance * probability * model.observationChances(next, action)[observation],
            })),
        );
      }
    }
    expect(compared).toBeGreaterThan(60);
  });

  test('a start that the model rules out is believed from what is seen', () => {
    const shows = (state) => [0, 1, 2, 3].map((observation) => Number(observation === state));
    const env = beliefFilter(randomTask(1, { start: 0, observationChances: shows }));
    expect([...env.reset({ state: 2 }).observation]).toEqual([0, 0, 1]);
  });

  test('it works outside wrappers of rewards, and names a way out where there is no model', () => {
    const env = beliefFilter(addNoise(transformReward(makeEnv('Tiger-v0'), { scale: 2 }), { rewardSd: 1 }));
    env.reset();
    expect(Math.max(...env.step(LISTEN).observation)).toBeCloseTo(0.85, 12);
    expect(() => beliefFilter(makeEnv('CartPole-v1'))).toThrow('use the wrapper "history"');
  });

  test.each([
    [{ observationChances: () => [0.5, 0.5] }, 'observationChances(0, 0) must be 4 chances that sum to 1'],
    [
      {
        observationChances: (_state, action) =>
          [
            [1, 0, 0, 0],
            [1, 0, 0, 0],
          ][action],
      },
      'observationChances(0) must be',
    ],
    [{ observationChances: () => [2, -1, 0, 0] }, 'chances that sum to 1'],
    [{ observations: 0 }, 'observations must be'],
    [{ outcomes: (_state, action) => (action ? [] : [{ probability: 1, next: 0 }]) }, 'must allow every action'],
  ])('a faulty model is refused: %#', (fault, message) => {
    expect(() => randomTask(1, fault)).toThrow(message);
  });
});

describe('history', () => {
  test('discrete histories and their numbers match one to one', () => {
    const [plain, env] = [makeEnv('Tiger-v0'), history(makeEnv('Tiger-v0'), { length: 2 })];
    const rng = randomStream(1);
    const numbers = new Map();
    const note = (steps, number) => {
      const key = steps.slice(-2).join(' ');
      expect(numbers.get(key) ?? number).toBe(number);
      numbers.set(key, number);
    };
    for (let episode = 0; episode < 300; episode++) {
      const steps = [`${plain.reset().observation}`];
      note(steps, env.reset().observation);
      for (let step = 0; step < 4; step++) {
        const action = rng.integer(3);
        steps.push(`${action}:${plain.step(action).observation}`);
        note(steps, env.step(action).observation);
      }
    }
    expect(env.spec.observation.n).toBe(2 + 2 * 6 + 6 * 6);
    expect([...numbers.values()].sort((a, b) => a - b)).toEqual([...new Array(50).keys()]);
  });

  test('a box holds the newest observation first, each followed by the action that led to it', () => {
    const [plain, env] = [makeEnv('MountainCar-v0'), history(makeEnv('MountainCar-v0'))];
    const first = plain.reset().observation;
    expect([...env.reset().observation]).toEqual([...first, 0, 0, 0, ...first, 0, 0, 0]);
    const [second, third] = [2, 0].map((action) => plain.step(action).observation);
    env.step(2);
    expect([...env.step(0).observation]).toEqual([...third, 1, 0, 0, ...second, 0, 0, 1]);
  });

  test('too many histories are refused at once', () => {
    expect(() => history(makeEnv('Taxi-v3'), { length: 5 })).toThrow('the number of histories of length 5');
  });
});
