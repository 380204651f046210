import { bernoulliThompson, betaBernoulli, dirichlet, normalGamma } from '@bayesgym/agents-bayesian';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

function fed(posterior, observations) {
  for (const observation of observations) posterior.update(observation);
  return posterior;
}

function bandit(rewards, options = {}) {
  const agent = bernoulliThompson({ spec: oneState(2), ...options });
  for (const reward of rewards) agent.learn(loop({ reward }));
  return agent;
}

function expectBetas(agent, ...betas) {
  const { mean, sd } = agent.values(0);
  expectClose(
    mean,
    betas.map(([a, b]) => a / (a + b)),
    1e-15,
  );
  expectClose(
    sd,
    betas.map(([a, b]) => Math.sqrt((a * b) / (a + b + 1)) / (a + b)),
    1e-15,
  );
}

test('Beta(101, 1) decayed by half is Beta(51, 1), and an unplayed action stays at its prior', () => {
  const successes = new Array(100).fill(1);
  const [posterior, agent] = [fed(betaBernoulli(), successes), bandit(successes)];
  posterior.forget(0.5);
  agent.forget(0.5);
  expect(posterior.parameters()).toEqual({ alpha: 51, beta: 1 });
  expectBetas(agent, [51, 1], [1, 1]);
});

test('Beta(4, 2) and Beta(2, 3) merge into Beta(5, 4)', () => {
  const [posterior, agent] = [fed(betaBernoulli(), [1, 1, 1, 0]), bandit([1, 1, 1, 0])];
  posterior.merge(fed(betaBernoulli(), [1, 0, 0]));
  agent.merge(bandit([1, 0, 0]));
  expect(posterior.parameters()).toEqual({ alpha: 5, beta: 4 });
  expectBetas(agent, [5, 4], [1, 1]);
  agent.merge(bandit([1, 0, 0, 1]), { since: bandit([1, 0, 0]) });
  expectBetas(agent, [6, 4], [1, 1]);
});

test('a new action takes the prior given, or else the shared one', () => {
  const agent = bandit([1, 1, 0], { priorBeta: 9 });
  expect([agent.addAction(), agent.addAction({ priorAlpha: 3, priorBeta: 7 })]).toEqual([2, 3]);
  expect(() => agent.addAction({ priorAlpha: -1 })).toThrow('priorAlpha');
  agent.learn(loop({ action: 3 }));
  expectBetas(agent, [3, 10], [1, 9], [1, 9], [4, 7]);
});

test('normal-gamma and Dirichlet posteriors merge and forget', () => {
  const gaussian = fed(normalGamma(), [1, 1, 2]);
  gaussian.merge(fed(normalGamma(), [2, 3, 3]));
  gaussian.forget(0.5);
  expectClose(Object.values(gaussian.parameters()), [1.5, 4, 2.5, 3.5], 1e-14);
  const chances = fed(dirichlet({ outcomes: 2, alpha: 1 }), [0, 0, 0]);
  chances.merge(fed(dirichlet({ outcomes: 2, alpha: 1 }), [0, 1]));
  chances.forget(0.5);
  expect([...chances.parameters().alpha]).toEqual([3, 1.5]);
  expect(() => chances.merge(dirichlet({ outcomes: 3 }))).toThrow('same kind and size');
  expect(() => gaussian.merge(betaBernoulli())).toThrow('same kind and size');
});
