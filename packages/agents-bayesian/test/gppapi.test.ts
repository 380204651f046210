import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream, sample } from '@bayesgym/core';
import { oneHot, rbfGrid } from '@bayesgym/encoders';
import fc from 'fast-check';
import { inverse, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

const space = box({ low: [0, 0], high: [1, 1] });

test('the recursion equals the batch posterior', () => {
  const settings = fc.record({
    seed: fc.nat(),
    centers: fc.constantFrom([1, 1], [3, 3], [5, 2], [25, 1]),
    actions: fc.integer({ min: 1, max: 3 }),
    discount: fc.constantFrom(0, 0.9, 1),
    priorVariance: fc.constantFrom(1, 30),
    noiseVariance: fc.constantFrom(1, 0.05),
  });
  const matchesBatch = fc.property(settings, ({ seed, centers, actions, ...options }) => {
    const rng = randomStream(seed);
    const encoder = rbfGrid({ space, centers });
    const agent = gppapi({
      spec: { observation: space, action: discrete(actions) },
      encoder,
      ...fu2013Options,
      ...options,
    });
    const phi = (observation, action) =>
      Matrix.zeros(1, actions * encoder.size).setSubMatrix(
        [[...encoder.encode(observation)]],
        0,
        action * encoder.size,
      );

    const [rows, rewards] = [[], []];
    let [observation, action] = [sample(space, rng), 0];
    for (let step = 0; step < 150; step++) {
      const [nextObservation, nextAction, reward] = [sample(space, rng), rng.integer(actions), rng.normal()];
      const [terminated, truncated] = [rng.uniform() < 0.1, rng.uniform() < 0.1];
      agent.learn({ observation, action, reward, nextObservation, nextAction, terminated, truncated });
      rows.push(
        phi(observation, action)
          .sub(phi(nextObservation, nextAction).mul(terminated ? 0 : options.discount))
          .to1DArray(),
      );
      rewards.push(reward);
      // Mostly one trajectory, but sometimes a jump or another action than was announced.
      observation = rng.uniform() < 0.8 ? nextObservation : sample(space, rng);
      action = rng.uniform() < 0.8 ? nextAction : rng.integer(actions);
    }

    const d = new Matrix(rows);
    const precision = d
      .transpose()
      .mmul(d)
      .div(options.noiseVariance)
      .add(Matrix.eye(d.columns).div(options.priorVariance));
    const covariance = inverse(precision);
    const weights = covariance.mmul(d.transpose()).mmul(Matrix.columnVector(rewards)).div(options.noiseVariance);
    const query = sample(space, rng);
    const queries = Array.from({ length: actions }, (_, each) => phi(query, each));
    const { mean, sd } = agent.values(query);
    expectClose(
      mean,
      queries.map((row) => row.dot(weights)),
      1e-8,
    );
    expectClose(
      sd,
      queries.map((row) => Math.sqrt(row.mmul(covariance).dot(row))),
      1e-8,
    );
  });
  fc.assert(matchesBatch, { seed: 1, numRuns: 40 });
});

test('VPI tries an uncertain action that greed would not', () => {
  const agent = gppapi({ spec: { observation: discrete(1), action: discrete(2) }, ...fu2013Options });
  for (let i = 0; i < 99; i++)
    agent.learn({ observation: 0, action: 0, reward: 0.1, nextObservation: 0, terminated: true });
  // N(0.099, 0.1²) scores 0.107, and N(0, 1) scores 0.351.
  expect([agent.act(0), agent.actor().act(0)]).toEqual([1, 0]);
});

test('what it cannot do is refused when it is made', () => {
  const spec = { observation: discrete(50_000), action: discrete(1) };
  expect(() => gppapi({ spec })).toThrow(/20 GB.*sarsa/);
  expect(() => gppapi({ spec: { observation: space, action: space }, ...fu2013Options })).toThrow(
    'gppapi: needs discrete actions',
  );
  expect(() => gppapi({ spec, encoder: oneHot({ space: discrete(3) }) })).toThrow('made for discrete(3)');
});
