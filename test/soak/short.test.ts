// The short form of `npm run soak`.
import { describe, expect, test } from 'vitest';
import { tasks } from './tasks.js';
import { agents, trial } from './trial.js';

const STEPS = { bamcp: 30, 'bayes-planner': 300, lstd: 500, 'model-based-vpi': 500 };

/** These start from values of 0, and take this long to get so near 1e10 that a difference of 1 shows. */
const FROM_ZERO = { sarsa: 100_000, 'expected-sarsa': 100_000, 'q-learning': 100_000, lspi: 20_000 };

const stepsFor = (id, task) => (/(plus|minus) 1e9/.test(task.name) && FROM_ZERO[id]) || STEPS[id] || 2000;

describe.each(agents.map((factory) => [factory.id, factory]))('%s', (id, factory) => {
  test('learns each awkward task, or turns it down with a reason', () => {
    const trials = tasks.map((task) => [task.name, trial(factory, task, { steps: stepsFor(id, task) })]);
    const taken = trials.filter(([, result]) => result);
    expect(taken.flatMap(([name, { faults }]) => faults.map((fault) => `${name}: ${fault}`))).toEqual([]);
    expect(taken.map(([name]) => name)).toContain('one state');
  });
});
