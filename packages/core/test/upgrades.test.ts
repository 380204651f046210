import { defineAgent, greedy, loadAgent, option, ValueLearner } from '@bayesgym/core';
import { expect, test } from 'vitest';
import { loop, oneState } from '../../../test/support/tasks.js';

/** An agent that adds up its rewards, as released with these options and this name for the sum. */
const release = (options, field, upgrades = []) =>
  defineAgent({
    id: 'adder',
    description: 'Adds up its rewards.',
    options,
    upgrades,
    learner({ spec, gain = 1 }, rng) {
      const sum = new Float64Array(1);
      const model = {
        means: () => sum,
        update: ({ reward }) => sum.fill(sum[0] + gain * reward),
        save: () => ({ [field]: sum }),
        load: (saved) => sum.set(saved.numbers(field, 1)),
      };
      return new ValueLearner({ spec, model, exploration: greedy(), rng });
    },
  });

const first = release({}, 'sum');
const third = release({ gain: option.number({ default: 10, description: 'Multiplies rewards.' }) }, 'total', [
  ({ options, state }) => ({ options: { ...options, gain: 1 }, state }),
  ({ options, state }) => ({
    options,
    state: { ...state, learner: { ...state.learner, model: { total: state.learner.model.sum } } },
  }),
]);

test('an agent that gained an option and renamed a field opens an old snapshot, and behaves as it did then', () => {
  const spec = oneState();
  const old = first({ spec });
  old.learn(loop());
  const restored = third({ spec, gain: 1 });
  restored.restore(old.snapshot());
  for (const agent of [restored, loadAgent(old.snapshot(), [third]), loadAgent(restored.snapshot(), [third])]) {
    agent.learn(loop());
    expect(agent.values(0).mean[0]).toBe(2);
  }
  expect(() => third({ spec }).restore(old.snapshot())).toThrow('gain is 1 in the snapshot but 10');
  expect(() => old.restore(restored.snapshot())).toThrow('revision 2 of "adder" is newer than revision 0');
});
