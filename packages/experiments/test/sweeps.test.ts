import { defineFactory, option, seedOption } from '@bayesgym/core';
import {
  blankExperiment,
  catalogue,
  labelOf,
  parseExperiment,
  planExperiment,
  planWinners,
  runPlan,
  summarize,
  withOverrides,
} from '@bayesgym/experiments';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const sarsaWith = (rest) => parseExperiment(`envs: MountainCar-v0\nagents: sarsa\nseeds: 2\n${rest}`);
const resolved = (plan, name) => plan.cells.map((cell) => cell.resolved.options[name]);

test.each([
  ['{ from: 1e-3, to: 1, count: 4, scale: log }', [0.001, 0.01, 0.1, 1]],
  ['{ from: 0.1, to: 0.3, step: 0.1 }', [0.1, 0.2, 0.3]],
  ['{ from: 1, to: 0.1, step: 0.4 }', [1, 0.6, 0.2]],
  ['{ from: 0.5, to: 1, count: 1 }', [0.5]],
])('the range %s has the values %j', (range, values) => {
  expect(resolved(planExperiment(sarsaWith(`sweep: { stepSize: ${range} }`)), 'stepSize')).toEqual(values);
});

test('a sweep is crossed with the encoders, and each cell says what it has', () => {
  const { cells, jobs } = planExperiment(
    parseExperiment(`
      envs: MountainCar-v0
      agents: [psrl, sarsa]
      encoders: [tile-coding, { id: rbf-grid, centers: 3 }]
      sweep: { lambda: [0, 1] }`),
  );
  expect(cells.map(({ agent }) => labelOf(agent))).toEqual([
    'psrl',
    'sarsa,encoder=tile-coding,lambda=0',
    'sarsa,encoder=tile-coding,lambda=1',
    'sarsa,encoder=rbf-grid,encoder.centers=3,lambda=0',
    'sarsa,encoder=rbf-grid,encoder.centers=3,lambda=1',
  ]);
  expect(cells[4].agent.variant).toEqual({ of: 'sarsa', values: { encoder: 'rbf-grid,centers=3', lambda: 1 } });
  expect(cells[4].resolved.options).toMatchObject({ lambda: 1, encoder: { options: { centers: 3 } } });
  expect(cells[0].resolvedWrappers.map(({ id }) => id)).toEqual(['discretize-observations']);
  expect(jobs).toHaveLength(5 * 20);
});

test('an encoder from a flag takes the place of a sweep of encoders, and of no other', () => {
  const experiment = sarsaWith('sweep: { encoder: [rbf-grid], encoder.centers: [3, 4], lambda: [0, 1] }');
  const plan = planExperiment(withOverrides(experiment, { encoder: { id: 'bias' } }));
  expect(resolved(plan, 'encoder').map(({ id }) => id)).toEqual(['bias', 'bias']);
  expect(resolved(plan, 'lambda')).toEqual([0, 1]);
});

const drawn = (samples, searchSeed, range = '{ from: 1e-4, to: 1, scale: log }') =>
  resolved(
    planExperiment(
      sarsaWith(`sweep: { stepSize: ${range} }\ntuning: { samples: ${samples}, searchSeed: ${searchSeed} }`),
    ).search,
    'stepSize',
  );

test('a random search is uniform on a log scale', () => {
  const decades = [0, 0, 0, 0];
  for (const value of drawn(1000, 0)) decades[Math.floor(Math.log10(value)) + 4]++;
  // Four standard deviations of a binomial count.
  for (const count of decades) expect(Math.abs(count - 250)).toBeLessThan(4 * Math.sqrt(1000 * 0.25 * 0.75));
});

test('a random search is fixed by its seed, and more samples only add to it', () => {
  const property = fc.property(fc.nat(1000), fc.integer({ min: 1, max: 5 }), (seed, samples) => {
    expect(drawn(samples + 2, seed).slice(0, samples)).toEqual(drawn(samples, seed));
    expect(drawn(samples, seed + 1)).not.toEqual(drawn(samples, seed));
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
  expect(drawn(10, 0, '[0.1, 0.2]').toSorted()).toEqual([0.1, 0.2]);
});

/** Always pulls one arm; fails on the second tuning seed if that is `broken`. */
const stubborn = defineFactory(
  'agent',
  {
    id: 'stubborn',
    description: '',
    options: {
      seed: seedOption,
      arm: option.integer({ description: '' }),
      broken: option.integer({ default: -1, description: '' }),
    },
  },
  ({ arm, broken, seed }, recipe) => ({
    recipe,
    act() {
      if (arm === broken && seed === 102) throw new Error('it broke');
      return arm;
    },
    learn() {},
    startEpisode() {},
  }),
);

async function tune(tuning, options = {}, arms = [0, 1, 2]) {
  const bandit = (label, rewards) => ({
    id: 'FiniteMdp-v0',
    label,
    options: { transitions: [rewards.map((reward) => [{ probability: 1, next: 0, reward }])] },
  });
  const plan = planExperiment(
    {
      ...blankExperiment,
      envs: [bandit('a', [1, 3, 2]), bandit('b', [5, 4, 6])],
      agents: [
        { id: 'stubborn', options, sweep: { arm: arms } },
        { id: 'stubborn', label: 'fixed', options: { arm: 0 } },
      ],
      steps: 10,
      seeds: 3,
      tuning: { seeds: 2, firstSeed: 101, ...tuning },
    },
    [...catalogue, stubborn],
  );
  return { search: plan.search, final: planWinners(plan, summarize(await runPlan(plan.search))) };
}

test('tuning picks the best candidate for each environment, and reports it on other seeds', async () => {
  const { search, final } = await tune({});
  expect(search.cells).toHaveLength(6);
  expect(new Set(search.jobs.map(({ seed }) => seed))).toEqual(new Set([101, 102]));
  expect(new Set(final.jobs.map(({ seed }) => seed))).toEqual(new Set([1, 2, 3]));
  const { cells } = summarize(await runPlan(final));
  expect(cells.map(({ agent, metrics }) => [agent, metrics.total.value])).toEqual([
    ['stubborn', 30],
    ['fixed', 10],
    ['stubborn', 60],
    ['fixed', 50],
  ]);
  expect(cells[0].remarks).toContain('tuned to arm=1, which of 3 candidates had the highest total on seeds 101 to 102');
});

test('tuning can minimise', async () => {
  expect(resolved((await tune({ minimize: 'total' })).final, 'arm')).toEqual([0, 0, 1, 0]);
});

test('a candidate with a failed run cannot win', async () => {
  expect(resolved((await tune({}, { broken: 1 })).final, 'arm')).toEqual([2, 0, 2, 0]);
  await expect(tune({}, { broken: 1 }, [1])).rejects.toThrow('every candidate failed, the first because it broke');
});
