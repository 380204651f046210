import { lspi } from '@bayesgym/agents-classical';
import { box, discrete, randomStream } from '@bayesgym/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

/** Every state and action has three equally likely outcomes, each listed once. */
function randomMdp(rng, states, actions) {
  const transitions = Array.from({ length: states * actions * 3 }, (_, i) => ({
    observation: Math.floor(i / (3 * actions)),
    action: Math.floor(i / 3) % actions,
    reward: rng.normal(),
    nextObservation: rng.integer(states),
    terminated: rng.uniform() < 0.1,
  }));
  return { spec: { observation: discrete(states), action: discrete(actions) }, transitions };
}

function valueIteration({ spec, transitions }, discount) {
  const zeros = () => Array.from({ length: spec.observation.n }, () => new Array(spec.action.n).fill(0));
  let values = zeros();
  for (let sweep = 0; sweep < 300; sweep++) {
    const next = zeros();
    for (const { observation, action, reward, nextObservation, terminated } of transitions) {
      next[observation][action] += (reward + (terminated ? 0 : discount * Math.max(...values[nextObservation]))) / 3;
    }
    values = next;
  }
  return values;
}

test('on one-hot features a batch fit finds the optimal values', () => {
  const findsOptimum = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 3 }),
    (seed, states, actions) => {
      const mdp = randomMdp(randomStream(seed), states, actions);
      const agent = lspi({ spec: mdp.spec, discount: 0.9, ridge: 1e-6 });
      expect(agent.fit(mdp.transitions)).toMatchObject({ converged: true, outcome: 'converged' });
      for (const [state, values] of valueIteration(mdp, 0.9).entries())
        expectClose(agent.values(state).mean, values, 1e-8);
    },
  );
  fc.assert(findsOptimum, { seed: 1, numRuns: 50 });
});

test.each([2, 5000])('a duplicated feature and an untried action still give the value, from %i samples', (count) => {
  const options = { spec: oneState(2), discount: 0.9, encoder: { size: 2, encode: () => Float64Array.of(1, 1) } };
  const transitions = new Array(count).fill(loop({ truncated: true }));
  const [batch, online] = [lspi(options), lspi(options)];
  batch.fit(transitions);
  for (const transition of transitions) online.learn(transition);
  for (const agent of [batch, online]) expectClose(agent.values(0).mean, [10, 0], 1e-4);
});

test('a fit that reaches its cap says so', () => {
  const mdp = randomMdp(randomStream(1), 9, 3);
  const agent = lspi({ spec: mdp.spec, maxIterations: 1 });
  expect(agent.fit(mdp.transitions)).toEqual({ converged: false, outcome: 'iteration-cap', iterations: 1 });
  expect(agent.lastFit().converged).toBe(false);
});

test('a fit that cycles says so', () => {
  // One feature, 1 in state 0 and 2 in state 1; action 1 has no data and is worth 0. Following action 0 gives
  // w = 1 / (1 − 0.9 · 2) < 0, which makes action 1 greedy; following action 1 gives w = 1, which makes action 0 greedy.
  const encoder = { size: 1, encode: (state) => Float64Array.of(state + 1) };
  const agent = lspi({ spec: { observation: discrete(2), action: discrete(2) }, encoder, discount: 0.9 });
  expect(agent.fit([loop({ nextObservation: 1 })])).toEqual({ converged: false, outcome: 'cycle', iterations: 2 });
});

test('a batch is fitted whole, and a bad row in it changes nothing', () => {
  const agent = lspi({ spec: oneState(), maxSamples: 10 });
  const ending = (reward) => loop({ reward, terminated: true });
  agent.fit(Array.from({ length: 101 }, (_, reward) => ending(reward)));
  expectClose(agent.values(0).mean, [50], 1e-9);
  const before = agent.snapshot();
  expect(() => agent.fit([ending(1), ending(Number.NaN)])).toThrow('reward');
  expect(agent.snapshot()).toEqual(before);
  expect(() => lspi({ spec: oneState() }).fit([])).toThrow('no transitions');
});

test('online it keeps only the latest maxSamples, so its snapshot stops growing', () => {
  const agent = lspi({ spec: oneState(), maxSamples: 10 });
  const sizes = Array.from({ length: 37 }, (_, reward) => {
    agent.learn(loop({ reward, terminated: true }));
    return agent.snapshot().length;
  });
  expect(sizes[36]).toBe(sizes[9]);
  expectClose(agent.values(0).mean, [(27 + 36) / 2], 1e-6);
});

test('online, a next value that no rewards could add up to is backed up as the bound', () => {
  const spec = { observation: discrete(2), action: discrete(1) };
  const encoder = { size: 1, encode: (state) => Float64Array.of(state + 1) };
  const valueOfFirst = (options) => {
    const agent = lspi({ spec, encoder, discount: 0.9, ridge: 1e-9, ...options });
    agent.learn(loop({ reward: -1, nextObservation: 1, truncated: true }));
    return agent.values(0).mean[0];
  };
  // w = −1 + 0.9 · 2w has the positive solution 1.25, though every reward is negative. Under the bound of 0, w = −1 + 0.9 · 0.
  expect(valueOfFirst({ boundValues: false })).toBeCloseTo(1.25, 6);
  expect(valueOfFirst({ refitIterations: 2 })).toBeCloseTo(-1, 6);
});

test('a large batch, which starts from a part of itself, still finds the optimal values', () => {
  const mdp = randomMdp(randomStream(1), 9, 3);
  const agent = lspi({ spec: mdp.spec, discount: 0.9 });
  expect(agent.fit(new Array(2500).fill(mdp.transitions).flat()).converged).toBe(true);
  for (const [state, values] of valueIteration(mdp, 0.9).entries()) expectClose(agent.values(state).mean, values, 1e-8);
});

test('features that are too many to keep give the same fit as kept ones', () => {
  const rng = randomStream(1);
  const transitions = Array.from({ length: 80_000 }, () => {
    const [x, action] = [rng.uniform(), rng.integer(3)];
    const next = Math.min(Math.max(x + 0.05 * (action - 1) + rng.normal(0, 0.02), 0), 0.999);
    const nextMask = next < 0.2 ? [1, 1, 0] : undefined;
    return { observation: [x], action, reward: Math.sin(9 * x), nextObservation: [next], terminated: false, nextMask };
  });
  // Two of 200 hats are ever active, but an encoder that declares 50 would need more memory than a fit allows itself.
  const [kept, unkept] = [2, 50].map((maxActive) => {
    const encode = ([x], indices, values) => {
      const left = Math.floor(199 * x);
      [indices[0], indices[1], values[0], values[1]] = [left, left + 1, left + 1 - 199 * x, 199 * x - left];
      return 2;
    };
    const encoder = { size: 200, sparse: { maxActive, encode }, encode() {} };
    const agent = lspi({
      spec: { observation: box({ low: [0], high: [1] }), action: discrete(3) },
      encoder,
      discount: 0.9,
    });
    return { report: agent.fit(transitions), values: [0.1, 0.5, 0.9].flatMap((x) => [...agent.values([x]).mean]) };
  });
  expect(kept.report.iterations).toBeGreaterThan(3);
  expect(unkept.report).toEqual(kept.report);
  expectClose(unkept.values, kept.values, 1e-9);
});
