import { bayesPlanner } from '@bayesgym/agents-bayesian';
import { box, defineEnv, discrete, loadAgent, randomStream, train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../test/support/close.js';
import { loop, playByHand } from '../../../test/support/tasks.js';

const line = (actions = 1) => ({ observation: box({ low: [0], high: [1] }), action: discrete(actions) });
const stay = (fields = {}) => loop({ observation: [0.5], nextObservation: [0.5], ...fields });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function taught(options, steps, transitionAt) {
  const agent = bayesPlanner({ states: 200, ...options });
  for (let step = 0; step < steps; step++) agent.learn(transitionAt(step));
  return agent;
}

describe('values', () => {
  test.each([
    [{ truncated: true }, 10],
    [{ terminated: true }, 1],
  ])('a state that pays 1 at discount 0.9, %o, is worth %d', (flags, value) => {
    expectClose(taught({ spec: line(), discount: 0.9 }, 30, () => stay(flags)).values([0.5]).mean, [value], 1e-3);
  });

  test('a masked action is neither chosen nor backed up', () => {
    const mask = [true, false];
    const lessons = [
      { observation: [1], nextObservation: [1], action: 1, reward: 100, terminated: true },
      { observation: [1], nextObservation: [1], action: 0, reward: 1, terminated: true },
      ...[0, 1].map((action) => ({ observation: [0], nextObservation: [0.9], action, reward: 0, nextMask: mask })),
      { observation: [0.9], nextObservation: [1], action: 0, reward: 1, terminated: true },
    ];
    const agent = taught({ spec: line(2), discount: 0.9 }, 200, (step) => loop(lessons[step % 5]));
    expectClose(agent.values([0]).mean, [0.9, 0.9], 0.05);
    expect([...agent.probabilities([1])]).toEqual([0, 1]);
    expect([...agent.probabilities([1], { mask })]).toEqual([1, 0]);
  });

  test('with a noisy reward, the sd shrinks as a standard error does, and covers the truth', () => {
    const [few, many] = [100, 1600].map((steps) => {
      const rng = randomStream(steps);
      const options = { spec: line(), optimism: 0 };
      const agent = taught(options, steps, () => stay({ reward: rng.normal(3, 2), terminated: true }));
      const { mean, sd } = agent.values([0.5]);
      expect(Math.abs(mean[0] - 3)).toBeLessThan(3 * sd[0]);
      return sd[0] / (2 / Math.sqrt(steps));
    });
    expectClose([few, many], [1, 1], 0.4);
  });

  test('refit takes in the steps that are waiting', () => {
    const agent = taught({ spec: line(), discount: 0 }, 3, () => stay({ reward: 7 }));
    expect(agent.values([0.5]).mean[0]).toBe(0);
    agent.refit();
    expectClose(agent.values([0.5]).mean, [7], 1e-9);
  });

  test('the sd is larger where the agent has not been', () => {
    const agent = taught({ spec: line() }, 60, (step) => {
      const x = (step % 20) / 100;
      return loop({ observation: [x], nextObservation: [x - 0.01], reward: -1, terminated: x === 0 });
    });
    expect(agent.values([0.6]).sd[0]).toBeGreaterThan(2 * agent.values([0.05]).sd[0]);
  });
});

describe('it is indifferent to how a task is written down', async () => {
  const env = makeEnv('MountainCar-v0', { seed: 1 });
  const log = await playByHand(env, bayesPlanner({ spec: env.spec, seed: 1, states: 1000 }), 3);
  const probes = log.slice(-80).filter((_, step) => step % 8 === 0);

  function valuesUnder({ see = (x) => [...x], order = [0, 1, 2], scale = 1 }) {
    const corners = [env.spec.observation.low, env.spec.observation.high].map(see);
    const [low, high] = [Math.min, Math.max].map((pick) => corners[0].map((x, axis) => pick(x, corners[1][axis])));
    const spec = { observation: box({ low, high }), action: discrete(3), rewardRange: [-scale, -scale] };
    const agent = taught({ spec, states: 1000 }, log.length, (step) => {
      const { observation, action, reward, nextObservation } = log[step];
      const changed = { observation: see(observation), nextObservation: see(nextObservation) };
      return { ...log[step], ...changed, action: order[action], reward: scale * reward };
    });
    return probes.flatMap(({ observation }) =>
      order.map((action) => agent.values(see(observation)).mean[action] / scale),
    );
  }
  const plain = valuesUnder({});

  // Rounding can move a state into another cell, and the order of actions decides which state founds a cell.
  test.each([
    ['units', { see: ([x, v]) => [x / 1024, v * 2 ** 30] }, 1e-9],
    ['offsets', { see: ([x, v]) => [x + 1000, v - 5] }, 0.02],
    ['signs', { see: ([x, v]) => [-x, v] }, 0.02],
    ['the order of coordinates', { see: ([x, v]) => [v, x] }, 0.02],
    ['the order of actions', { order: [2, 0, 1] }, 0.02],
    ['tiny rewards', { scale: 2 ** -30 }, 1e-9],
    ['huge rewards', { scale: 2 ** 30 }, 1e-9],
  ])('%s', (_name, change, tolerance) => {
    expect(log.at(-1).terminated).toBe(true);
    expect(mean(valuesUnder(change).map((value, at) => Math.abs(value / plain[at] - 1)))).toBeLessThan(tolerance);
  });
});

describe('learning', () => {
  const lastReturns = (env, episodes, last, states) =>
    mean(
      train({ env, agent: bayesPlanner({ spec: env.spec, seed: 1, states }), episodes })
        .slice(-last)
        .map((each) => each.return),
    );

  test.each([
    ['MountainCar-v0', 6, -110, 3000],
    ['Pendulum-v1', 5, -260, 1000],
    ['MountainCarContinuous-v0', 4, 90, 1000],
  ])('%s, by episode %i, earns %d', (id, episodes, least, states) => {
    expect(lastReturns(makeEnv(id, { seed: 1 }), episodes, 2, states)).toBeGreaterThan(least);
  });

  test('on an unbounded noisy line, it finds a prize that one action yields at one place', () => {
    const env = defineEnv({
      name: 'orchard',
      seed: 1,
      maxSteps: 60,
      observation: box({ low: [-Infinity], high: [Infinity] }),
      action: discrete(3),
      initial: () => {},
      transition(state, action, rng, out) {
        out[0] = Math.max(-10, Math.min(10, state[0] + rng.normal([-1, 1, 0][action], 0.1)));
      },
      reward: ([x], action) => (action < 2 ? 0 : Math.abs(x - 6) < 1.5 ? 1 : -0.1),
    });
    // Five steps there leave 55 to pick in.
    expect(lastReturns(env, 10, 3, 400)).toBeGreaterThan(48);
  });
});

test('a box of actions gets actions within it, one value, and no chances, and resumes bit for bit', async () => {
  const env = makeEnv('Pendulum-v1', { seed: 1, maxSteps: 35 });
  const agent = bayesPlanner({ spec: env.spec, states: 100 });
  const log = await playByHand(env, agent, 1);
  expect(log.every(({ action }) => Math.abs(action[0]) <= 2)).toBe(true);
  expect(agent.values([1, 0, 0]).mean).toHaveLength(1);
  expect(() => agent.probabilities([1, 0, 0])).toThrow('a box of actions');
  const twin = { env: env.clone(), agent: loadAgent(agent.snapshot(), [bayesPlanner]) };
  expect(train({ ...twin, episodes: 1 })).toEqual(train({ env, agent, episodes: 1 }));
  expect(Buffer.compare(twin.agent.snapshot(), agent.snapshot())).toBe(0);
});

test('its snapshot stops growing, and it keeps the one sample that differs', () => {
  const agent = bayesPlanner({ spec: line(), states: 20, maxSamples: 100, discount: 0 });
  agent.learn(loop({ observation: [0], nextObservation: [0], reward: 5 }));
  let largest = 0;
  for (let step = 0; step < 3000; step++) {
    agent.learn(stay());
    if (step % 33 === 0) largest = Math.max(largest, agent.snapshot().length);
  }
  // At most 100 kept and 100 waiting, at 44 bytes each.
  expect(largest).toBeLessThan(200 * 44 + 2000);
  expectClose(agent.values([0]).mean, [5], 0.1);
});

test.each([
  ['rewards all zero', { reward: () => 0 }],
  ['one action', { action: discrete(1) }],
  ['episodes of one step', { isTerminal: () => true }],
  ['a state that never moves', { transition: () => {} }],
  ['a state that runs away', { transition: ([x], _action, _rng, out) => out.fill(2 * x + 1) }],
  ['discount 1', {}, { discount: 1 }],
])('%s gives finite values', (_name, changes, options) => {
  const env = defineEnv({
    name: 'awkward',
    maxSteps: 40,
    observation: box({ low: [0, 0, 0], high: [1, 1, 0] }),
    action: discrete(2),
    initial: () => {},
    transition: ([x], action, _rng, out) => out.fill(x + action - 0.4, 0, 2),
    reward: ([x]) => Math.cos(x),
    ...changes,
  });
  const agent = bayesPlanner({ spec: env.spec, states: 50, ...options });
  train({ env, agent, steps: 45 });
  for (const x of [0, 1e9]) {
    const { mean, sd } = agent.values([x, x, 0]);
    expect([...mean, ...sd].every(Number.isFinite)).toBe(true);
  }
});

test('a space too large, or a number too large, is refused', () => {
  const cube = (size) => box({ low: Array(size).fill(0), high: Array(size).fill(1) });
  const make = (spec) => () => bayesPlanner({ spec: { ...line(), ...spec } });
  expect(make({ observation: cube(13) })).toThrow(
    /at most 12 numbers in an observation, but this task has 13; use "gppapi"/,
  );
  expect(make({ action: discrete(31) })).toThrow(/at most 30 actions.*gppapi/);
  expect(make({ action: cube(4) })).toThrow(/at most 3 numbers in an action.*gppapi/);
  const agent = make({})();
  const before = agent.snapshot();
  expect(() => agent.learn(stay({ reward: 1e200 }))).toThrow('at most 1e+100');
  expect(Buffer.compare(agent.snapshot(), before)).toBe(0);
});

// On these seeds the first steps of one action, or the first trials in the model, lead through a puddle.
test.for([103, 108, 109, 112])('a bad start in Puddle World does not stop it exploring: seed %i', (seed) => {
  const env = makeEnv('PuddleWorld-v0', { seed });
  expect(train({ env, agent: bayesPlanner({ spec: env.spec, seed }), episodes: 1 })[0].terminated).toBe(true);
});
