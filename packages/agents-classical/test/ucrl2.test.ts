import { ucrl2 } from '@bayesgym/agents-classical';
import { discrete, randomStream, train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { Experience } from '@bayesgym/planning';
import { describe, expect, test } from 'vitest';
import { tasks } from '../../../test/soak/tasks.js';
import { trial } from '../../../test/soak/trial.js';
import { agentContract, finiteTask } from '../../../test/support/agent-contract.js';
import { ConfidenceSet } from '../src/optimism/confidence-set.js';

describe('ucrl2', () => agentContract(ucrl2, finiteTask, { longRun: 1000 }));

test('an optimistic backup is the best of all rows within the L1 bound', () => {
  const rng = randomStream(1);
  const spec = { observation: discrete(3), action: discrete(1), rewardRange: [0, 1] };
  for (let trial = 0; trial < 10; trial++) {
    const experience = new Experience('test', spec);
    const nexts = [0, 1, 2, ...Array.from({ length: 17 }, () => rng.integer(3))];
    for (const nextObservation of nexts)
      experience.record({ observation: 0, action: 0, reward: 0.25, nextObservation });
    const plausible = new ConfidenceSet(experience, 0.05, 0.1);
    plausible.refresh();
    const values = Float64Array.of(0, rng.uniform(), rng.uniform(), rng.uniform());
    const radius = 0.1 * Math.sqrt((14 * 3 * Math.log((2 * 20) / 0.05)) / 20);
    const seen = [0, 1, 2].map((state) => nexts.filter((next) => next === state).length / 20);
    let best = 0;
    for (let i = 0; i <= 200; i++) {
      for (let j = 0; i + j <= 200; j++) {
        const row = [i / 200, j / 200, 1 - (i + j) / 200];
        if (row.reduce((sum, chance, state) => sum + Math.abs(chance - seen[state]), 0) > radius) continue;
        best = Math.max(best, row[0] * values[1] + row[1] * values[2] + row[2] * values[3]);
      }
    }
    const reward = 0.25 + 0.1 * Math.sqrt((7 * Math.log((2 * 3 * 20) / 0.05)) / 40);
    expect(Math.abs(plausible.backup(1, values, plausible.meanOf(values)) - reward - best)).toBeLessThan(0.005);
  }
});

test("it learns RiverSwim in 10,000 steps, which the paper's bounds are too wide for", () => {
  const total = (options) => {
    const env = makeEnv('RiverSwim-v0', { seed: 1 });
    return train({ env, agent: ucrl2({ spec: env.spec, ...options }), steps: 10_000 })[0].return;
  };
  expect(total({})).toBeGreaterThan(3500);
  expect(total({ confidenceScale: 1 })).toBeLessThan(500);
});

test('with no declared range, the small reward at the start of RiverSwim does not hide the large one', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const env = makeEnv('RiverSwim-v0', { seed });
    const agent = ucrl2({ spec: { observation: env.spec.observation, action: env.spec.action }, seed });
    expect(train({ env, agent, steps: 10_000 })[0].return).toBeGreaterThan(3500);
  }
});

test('on episodes of one step, a large offset of the rewards changes nothing', () => {
  const task = tasks.find(({ name }) => name === 'episodes of one step, plus 1e9');
  for (let seed = 1; seed <= 20; seed++) expect(trial(ucrl2, task, { steps: 2000, seed }).faults).toEqual([]);
});
