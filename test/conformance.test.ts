import { checkAgent, checkEncoder, checkEnv } from '@bayesgym/core';
import { bias, fourier } from '@bayesgym/encoders';
import { makeEnv, wrapEnv, wrappers } from '@bayesgym/envs';
import { catalogue } from '@bayesgym/experiments';
import { expect, test } from 'vitest';

const CHECKS = { env: (subject) => checkEnv(subject, { steps: 3000 }), encoder: checkEncoder, agent: checkAgent };

/** Options that have no default, or whose default is too slow for a test. */
const OPTIONS = {
  'GridWorld-v0': () => ({ map: 'S.X/.#./F.G', slip: 0.2 }),
  'FiniteMdp-v0': () => ({ transitions: [[[{ probability: 1, next: 0, reward: 2, rewardSd: 1 }], []]] }),
  'bayes-planner': () => ({ states: 50 }),
  bamcp: () => ({ simulations: 10 }),
  concatenate: ({ space }) => ({ encoders: [bias({ space }), fourier({ space })] }),
  rbf: ({ space }) => ({ centers: [[...space.low], [...space.high]], width: 1 }),
};

test.each(catalogue.filter(({ kind }) => kind in CHECKS).map((factory) => [factory.kind, factory.id, factory]))(
  'the %s %s keeps every rule',
  (kind, id, factory) => {
    const subject = OPTIONS[id] ? (options) => factory({ ...options, ...OPTIONS[id](options) }) : factory;
    expect(CHECKS[kind](subject)).toEqual([]);
  },
);

test('Taxi keeps every rule with its mask on', () => {
  expect(checkEnv(({ seed }) => makeEnv('Taxi-v3', { seed, masked: true }))).toEqual([]);
});

const wrapped = wrappers.map(({ id }) => [id === 'belief-filter' ? 'Tiger-v0' : 'Pendulum-v1', id]);

test.each([...wrapped, ['Tiger-v0', 'history']])('%s under the wrapper %s keeps every rule', (env, id) => {
  expect(checkEnv(({ seed }) => wrapEnv(makeEnv(env, { seed }), [id]), { steps: 2000 })).toEqual([]);
});
