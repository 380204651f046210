import { gppapi, psrl } from '@bayesgym/agents-bayesian';
import { defineFactory, NeedsDiscrete, option, seedOption, train } from '@bayesgym/core';
import { rbfGrid } from '@bayesgym/encoders';
import { discretizeObservations, mountainCar } from '@bayesgym/envs';
import { blankExperiment, catalogue, parseExperiment, planExperiment, runPlan } from '@bayesgym/experiments';
import { expect, test } from 'vitest';

const cellsOf = async (text) => (await runPlan(planExperiment(parseExperiment(text)))).cells;

test.each([
  ['FrozenLake-v1', 'episodes: 25', 10, 'episodes', [0, 10, 20, 25]],
  ['Chain-v0', 'steps: 300', 100, 'steps', [0, 100, 200, 300]],
  ['{ id: CartPole-v1, wrappers: [{ id: transform-reward, scale: 2 }] }', 'steps: 150', 70, 'steps', [0, 70, 140, 150]],
])('evaluating on %s leaves training as it was', async (env, length, every, unit, at) => {
  const text = `envs: [${env}]\nagents: [sarsa, psrl, lspi]\nseeds: 2\n${length}\n`;
  const [plain, evaluated] = [
    await cellsOf(text),
    await cellsOf(`${text}evaluation: { every: ${every}, episodes: 2 }`),
  ];
  const training = (cells) => cells.map(({ runs }) => runs.map((run) => [run.steps, run.return, run.trace]));
  expect(training(evaluated)).toEqual(training(plain));
  for (const { runs } of evaluated) expect(runs[1].evaluations).toMatchObject({ unit, at: Float64Array.from(at) });
});

test('a trial is greedy, and is cut off where a policy circles', async () => {
  const [{ runs }] = await cellsOf(`
    envs: [CliffWalking-v1]
    agents: [{ id: q-learning, lambda: 0, stepSize: 1, stepDecay: 0, exploration: { id: epsilon-greedy, epsilon: 0.3 } }]
    episodes: 400
    seeds: 1
    evaluation: { every: 400, episodes: 3, steps: 20 }`);
  const [{ evaluations, scores, return: returns }] = runs;
  // The shortest way round the cliff is 1 up, 11 along and 1 down.
  expect([...evaluations.steps]).toEqual([20, 13]);
  expect(scores['greedy return']).toBe(-13);
  expect(Math.min(...returns.slice(-50))).toBeLessThan(-100);
});

test('the first seed maps what its trained agent makes of each point, through any wrapper', async () => {
  const cells = await cellsOf(
    'envs: MountainCar-v0\nagents: [gppapi: { encoder: { id: rbf-grid, centers: 3 } }, psrl]\nepisodes: 2\nseeds: 2',
  );
  const [column, row] = [12, 17];
  const point = [-1.2 + (1.8 * (column + 0.5)) / 32, -0.07 + (0.14 * (row + 0.5)) / 32];
  const [plane, grid] = [mountainCar({ seed: 1 }), discretizeObservations(mountainCar({ seed: 1 }))];
  const encoder = rbfGrid({ space: plane.spec.observation, centers: 3 });
  const expected = [
    { env: plane, agent: gppapi({ spec: plane.spec, encoder, seed: 1 }), seen: point },
    { env: grid, agent: psrl({ spec: grid.spec, seed: 1 }), seen: (column >> 1) * 16 + (row >> 1) },
  ];
  for (const [at, { env, agent, seen }] of expected.entries()) {
    train({ env, agent, episodes: 2 });
    const { mean, sd } = agent.values(seen);
    const [{ maps }, second] = cells[at].runs;
    const best = maps.action[row * 32 + column];
    expect(mean[best]).toBe(Math.max(...mean));
    expect(maps.value[row * 32 + column]).toBeCloseTo(mean[best], 6);
    expect(maps.sd[row * 32 + column]).toBeCloseTo(sd[best], 6);
    expect(second.maps).toBeUndefined();
  }
});

test('a wrapper is added for the type of a refusal, not for its words', () => {
  const planWith = (error) => {
    const options = {
      seed: seedOption,
      spec: option.custom({ type: 'spec', description: '', read: (_o, _n, spec) => spec }),
    };
    const picky = defineFactory('agent', { id: 'picky', description: '', options }, ({ spec }) => {
      if (spec.action.kind === 'box') throw error;
      return {};
    });
    const experiment = { ...blankExperiment, envs: [{ id: 'Pendulum-v1' }], agents: [{ id: 'picky' }] };
    return planExperiment(experiment, [...catalogue, picky]);
  };
  expect(planWith(new NeedsDiscrete('action', 'no')).cells[0].resolvedWrappers).toMatchObject([
    { id: 'discretize-actions' },
  ]);
  expect(() => planWith(new Error('needs discrete actions'))).toThrow('needs discrete actions');
});
