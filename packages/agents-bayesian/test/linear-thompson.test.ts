import { linearThompson, probabilityMatching } from '@bayesgym/agents-bayesian';
import { box, discrete, loadAgent, randomStream } from '@bayesgym/core';
import { inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { finiteTask, runContract } from '../../../test/support/agent-contract.js';
import { expectClose } from '../../../test/support/close.js';
import { oneState } from '../../../test/support/tasks.js';

const spec = { observation: box({ low: [-1, -1], high: [1, 1] }), action: discrete(3) };
const pull = (observation, action, reward) => ({
  observation,
  action,
  reward,
  nextObservation: observation,
  terminated: true,
});
const PROBE = [0.3, -0.7];

function pulls(seed, count, offset = 0) {
  const rng = randomStream(seed);
  return Array.from({ length: count }, () => {
    const [x, y, action] = [rng.uniform(-1, 1), rng.uniform(-1, 1), rng.integer(3)];
    return pull([x, y], action, offset + action * x - y + rng.normal(0, 0.5));
  });
}

function taught(log, options = {}) {
  const agent = linearThompson({ spec, ...options });
  for (const transition of log) agent.learn(transition);
  return agent;
}

function expectSameValues(first, second, tolerance = 1e-9) {
  for (const part of ['mean', 'sd']) expectClose(first.values(PROBE)[part], second.values(PROBE)[part], tolerance);
}

describe('the contract', () => runContract(linearThompson, finiteTask));

test('it is ridge regression for each action', () => {
  const log = pulls(1, 60);
  const { mean, sd } = taught(log, { priorMean: 2, noiseVariance: 0.25, priorWeight: 0.5 }).values(PROBE);
  for (const action of [0, 1, 2]) {
    const own = log.filter((row) => row.action === action);
    const design = new Matrix(own.map(({ observation }) => [1, ...observation]));
    const at = Matrix.rowVector([1, ...PROBE]);
    const solved = at.mmul(
      inverse(
        design
          .transpose()
          .mmul(design)
          .add(Matrix.eye(3, 3, 0.5)),
      ),
    );
    const targets = Matrix.columnVector(own.map(({ reward }) => reward - 2));
    expect(mean[action]).toBeCloseTo(2 + solved.mmul(design.transpose()).mmul(targets).get(0, 0), 10);
    expect(sd[action]).toBeCloseTo(Math.sqrt(0.25 * solved.dot(at)), 10);
  }
});

test('by default it finds the noise, and ignores the order, unit and offset of the rewards', () => {
  const log = pulls(2, 3000);
  const agent = taught(log);
  expectClose(agent.values(PROBE).sd, taught(log, { noiseVariance: 0.25 }).values(PROBE).sd, 0.001);
  expectSameValues(taught(log.toReversed()), agent);
  const few = log.slice(0, 20);
  for (const change of [(reward) => reward * 1e-9, (reward) => reward * 1e9, (reward) => reward + 1e9]) {
    const changed = taught(few.map((row) => ({ ...row, reward: change(row.reward) })));
    expectClose(changed.probabilities(PROBE), taught(few).probabilities(PROBE), 1e-4);
  }
});

test('unscaled features too large to learn from are refused, with the remedy', () => {
  const open = { low: [-Infinity], high: [Infinity] };
  const over = (bounds) => linearThompson({ spec: { ...spec, observation: box(bounds) } });
  expect(() => over(open).act([1e9])).toThrow('workingRange');
  expect(() => over(open).learn(pull([1e9], 0, 1))).toThrow('workingRange');
  expect(over({ ...open, workingRange: { low: [0], high: [2e9] } }).act([1e9])).toBeLessThan(3);
});

test('merged replicas equal one agent that saw everything, with a shared past counted once', () => {
  const [past, here, there] = [pulls(3, 40), pulls(4, 40, 5), pulls(5, 40, -5)];
  const apart = taught(here);
  apart.merge(taught(there));
  expectSameValues(apart, taught([...here, ...there]));
  const forked = taught([...past, ...here]);
  forked.merge(taught([...past, ...there]).snapshot(), { since: taught(past).snapshot() });
  for (const row of past) forked.learn(row);
  expectSameValues(forked, taught([...past, ...here, ...there, ...past]));
});

test('a replica that does not fit is refused, and changes nothing', () => {
  const agent = taught(pulls(1, 9));
  const before = agent.snapshot();
  expect(() => agent.merge(linearThompson({ spec: oneState(3) }))).toThrow('spec.observation.kind');
  expect(() => agent.merge(linearThompson({ spec: { ...spec, action: discrete(4) } }))).toThrow('it has 4 actions');
  expect(() => agent.merge(taught([]), { since: before })).toThrow('did not grow from');
  expect(() => agent.forget(2)).toThrow('keep must be from 0 to 1');
  expect(() => agent.addAction({ priorMean: 1 })).toThrow('for every action');
  expect(agent.snapshot()).toEqual(before);
});

test('half of data seen twice is the data seen once, and none is the prior', () => {
  const log = pulls(6, 30);
  const agent = taught([...log, ...log]);
  agent.forget(0.5);
  expectSameValues(agent, taught(log));
  agent.forget(0);
  expectSameValues(agent, taught([]));
});

test('a new action leaves the others untouched, is tried, and survives a snapshot', () => {
  const agent = taught(pulls(7, 3000));
  const before = agent.values(PROBE);
  expect(agent.addAction()).toBe(3);
  const copy = loadAgent(agent.snapshot(), [linearThompson]);
  for (const part of ['mean', 'sd']) expect(copy.values(PROBE)[part].slice(0, 3)).toEqual(before[part]);
  expect(agent.spec.action).toEqual(discrete(4));
  expect(agent.probabilities(PROBE)[3]).toBeGreaterThan(0.3);
});

describe('probability matching', () => {
  function chances(means, sds, mask = undefined) {
    const out = new Float64Array(means.length);
    const marginals = () => ({ mean: Float64Array.from(means), sd: (action) => sds[action] });
    probabilityMatching().bind({ marginals }, means.length)(0, mask, 0, undefined, out);
    return out;
  }

  test('N(1, 1) beats N(0, 1) with the chance Φ(1 / √2), and a certain 1 does with Φ(1)', () => {
    expectClose(chances([1, 0], [1, 1]), [0.76025, 0.23975], 0.002);
    expectClose(chances([1, 0], [0, 1]), [0.84134, 0.15866], 0.002);
    expectClose(chances([1, 1, 0], [0, 0, 0]), [0.5, 0.5, 0], 0);
    expectClose(chances([1, 100, 0], [1, 1e6, 1], [1, 0, 1]), [0.76025, 0, 0.23975], 0.002);
    expectClose(chances([5], [2]), [1], 1e-15);
  });

  test('it agrees with counted draws, however the sds differ', () => {
    const rng = randomStream(1);
    for (let trial = 0; trial < 12; trial++) {
      const sds = Array.from({ length: 2 + trial }, () => 10 ** rng.uniform(-(trial % 4) * 2, 0));
      const means = sds.map((sd) => rng.normal(0, sd));
      const counted = new Float64Array(sds.length);
      for (let draw = 0; draw < 50_000; draw++) {
        const drawn = means.map((mean, action) => rng.normal(mean, sds[action]));
        counted[drawn.indexOf(Math.max(...drawn))] += 1 / 50_000;
      }
      expectClose(chances(means, sds), counted, 0.01);
      expect(chances(means, sds).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    }
  });
});
