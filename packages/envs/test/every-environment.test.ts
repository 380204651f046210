import { batchEnv, randomStream, sample } from '@bayesgym/core';
import { envFactories, makeEnv, wrapEnv, wrappers } from '@bayesgym/envs';
import { expect, test } from 'vitest';

const OPTIONS = {
  'GridWorld-v0': { map: 'S.F/.#./X.G', slip: 0.2 },
  'FiniteMdp-v0': {
    transitions: [
      [
        [
          [0.5, 0, 1, false],
          [0.5, 0, 2, true],
        ],
      ],
    ],
  },
};
const WRAPPER_OPTIONS = { 'add-noise': { observationSd: 0.1, rewardSd: 1 }, 'transform-reward': { scale: -2, max: 9 } };
const recipes = wrappers
  .filter(({ id }) => id !== 'belief-filter')
  .map(({ id }) => ({ id, options: WRAPPER_OPTIONS[id] }));

const plain = envFactories.map(({ id }) => [id, (seed) => makeEnv(id, { ...OPTIONS[id], seed })]);
const wrapped = [...recipes.map((recipe) => [recipe]), recipes.slice(0, -1).toReversed()].map((stack) => [
  stack.map(({ id }) => id).join(', '),
  (seed) => wrapEnv(makeEnv('Pendulum-v1', { seed }), stack),
]);
for (const id of ['belief-filter', 'history']) {
  wrapped.push([`${id} on Tiger`, (seed) => wrapEnv(makeEnv('Tiger-v0', { seed, maxSteps: 50 }), [id])]);
}

/** Random actions, from wherever the environment is. */
function play(env, steps) {
  const rng = randomStream(steps);
  return Array.from({ length: steps }, () => {
    const result = env.step(sample(env.spec.action, rng));
    if (result.terminated || result.truncated) env.reset();
    return result;
  });
}

function started(env, steps = 0) {
  env.reset();
  play(env, steps);
  return env;
}

test.each([...plain, ...wrapped])('%s resumes and clones exactly, and a fork leaves it alone', (_name, make) => {
  const env = started(make(1), 137);
  const [restored, clone] = [make(2), env.clone()];
  restored.restore(env.snapshot());
  const forked = play(started(env.fork('evaluation')), 50);
  const expected = play(started(make(1), 137), 250);
  for (const copy of [clone, restored, env]) expect(play(copy, 250)).toEqual(expected);
  expect(play(started(restored.fork('evaluation')), 50)).toEqual(forked);
});

test.each([...plain, ...wrapped])('%s keeps to its spec', (_name, make) => {
  const env = started(make(1));
  const { observation: space, rewardRange: [least, most] = [-Infinity, Infinity], rewardValues } = env.spec;
  const contains = (point) =>
    space.kind === 'box'
      ? point.every((value, i) => value >= space.low[i] && value <= space.high[i])
      : Number.isInteger(point) && point >= 0 && point < space.n;
  const keeps = ({ observation, reward }) =>
    contains(observation) && reward >= least && reward <= most && (rewardValues?.includes(reward) ?? true);
  expect(play(env, 3000).find((result) => !keeps(result))).toBeUndefined();
});

test('a wrapper refuses the snapshot of other settings, inside or out, and stays as it was', () => {
  const make = (scale, layoutSeed) =>
    wrapEnv(makeEnv('DeepSea-v0', { layoutSeed }), [{ id: 'transform-reward', options: { scale } }]);
  const env = started(make(2, 0), 3);
  const before = env.snapshot();
  expect(() => env.restore(make(3, 0).snapshot())).toThrow('scale is 3');
  expect(() => env.restore(make(2, 1).snapshot())).toThrow('layoutSeed is 1');
  expect(env.snapshot()).toEqual(before);
});

test.each(plain)('a batch of %s resumes exactly', (_name, make) => {
  const run = (batch, steps) => {
    const rng = randomStream(steps);
    const actions = () => [0, 1, 2].map(() => sample(batch.spec.action, rng)).map((action) => action[0] ?? action);
    return Array.from({ length: steps }, () => batch.resetEnded(batch.step(actions())));
  };
  const [batch, restored] = [1, 2].map((seed) => batchEnv(make(seed), { size: 3 }));
  batch.reset();
  run(batch, 37);
  restored.restore(batch.snapshot());
  expect(run(restored, 40)).toEqual(run(batch, 40));
});
