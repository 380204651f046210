import { gppapi } from '@bayesgym/agents-bayesian';
import { defineExploration, type Offers, randomStream, thompson } from '@bayesgym/core';
import { inverse, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

/** An agent, and a way to draw from its model. */
function withDraws(options) {
  let model: Offers;
  const spy = defineExploration({
    id: 'spy',
    description: '',
    options: {},
    needs: 'draws',
    policy(_options, given) {
      model = given;
      return () => {};
    },
  });
  const agent = gppapi({ ...options, exploration: spy() });
  const rng = randomStream(1);
  return { agent, draw: (count) => new Matrix(Array.from({ length: count }, () => [...model.draws(0, rng)])) };
}

test('draws have the mean and covariance of the batch posterior, before and after learning', () => {
  const priorMean = [1, -2, 0];
  const { agent, draw } = withDraws({
    spec: oneState(3),
    method: 'recursive',
    discount: 0.9,
    priorMean,
    priorVariance: 2,
    noiseVariance: 0.5,
  });
  expectClose(draw(20_000).variance('column'), [2, 2, 2], 0.05);
  agent.learn(loop({ action: 0, reward: 1, nextAction: 1 }));
  agent.learn(loop({ action: 1, reward: 3, nextAction: 2 }));
  const rows = new Matrix([
    [1, -0.9, 0],
    [0, 1, -0.9],
  ]);
  const covariance = inverse(Matrix.eye(3).div(2).add(rows.transpose().mmul(rows).div(0.5)));
  const pull = rows
    .transpose()
    .mmul(Matrix.columnVector([1, 3]))
    .div(0.5)
    .add(Matrix.columnVector(priorMean).div(2));
  const mean = covariance.mmul(pull).to1DArray();
  expectClose(agent.values(0).mean, mean, 1e-12);
  const drawn = draw(20_000);
  expectClose(drawn.mean('column'), mean, 0.03);
  drawn.center('column');
  expectClose(drawn.transpose().mmul(drawn).div(20_000).to1DArray(), covariance.to1DArray(), 0.03);
});

test('what actions share is drawn once for all of them', () => {
  const { agent, draw } = withDraws({ spec: oneState(2), sharing: 0.75, priorVariance: 4, noiseVariance: 4 });
  agent.learn(loop({ reward: 0, terminated: true }));
  // The prior [4 3; 3 4], less [4 3]ᵀ[4 3] / (4 + 4).
  const drawn = draw(20_000);
  expectClose(drawn.transpose().mmul(drawn).div(20_000).to1DArray(), [2, 1.5, 1.5, 2.875], 0.07);
});

test('values that the data have tied together are drawn together', () => {
  const { agent, draw } = withDraws({ spec: oneState(3), method: 'recursive', discount: 1, noiseVariance: 1e-30 });
  for (let i = 0; i < 100; i++) agent.learn(loop({ action: i % 2, reward: 0, nextAction: (i % 2) + 1 }));
  const drawn = draw(2000);
  expectClose(drawn.getColumn(0), drawn.getColumn(2), 1e-3);
  expectClose(drawn.variance('column'), [1 / 3, 1 / 3, 1 / 3], 0.04);
});

test('Thompson sampling reports its chances as estimates', () => {
  const chances = gppapi({
    spec: oneState(2),
    priorMean: [1, 0],
    priorVariance: 1,
    exploration: thompson(),
  }).probabilities(0);
  expectClose(chances, [0.76, 0.24], 0.02);
  expect(chances.estimated).toBe(true);
});
