import { sarsa } from '@bayesgym/agents-classical';
import { assemble, box, discrete, loadAgent, randomStream, sample, train } from '@bayesgym/core';
import {
  bias,
  compactEncoder,
  concatenate,
  defaultEncoder,
  encoderFactories,
  fourier,
  matern,
  polynomial,
  randomFourier,
  rbf,
  tileCoding,
} from '@bayesgym/encoders';
import { makeEnv } from '@bayesgym/envs';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';

const space = box({ low: [-1, 0], high: [1, 10] });
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

test('polynomial features are the monomials, lowest degree first', () => {
  expect([...polynomial({ space, degree: 3, rescale: false }).encode([2, 3])]).toEqual([
    1, 2, 3, 4, 6, 9, 8, 12, 18, 27,
  ]);
  expectClose(polynomial({ space }).encode([0.5, 2.5]), [1, 0.5, -0.5, 0.25, -0.25, 0.25], 1e-15);
  expect([...polynomial({ space: discrete(5), degree: 2 }).encode(1)]).toEqual([1, -0.5, 0.25]);
});

test('Fourier features are cos(π cᵀx)', () => {
  const encoder = fourier({ space, order: [2, 7] });
  const rng = randomStream(1);
  for (let round = 0; round < 20; round++) {
    const [x, y] = sample(space, rng);
    const wave = (_, at) => Math.cos(Math.PI * ((Math.floor(at / 8) * (x + 1)) / 2 + ((at % 8) * y) / 10));
    expectClose(encoder.encode([x, y]), Array.from({ length: 24 }, wave), 1e-13);
  }
});

test('Matérn features are the slowest products of cosines, with heights from the spectrum', () => {
  const range = [0, 1, 2, 3];
  const frequencies = range.flatMap((a) => range.flatMap((b) => range.map((c) => [a, b, c])));
  const slowest = frequencies.filter((c) => Math.hypot(...c) <= 3);
  const powers = slowest.map((c) => (1 + Math.hypot(...c) ** 2 / 9) ** -2);
  const total = powers.reduce((sum, power) => sum + power);
  const point = [0.13, 0.71, 0.4];
  const expected = slowest.map((c, wave) =>
    c.reduce(
      (value, n, i) => value * (n ? Math.SQRT2 * Math.cos(Math.PI * n * point[i]) : 1),
      Math.sqrt(powers[wave] / total),
    ),
  );
  const cube = box({ low: [0, 0, 0], high: [1, 1, 1] });
  const encoder = matern({ space: cube, size: slowest.length, cutoff: 3, decay: 2 });
  expectClose(encoder.encode(point).sort(), Float64Array.from(expected).sort(), 1e-12);
});

test('random Fourier features approach the Gaussian kernel, and follow their own seed', () => {
  const encoder = randomFourier({ space, size: 20_000, width: [0.25, 0.5] });
  const origin = encoder.encode([0, 5]);
  const products = [
    [0, 5],
    [0.5, 5],
    [0.5, 0],
  ].map((point) => dot(origin, encoder.encode(point)));
  expectClose(products, [1, Math.exp(-0.5), Math.exp(-1)], 0.03);
  const layout = (layoutSeed) => randomFourier({ space, size: 4, layoutSeed });
  expect(assemble('encoder', layout(7).recipe, encoderFactories).encode([0, 1])).toEqual(layout(7).encode([0, 1]));
  expect(layout(8).encode([0, 1])).not.toEqual(layout(7).encode([0, 1]));
});

test('Gaussians at given centres have a width per dimension, and normalise however far away', () => {
  const centers = [[0, 0], Float64Array.of(1, 4)];
  const expected = [Math.exp(-0.5 * (1 + 1)), Math.exp(-0.5 * (0 + 1))];
  expectClose(rbf({ space, centers, width: [1, 2] }).encode([1, 2]), expected, 1e-15);
  const normalised = rbf({ space, centers, width: [1, 2], normalize: true });
  const shares = expected.map((height) => height / (expected[0] + expected[1]));
  expectClose(normalised.encode([1, 2]), shares, 1e-15);
  expect([...normalised.encode([1e4, 0])]).toEqual([0, 1]);
  expectClose(rbf({ space: discrete(9), centers: [0, 8], width: 4 }).encode(8), [Math.exp(-2), 1], 1e-15);
  expect(() => rbf({ space, centers: 6 })).toThrow('use "rbf-grid"');
  expect(() => rbf({ space, centers: [[0, 0], [1]] })).toThrow('centers[1] must be a point of 2 dimensions');
});

test('a concatenation lists its parts’ features, and stays sparse', () => {
  const encoders = [tileCoding({ space }), bias({ space }), { size: 1, encode: ([, y]) => Float64Array.of(y) }];
  const joined = concatenate({ space, encoders });
  expect([...joined.encode([0.2, 3])]).toEqual(encoders.flatMap((encoder) => [...encoder.encode([0.2, 3])]));
  expect(joined.sparse.maxActive).toBe(10);
  expect(() => concatenate({ space, encoders: [] })).toThrow('at least one encoder');
  expect(() => concatenate({ space, encoders: [bias({ space: discrete(2) })] })).toThrow('made for discrete(2)');
});

test('nested concatenations come back from a recipe and from a snapshot', () => {
  const env = makeEnv('MountainCar-v0', { seed: 1 });
  const inner = [
    { id: 'rbf', options: { centers: [[0, 0]] } },
    { id: 'random-fourier', options: { layoutSeed: 3 } },
  ];
  const recipe = {
    id: 'concatenate',
    options: { encoders: ['bias', { id: 'concatenate', options: { encoders: inner } }] },
  };
  const encoder = assemble('encoder', recipe, encoderFactories, { space: env.spec.observation });
  const agent = sarsa({ spec: env.spec, encoder });
  train({ env, agent, steps: 50 });
  expect(encoder.size).toBe(258);
  expect(loadAgent(agent.snapshot(), [sarsa]).values([-0.5, 0])).toEqual(agent.values([-0.5, 0]));
});

test.each([1, 2, 4, 6, 8, 9, 17, 400])('default encoders of %d open dimensions keep to their budgets', (length) => {
  const open = box({ low: new Array(length).fill(-Infinity), high: new Array(length).fill(Infinity) });
  for (const actions of [2, 100]) {
    const [roomy, compact] = [defaultEncoder(open, actions), compactEncoder(open, actions)];
    expect(roomy.size * actions).toBeLessThanOrEqual(2 ** 21);
    expect(compact.size * actions).toBeLessThanOrEqual(2048);
    for (const encoder of [roomy, compact]) {
      expect(encoder.encode(new Array(length).fill(0.5))).not.toEqual(encoder.encode(new Array(length).fill(-20)));
    }
  }
});
