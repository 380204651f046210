// What holds for every agent of the catalogue, the bandits included, and for all that share a kind of option.
import { gppapi, linearThompson, rlsvi } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream, thompson } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { describe, expect, test } from 'vitest';
import { expectClose } from './support/close.js';
import { loop, oneState } from './support/tasks.js';
import { ifTaken } from './support/value-contract.js';

const agents = catalogue.filter((factory) => factory.kind === 'agent');
const named = (factories) => factories.map((factory) => [factory.id, factory]);
const withOption = (name) => agents.filter((factory) => name in factory.options);
const make = (factory, options) => factory({ ...ifTaken(factory, { simulations: 8 }), ...options });
const bandit = (arms) => ({ observation: discrete(1), action: discrete(arms), rewardRange: [0, 1] });
const pull = (action, reward) => loop({ action, reward, terminated: true });

describe.each(named(agents))('%s', (_id, factory) => {
  test('it acts without data, and neighbouring seeds choose evenly and independently', () => {
    const firsts = Array.from({ length: 400 }, (_, seed) => make(factory, { spec: bandit(4), seed }).act(0));
    const repeats = firsts.filter((action, seed) => action === firsts[seed - 1]).length;
    // Each count is binomial, with a mean of 100 and an sd of 8.7.
    for (const count of [repeats, ...[0, 1, 2, 3].map((arm) => firsts.filter((action) => action === arm).length)])
      expect(Math.abs(count - 100)).toBeLessThan(35);
  });

  test('bad input and looking leave its snapshot as it was', () => {
    const agent = make(factory, { spec: bandit(2) });
    for (let step = 0; step < 20; step++) agent.learn(pull(agent.act(0), step % 2));
    const before = agent.snapshot();
    for (const bad of [pull(0, Number.NaN), pull(-1, 1), pull(1.5, 1), { ...pull(0, 1), observation: [] }])
      expect(() => agent.learn(bad)).toThrow(RangeError);
    agent.values(0);
    agent.probabilities(0);
    agent.actor().act(0);
    expect(agent.snapshot()).toEqual(before);
    expect(() => make(factory, { spec: bandit(2), gamma: 0.9 })).toThrow('did you mean "discount"?');
  });
});

test.each(named(withOption('priorMean')))('%s reports a prior mean for each action', (_id, factory) => {
  expectClose(factory({ spec: oneState(2), priorMean: [0.3, -7] }).values(0).mean, [0.3, -7], 1e-12);
});

describe('over features', () => {
  const plane = { observation: box({ low: [-1, -1], high: [1, 1] }), action: discrete(1) };
  const coordinates = { size: 2, encode: (observation) => Float64Array.from(observation) };
  const atOnes = (reward) => ({ ...pull(0, reward), observation: [1, 1], nextObservation: [1, 1] });
  const variance = (agent, observation) => agent.values(observation).sd[0] ** 2;
  const withUnitPrior = {
    gppapi: (noiseVariance, options) => gppapi({ ...options, noiseVariance, priorVariance: 1 }),
    'linear-thompson': (noiseVariance, options) =>
      linearThompson({ ...options, noiseVariance, priorWeight: Math.max(noiseVariance, 1e-9) }),
    // Its scales are those of a value, whose prior variance is 2 here, in multiples of the reward of 1.
    rlsvi: (noiseVariance, { exploration: _, ...options }) =>
      rlsvi({ ...options, discount: 0, leastNoise: Math.sqrt(noiseVariance), priorScale: Math.SQRT2, effort: 0.01 }),
  };

  test.each(Object.entries(withUnitPrior))('the covariance of %s stays valid along one direction', (_id, made) => {
    const trained = (noiseVariance, steps) => {
      const agent = made(noiseVariance, { spec: plane, encoder: coordinates, exploration: thompson() });
      for (let step = 0; step < steps; step++) agent.learn(atOnes(1));
      agent.refit?.();
      return agent;
    };
    const agent = trained(1e-3, 1e6);
    expectClose([variance(agent, [1, 1]) / 1e-9, variance(agent, [1, -1]) / 2], [1, 1], 0.01);
    const rounded = trained(1e-12, 10_000);
    for (const observation of [
      [1, 1],
      [1, -1],
    ]) {
      expect(rounded.values(observation).sd[0]).toBeGreaterThanOrEqual(0);
      expect(rounded.act(observation)).toBe(0);
    }
  });

  const keepsMatrix = ({ id }) => !['sarsa', 'expected-sarsa', 'q-learning'].includes(id);

  test.each(named(withOption('encoder').filter(keepsMatrix)))(
    '%s refuses 50,000 features, with their size',
    (_id, factory) => {
      const encoder = { size: 50_000, encode: () => new Float64Array(50_000) };
      expect(() => factory({ spec: plane, encoder })).toThrow(/20 GB.*(fewer|sarsa)/s);
    },
  );

  test.each(named([gppapi, rlsvi]))('%s survives a duplicated feature and an untried action', (_id, factory) => {
    const agent = factory({
      spec: oneState(2),
      discount: 0.9,
      encoder: { size: 2, encode: () => Float64Array.of(1, 1) },
    });
    for (let step = 0; step < 5000; step++) agent.learn(loop({ truncated: true }));
    agent.refit();
    const { mean, sd } = agent.values(0);
    expectClose([mean[0]], [10], 0.001);
    expect([...mean, ...sd].every(Number.isFinite)).toBe(true);
  });
});

test.each(named(agents.filter(({ options }) => options.maxSamples || options.maxPoints)))(
  'the snapshot of %s stops growing at its cap',
  (_id, factory) => {
    const spec = { observation: box({ low: [0], high: [1] }), action: discrete(2) };
    const encoder = { size: 2, encode: ([x]) => Float64Array.of(1, x) };
    const agent = factory({ spec, ...ifTaken(factory, { encoder, maxSamples: 100, maxPoints: 8, states: 50 }) });
    const rng = randomStream(1);
    const sizes = Array.from({ length: 1500 }, (_, step) => {
      const [x, next] = [rng.uniform(), rng.uniform()];
      agent.learn(loop({ observation: [x], action: step % 2, reward: x, nextObservation: [next], truncated: true }));
      return step % 7 === 0 ? agent.snapshot().length : 0;
    });
    // Without a cap it would be three times as large.
    expect(Math.max(...sizes.slice(1000))).toBeLessThan(1.5 * Math.max(...sizes.slice(0, 500)));
  },
);
