import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { box, discrete, loadAgent, randomStream, sample, train } from '@bayesgym/core';
import { matern, polynomial } from '@bayesgym/encoders';
import { makeEnv, transformReward } from '@bayesgym/envs';
import { inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, oneState } from '../../../test/support/tasks.js';

const square = box({ low: [0, 0], high: [1, 1] });

describe('from A to B, which pays 1, or to C, which pays 0', () => {
  function learned(options, isShuffled = false) {
    const rng = randomStream(1);
    const steps = Array.from({ length: 4000 }, () => 1 + rng.integer(2)).flatMap((state) => [
      loop({ reward: 0, nextObservation: state }),
      loop({ observation: state, reward: 2 - state, terminated: true }),
    ]);
    const agent = gppapi({ spec: { observation: discrete(3), action: discrete(1) }, discount: 1, ...options });
    while (steps.length > 0) agent.learn(steps.splice(isShuffled ? rng.integer(steps.length) : 0, 1)[0]);
    return [0, 1, 2].map((state) => agent.values(state).mean[0]);
  }

  test('the paper’s model is biased', () => expectClose(learned(fu2013Options), [0.5, 0.75, 0.25], 0.03));
  test('the default is not', () => expectClose(learned({}), [0.5, 1, 0], 0.03));
  test('nor in any order', () => expectClose(learned({}, true), [0.5, 1, 0], 0.03));
  test('nor once it has to drop samples', () => expectClose(learned({ maxSamples: 2000 }), [0.5, 1, 0], 0.04));
});

