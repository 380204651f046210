import { gppapi } from '@bayesgym/agents-bayesian';
import { box, discrete, randomStream, sample } from '@bayesgym/core';
import { polynomial } from '@bayesgym/encoders';
import { describe, expect, test } from 'vitest';

const Z_90 = 1.6449;
const NOISE_SD = 0.5;
const DISCOUNT = 0.9;

function expectCoverage(problems, covered) {
  const hits = Array.from({ length: problems }, (_, seed) => covered(randomStream(seed + 1))).flat();
  const share = hits.filter(Boolean).length / hits.length;
  expect(share).toBeGreaterThan(0.85);
  expect(share).toBeLessThan(0.95);
}

const covers = ({ mean, sd }, truths) => truths.map((truth, a) => Math.abs(mean[a] - truth) <= Z_90 * sd[a]);

/** Draws the optimal values from N(0, 1), and gives each step the mean reward that makes them so. */
function onDrawnTask(options, { successors, actions, steps }, rng) {
  const states = 5;
  const table = (entry) => Array.from({ length: states }, () => Array.from({ length: actions }, entry));
  const values = table(() => rng.normal());
  const next = table(() => Array.from({ length: successors }, () => rng.integer(states)));
  const spec = { observation: discrete(states), action: discrete(actions), deterministic: false };
  const agent = gppapi({ spec, discount: DISCOUNT, ...options });
  const best = (state) => Math.max(...values[state]);
  for (let step = 0, observation = 0; step < steps; step++) {
    const action = rng.integer(actions);
    const ways = next[observation][action];
    const nextObservation = ways[rng.integer(successors)];
    // With the noise given, it is all of a step's error. Otherwise the draw of the next state adds to it.
    const ahead = options.noiseVariance
      ? best(nextObservation)
      : ways.reduce((sum, way) => sum + best(way), 0) / successors;
    const reward = rng.normal(values[observation][action] - DISCOUNT * ahead, NOISE_SD);
    const truncated = step % 10 === 9;
    agent.learn({ observation, action, reward, nextObservation, terminated: false, truncated });
    observation = truncated ? rng.integer(states) : nextObservation;
  }
  return values.flatMap((truths, state) => covers(agent.values(state), truths));
}

describe.each([
  ['given', { priorVariance: 1, noiseVariance: NOISE_SD ** 2 }],
  ['learned', {}],
])('with the scales %s, 90%% intervals cover the truth', (_name, options) => {
  test.each([
    ['deterministic transitions', { successors: 1, actions: 2, steps: 300 }],
    ['random transitions', { successors: 3, actions: 2, steps: 300 }],
    ['random transitions and few data', { successors: 3, actions: 1, steps: 40 }],
  ])('under %s', (_kind, task) => expectCoverage(200, (rng) => onDrawnTask(options, task, rng)));

  test('on one-step problems', () => {
    const space = box({ low: [0, 0], high: [1, 1] });
    const encoder = polynomial({ space, degree: 1 });
    expectCoverage(300, (rng) => {
      const weights = [0, 1].map(() => [0, 1, 2].map(() => rng.normal()));
      const truths = (x) => weights.map((w) => encoder.encode(x).reduce((sum, feature, i) => sum + feature * w[i], 0));
      const agent = gppapi({ spec: { observation: space, action: discrete(2) }, encoder, ...options });
      for (let step = 0; step < 60; step++) {
        const [observation, action] = [sample(space, rng), rng.integer(2)];
        const reward = rng.normal(truths(observation)[action], NOISE_SD);
        agent.learn({ observation, action, reward, nextObservation: observation, terminated: true });
      }
      const query = sample(space, rng);
      return covers(agent.values(query), truths(query));
    });
  });
});
