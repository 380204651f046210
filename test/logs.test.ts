import { lspi, lstd, sarsa } from '@bayesgym/agents-classical';
import { assemble, discrete, loadAgent, train } from '@bayesgym/core';
import {
  estimatePolicy,
  fitLog,
  logWriter,
  readLabels,
  readLog,
  recordTransitions,
  withLabels,
} from '@bayesgym/decisions';
import { makeEnv } from '@bayesgym/envs';
import { catalogue } from '@bayesgym/experiments';
import { expect, test } from 'vitest';
import { SpillingShelf } from '../packages/decisions/dist/node/log-spill.js';
import { expectClose } from './support/close.js';

const HEADER = 'observation,action,reward,next_observation,terminated\n';

function record(env, agent, steps, format = 'csv') {
  let text = '';
  const recorder = recordTransitions(
    agent,
    logWriter({ spec: env.spec, format }, (line) => (text += line)),
  );
  train({ env, agent: recorder, steps });
  recorder.finish();
  return readLog(text, { spec: env.spec });
}

test.each([
  ['sarsa', 'MountainCar-v0', 'csv'],
  ['gppapi', 'MountainCar-v0', 'jsonl'],
  ['q-learning', 'CartPole-v1', 'csv'],
  ['expected-sarsa', 'FrozenLake-v1', 'csv'],
  ['bayesian-q', 'FrozenLake-v1', 'jsonl'],
])('recording %s on %s changes nothing, and fitting the record gives the same values', (id, task, format) => {
  const makeTask = () => makeEnv(task, { seed: 1, maxSteps: 30 });
  const env = makeTask();
  const [plain, recorded, fitted] = [1, 1, 2].map((seed) =>
    assemble('agent', { id }, catalogue, { spec: env.spec, seed }),
  );
  train({ env: makeTask(), agent: plain, steps: 200 });
  const log = record(env, recorded, 200, format);
  expect(Buffer.compare(recorded.snapshot(), plain.snapshot())).toBe(0);
  expect(fitLog(fitted, log)).toEqual({ rows: 200 });
  plain.refit?.();
  for (const { observation } of log) expectClose(fitted.values(observation).mean, plain.values(observation).mean, 1e-9);
});

test.each(catalogue.filter(({ kind }) => kind === 'agent').map(({ id }) => id))(
  '%s learns from a one-step log which action pays',
  (id) => {
    const log = readLog(`action,reward\n${'dull,0\nrich,1\n'.repeat(100)}`);
    const agent = assemble('agent', { id }, catalogue, { spec: log.spec });
    expect(fitLog(agent, log).rows).toBe(200);
    const [dull, rich] = agent.values(0).mean;
    expect(rich - dull).toBeGreaterThan(0.3);
  },
);

test('a CSV fits as its rows do in code, and the end of the file is not terminal', () => {
  const log = readLog(`${HEADER}1,0,5,0,true\n0,0,1,0,false`);
  const [fromLog, fromCode] = [0, 0].map(() => lspi({ spec: log.spec, discount: 0.9, ridge: 1e-6 }));
  expect(fitLog(fromLog, log)).toMatchObject({ rows: 2, converged: true });
  fromCode.fit([
    { observation: 1, action: 0, reward: 5, nextObservation: 0, terminated: true },
    { observation: 0, action: 0, reward: 1, nextObservation: 0, terminated: false },
  ]);
  expect(fromLog.snapshot()).toEqual(fromCode.snapshot());
  expectClose([fromLog.values(0).mean[0], fromLog.values(1).mean[0]], [10, 5], 1e-6);
});

test('traces stop where the episode column changes', () => {
  const valueOfFirst = (episode) => {
    const log = readLog(`episode,${HEADER}a,0,0,0,1,false\n${episode},1,0,1,1,true`);
    const agent = sarsa({ spec: log.spec, lambda: 1 });
    fitLog(agent, log);
    return agent.values(0).mean[0];
  };
  expect(valueOfFirst('a')).toBeGreaterThan(0);
  expect(valueOfFirst('b')).toBe(0);
});

test('rows past maxSamples count, and lstd says which rows it could not use', () => {
  const log = readLog(`action,reward\n${'0,1\n'.repeat(30)}${'0,0\n'.repeat(10)}`);
  const agent = lspi({ spec: log.spec, maxSamples: 10 });
  fitLog(agent, log);
  expectClose(agent.values(0).mean, [0.75], 1e-6);
  const open = readLog(`${HEADER}0,0,1,0,false\n0,1,1,0,false`);
  expect(fitLog(lstd({ spec: open.spec }), open).leftOut).toBe(1);
});

test('an agent that would forget rows is refused unless that is allowed, and is refitted at the end', () => {
  const log = readLog(`action,reward\n${'0,1\n'.repeat(3)}`);
  const calls = [];
  const [learn, refit] = ['learn', 'refit'].map((name) => () => calls.push(name));
  const agent = {
    spec: log.spec,
    recipe: { id: 'brief', options: { maxSamples: 2 } },
    learn,
    refit,
    startEpisode() {},
  };
  expect(() => fitLog(agent, log)).toThrow('maxSamples must be above 3');
  expect(fitLog(agent, log, { allowForgetting: true })).toEqual({ rows: 3, keptAtMost: 2 });
  expect(calls).toEqual(['learn', 'learn', 'learn', 'refit']);
});

test('a row that the agent refuses is named, and leaves the agent as it was', () => {
  const log = readLog('action,reward\n0,1\n0,2\n0,1');
  const agent = assemble('agent', { id: 'bernoulli-thompson' }, catalogue, { spec: log.spec });
  const before = agent.snapshot();
  expect(() => fitLog(agent, log)).toThrow(/line 3: .*reward/);
  expect(agent.snapshot()).toEqual(before);
  const wider = lspi({ spec: { observation: discrete(1), action: discrete(3) } });
  expect(() => fitLog(wider, readLog('action,reward\n1,1\n2,1'))).toThrow('the labels ["1", "2"]');
});

test('a snapshot carries labels, and its agent can be estimated as served or as greedy', () => {
  const log = readLog('action,reward,probability\ndull,0,0.5\nrich,1,0.5');
  const agent = assemble(
    'agent',
    { id: 'lspi', options: { exploration: { id: 'epsilon-greedy', options: { epsilon: 0.2 } } } },
    catalogue,
    { spec: log.spec },
  );
  fitLog(agent, log);
  const bytes = withLabels(agent.snapshot(), { actions: log.actionLabels });
  expect(readLabels(bytes)).toEqual({ actions: ['dull', 'rich'] });
  const loaded = loadAgent(bytes, [lspi]);
  expect(estimatePolicy(log, loaded).inversePropensity.value).toBeCloseTo(0.9, 12);
  expect(estimatePolicy(log, loaded, { greedy: true }).inversePropensity.value).toBe(1);
});

test('pages that spill to disk come back in order, as often as asked', () => {
  const shelf = new SpillingShelf(16);
  const pages = [[1, 2], [3, 4, 5], [6]].map((page) => Float64Array.from(page));
  for (const page of pages) shelf.push(page);
  expect([[...shelf], [...shelf]]).toEqual([pages, pages]);
});