test.each([0, 0.9])('with sharing %d, means and sds are those of LSTD under the greedy policy', (sharing) => {
  const [rng, discount, priorVariance, noiseVariance] = [randomStream(2), 0.7, 3, 0.5];
  const encoder = polynomial({ space: square, degree: 1 });
  const spec = { observation: square, action: discrete(2) };
  const agent = gppapi({ spec, encoder, discount, priorVariance, noiseVariance, sharing, lambda: 0, replays: 10_000 });
  const steps = Array.from({ length: 60 }, (_, step) => ({
    observation: sample(square, rng),
    action: step % 2,
    reward: rng.normal(),
    nextObservation: sample(square, rng),
    terminated: step % 7 === 6,
  }));
  for (const step of steps) agent.learn(step);

  const phi = (x, action) => Matrix.zeros(1, 6).setSubMatrix([[...encoder.encode(x)]], 0, 3 * action);
  const stack = (row) => new Matrix(steps.map((step) => row(step).to1DArray()));
  const here = stack((step) => phi(step.observation, step.action));
  const ahead = stack(({ nextObservation: x, terminated }) =>
    phi(x, agent.actor().act(x)).mul(terminated ? 0 : discount),
  );
  const prior = new Matrix([
    [1, sharing],
    [sharing, 1],
  ]).kroneckerProduct(Matrix.eye(3));
  const gram = here
    .transpose()
    .mmul(here)
    .add(inverse(prior).mul(noiseVariance / priorVariance));
  const solve = inverse(Matrix.sub(gram, here.transpose().mmul(ahead)));
  const weights = solve.mmul(here.transpose()).mmul(Matrix.columnVector(steps.map((step) => step.reward)));
  const covariance = solve.mmul(gram).mmul(solve.transpose()).mul(noiseVariance);
  const queries = [0, 1].map((action) => phi([0.2, 0.9], action));
  const { mean, sd } = agent.values([0.2, 0.9]);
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

test('on one-step problems it is the conjugate posterior, in any order, and stores next to nothing', () => {
  const rewards = Array.from({ length: 3000 }, (_, i) => Math.sin(i) + 2);
  const total = rewards.reduce((sum, reward) => sum + reward);
  for (const ordered of [rewards, [...rewards].sort()]) {
    const agent = gppapi({ spec: oneState(2), priorVariance: 2, noiseVariance: 4, maxSamples: 100 });
    for (const reward of ordered) agent.learn(loop({ reward, terminated: true }));
    expectClose(agent.values(0).mean, [total / 3002, 0], 1e-10);
    expectClose(agent.values(0).sd, [Math.sqrt(4 / 3002), Math.SQRT2], 1e-10);
  }
});

test('refit settles values that a few steps have left far behind', () => {
  const agent = gppapi({ spec: oneState(), discount: 0.9, priorVariance: 1e6, noiseVariance: 1, replays: 1 });
  for (let step = 0; step < 3; step++) agent.learn(loop());
  expect(agent.values(0).mean[0]).toBeLessThan(5);
  agent.refit();
  expectClose(agent.values(0).mean, [10], 1e-3);
});

test('VPI tries every action, though rewards are large and their range is not declared', () => {
  const agent = gppapi({ spec: oneState(5), seed: 1 });
  for (let step = 0; step < 50; step++) {
    const action = agent.act(0);
    agent.learn(loop({ action, reward: 1000 + 100 * action, terminated: true }));
  }
  expectClose(agent.values(0).mean, [1000, 1100, 1200, 1300, 1400], 15);
});

test.each(['PuddleWorld-v0', 'FrozenLake-v1', 'Pendulum-v1'])('on %s the scale of rewards changes no choice', (id) => {
  const [plain, ...scaled] = [1, 2 ** -30, 2 ** 30].map((scale) => {
    const env = transformReward(makeEnv(id, { seed: 1, maxSteps: 50 }), { scale });
    const episodes = train({ env, agent: gppapi({ spec: env.spec, seed: 1, replays: 20 }), steps: 500 });
    return episodes.map((episode) => [episode.steps, episode.return / scale]);
  });
  for (const episodes of scaled) expect(episodes).toEqual(plain);
});

test('a full store keeps rare places, stops growing, and resumes bit for bit', () => {
  const agent = gppapi({ spec: { observation: discrete(3), action: discrete(1) }, discount: 0.5, maxSamples: 200 });
  const feed = (learner, steps) => {
    for (let step = 0; step < steps; step++)
      learner.learn(loop({ observation: step % 2, nextObservation: 1 - (step % 2) }));
  };
  agent.learn(loop({ observation: 2, reward: 7 }));
  feed(agent, 5000);
  expectClose(agent.values(2).mean, [7 + 0.5 * 2], 0.1);
  expect(agent.snapshot().length).toBeLessThan(200 * 8 * 8 + 3000);
  const copy = loadAgent(agent.snapshot(), [gppapi]);
  expect(copy.values(2)).toEqual(agent.values(2));
  for (const each of [agent, copy]) feed(each, 333);
  expect(Buffer.compare(copy.snapshot(), agent.snapshot())).toBe(0);
});

test.each([0, 1e-9, 1e9])('rewards of %d without end or discount give finite values', (reward) => {
  const agent = gppapi({
    spec: { observation: square, action: discrete(2) },
    encoder: matern({ space: square, size: 6 }),
    discount: 1,
  });
  for (let step = 0; step < 2000; step++) {
    agent.learn(loop({ observation: [5, 5], action: agent.act([5, 5]), reward, nextObservation: [5, 5] }));
  }
  const { mean, sd } = agent.values([0, 0]);
  expect([...mean, ...sd].every(Number.isFinite)).toBe(true);
});

describe('a box of actions', () => {
  const spec = { observation: box({ low: [0], high: [1] }), action: box({ low: [-2, 10], high: [2, 20] }) };

  test('it finds a best action inside the box and one at its edge, from actions that it did not choose', () => {
    const agent = gppapi({ spec, encoder: polynomial({ space: spec.observation, degree: 2 }) });
    const rng = randomStream(1);
    for (let step = 0; step < 500; step++) {
      const [observation, action] = [sample(spec.observation, rng), sample(spec.action, rng)];
      const reward = action[1] / 10 - (action[0] - observation[0]) ** 2;
      agent.learn({ observation, action, reward, nextObservation: observation, terminated: true });
    }
    expectClose(agent.actor().act([0.7]), [0.7, 20], 0.01);
    expectClose(agent.values([0.7]).mean, [2], 0.01);
    expect(() => agent.probabilities([0.7])).toThrow('no list of chances');
  });

  test('an unbounded one is refused, as is a prior mean for each action', () => {
    const open = box({ low: [-Infinity], high: [0] });
    expect(() => gppapi({ spec: { ...spec, action: open } })).toThrow('gppapi actions: dimension 0 is unbounded');
    expect(() => gppapi({ spec, priorMean: [1, 2] })).toThrow('one number for a box of actions');
  });

  test('looking changes nothing, and a snapshot resumes bit for bit', () => {
    const env = makeEnv('Pendulum-v1', { seed: 1 });
    const agent = gppapi({
      spec: env.spec,
      encoder: matern({ space: env.spec.observation, size: 10 }),
      maxSamples: 300,
    });
    train({ env, agent, steps: 400 });
    const copy = { env: env.clone(), agent: loadAgent(agent.snapshot(), [gppapi]) };
    expect(agent.values([1, 0, 0]).sd[0]).toBeGreaterThan(0);
    expect(train({ env, agent, steps: 400 })).toEqual(train({ ...copy, steps: 400 }));
    expect(Buffer.compare(copy.agent.snapshot(), agent.snapshot())).toBe(0);
  });
});

test.each([
  ['MountainCarContinuous-v0', 8, 85],
  ['Pendulum-v1', 15, -400],
  ['CliffWalking-v1', 30, -15],
])('untuned, it learns %s within %d episodes', (id, episodes, least) => {
  const env = makeEnv(id, { seed: 1 });
  const last = train({ env, agent: gppapi({ spec: env.spec, seed: 1 }), episodes }).slice(-4);
  expect(last.reduce((sum, episode) => sum + episode.return, 0) / 4).toBeGreaterThan(least);
});

test.each([true, false])('rewards that only at first lie close together lose nothing (terminal: %s)', (terminated) => {
  const spec = { observation: discrete(1), action: discrete(1) };
  const step = (reward) => ({ observation: 0, action: 0, reward, nextObservation: 0, terminated });
  const agent = gppapi({ spec, discount: 0.5 });
  const rewards = Array.from({ length: 600 }, (_, at) => (at < 300 ? 5 + (at % 2) * 1e-6 : 1));
  for (const [at, reward] of rewards.entries()) {
    agent.learn(step(reward));
    if (at % 50 === 0) agent.restore(agent.snapshot());
    if (at === 299) expect(agent.values(0).mean[0]).toBeCloseTo(terminated ? 5 : 10, 4);
  }
  agent.refit();
  expect(agent.values(0).mean[0]).toBeCloseTo(terminated ? 3 : 6, 2);
});
