import { randomStream } from '@bayesgym/core';
import { estimatePolicy, readLog } from '@bayesgym/decisions';
import { expect, test } from 'vitest';

const FOUR = 'action,reward,probability\n0,1,.8\n0,0,.8\n1,1,.2\n0,1,.8';

test('four rows give the estimates worked out by hand, however the policy is given', () => {
  for (const policy of [0, [1, 0], () => 0, () => [1, 0]]) {
    const result = estimatePolicy(readLog(FOUR), policy, { rewardModel: () => 0.5 });
    expect(result.inversePropensity.value).toBeCloseTo(0.625, 12);
    expect(result.selfNormalized.value).toBeCloseTo(2 / 3, 12);
    // ½ + 1.25 · (½ − ½ + ½) / 4
    expect(result.doublyRobust.value).toBeCloseTo(0.65625, 12);
    expect(result.effectiveSampleSize).toBeCloseTo(3, 12);
    expect(result).toMatchObject({ supported: true, warnings: [expect.stringContaining('few rows')] });
  }
});

test('a missing probability, a log of episodes and chances that do not sum to 1 are errors', () => {
  expect(() => estimatePolicy(readLog(`${FOUR}\n0,1,`), 0)).toThrow('line 6, column "probability"');
  expect(() => estimatePolicy([{ action: 0, reward: 1 }], 0)).toThrow('rows[0]: probability');
  const step = { observation: 1, action: 0, reward: 1, probability: 1, terminated: false };
  expect(() => estimatePolicy([step], 0)).toThrow('one-step');
  expect(() => estimatePolicy(readLog(FOUR), [0.5, 0.6])).toThrow('sum to 1');
});

test('a policy that the log cannot support is flagged', () => {
  expect(estimatePolicy(readLog(FOUR), 2)).toMatchObject({ supported: false, selfNormalized: undefined });
  // Action 2 is taken only in state 0.
  const rng = randomStream(1);
  const rows = Array.from({ length: 2000 }, (_, i) => {
    const actions = 3 - (i % 2);
    return { observation: i % 2, action: rng.integer(actions), reward: 1, probability: 1 / actions };
  });
  expect([1, 2].map((action) => estimatePolicy(rows, action).supported)).toEqual([true, false]);
});

/** The logging policy takes action 1 with a chance of `rare` to 2 · `rare`. It is worth `value` on average. */
const TASKS = [
  { name: 'clicks', rows: 500, rare: 0.2, value: 0.3, reward: (rng, x) => Number(rng.uniform() < 0.6 * x) },
  {
    name: 'rare clicks on a rare action',
    rows: 500,
    rare: 0.04,
    value: 0.1,
    reward: (rng) => Number(rng.uniform() < 0.1),
  },
  { name: 'a curved, noisy reward', rows: 300, rare: 0.1, value: 6, reward: (rng, x) => rng.normal(5 + 3 * x * x) },
];

test.each(TASKS)(
  'on $name, each 95% interval covers the true value about that often',
  ({ rows, rare, value, reward }) => {
    const trials = Array.from({ length: 400 }, (_, seed) => {
      const rng = randomStream(seed + 1);
      const log = Array.from({ length: rows }, () => {
        const x = rng.uniform();
        const chance = rare * (1 + x);
        const action = Number(rng.uniform() < chance);
        return { observation: [x], action, reward: action * reward(rng, x), probability: action ? chance : 1 - chance };
      });
      return estimatePolicy(log, 1);
    });
    for (const name of ['inversePropensity', 'selfNormalized', 'doublyRobust']) {
      const covered = trials.filter((trial) => trial[name].low <= value && value <= trial[name].high).length / 400;
      expect(covered, name).toBeGreaterThan(0.93);
      expect(covered, name).toBeLessThan(0.999);
    }
    expect(trials.filter((trial) => !trial.supported).length).toBeLessThan(4);
  },
);

test('where the context explains the reward, the doubly robust interval is far narrower', () => {
  const rng = randomStream(1);
  const rows = Array.from({ length: 2000 }, () => {
    const x = rng.uniform();
    const action = Number(rng.uniform() < 0.05);
    return { observation: [1e6 + x, 7], action, reward: 10 * x, probability: action ? 0.05 : 0.95 };
  });
  const { doublyRobust, selfNormalized } = estimatePolicy(rows, 1);
  expect(doublyRobust.standardError).toBeLessThan(selfNormalized.standardError / 3);
  expect(Math.abs(doublyRobust.value - 5)).toBeLessThan(0.2);
});
