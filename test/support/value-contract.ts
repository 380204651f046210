import { discrete, epsilonGreedy, greedy } from '@bayesgym/core';
import { expect, test } from 'vitest';
import { expectClose } from './close.js';
import { loop, oneState } from './tasks.js';

/** Those of the options that the factory declares. */
export const ifTaken = (factory, options) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in factory.options));

/** The first of two actions has all the chance, but for what an estimate leaves to the other. */
function expectCertain(chances, slack) {
  if (chances.estimated) expectClose(chances, [1, 0], slack);
  else expect([...chances]).toEqual([1, 0]);
}

/** The values that an agent must learn on tasks small enough to solve by hand. */
export function valueContract(factory, { options = {}, longRun = 100_000, estimateSlack = 0.001 } = {}) {
  const make = (given) => factory({ ...options, ...given });

  test.each([
    [{ truncated: true }, 10],
    [{ terminated: true }, 1],
    [{ terminated: true, truncated: true }, 1],
  ])('one state that pays 1, discount 0.9, %o: the value is %d', (flags, value) => {
    const agent = make({ spec: oneState(), discount: 0.9 });
    for (let step = 0; step < longRun; step++) agent.learn(loop({ action: agent.act(0), ...flags }));
    expect(Math.abs(agent.values(0).mean[0] - value)).toBeLessThan(0.1);
  });

  test('it learns from actions that it did not choose', () => {
    const agent = make({ spec: oneState(2) });
    for (let step = 0; step < 2000; step++)
      agent.learn(loop({ action: step % 2, reward: 3 * (step % 2) - 1, terminated: true }));
    expectClose(agent.values(0).mean, [-1, 2], 0.01);
  });

  test('a masked action is neither chosen nor backed up, however good it looks', () => {
    const agent = make({
      spec: { observation: discrete(2), action: discrete(2), deterministic: true },
      discount: 0.9,
    });
    const mask = [true, false];
    for (let i = 0; i < 50; i++) agent.learn(loop({ observation: 1, action: 1, reward: 100, terminated: true }));
    for (let i = 0; i < 3000; i++) {
      agent.learn(loop({ reward: 0, nextObservation: 1, nextMask: mask }));
      agent.learn(loop({ observation: 1, action: agent.act(1, { mask }), terminated: true }));
    }
    expectClose([agent.values(0).mean[0]], [0.9], 0.01);
    expect([...agent.probabilities(1, { mask })]).toEqual([1, 0]);
    expect(agent.actor().act(1, { mask })).toBe(0);
    expect(() => agent.act(1, { mask: [0, 0] })).toThrow('allows no action');
  });

  test('ties are broken evenly, and in the same order for the same seed', () => {
    const choices = (options) => {
      const agent = make({ spec: oneState(4), ...options });
      return Array.from({ length: 10_000 }, () => agent.act(0));
    };
    for (const options of [{ seed: 5, ...ifTaken(factory, { exploration: greedy() }) }, { seed: 6 }]) {
      const made = choices(options);
      for (const action of [0, 1, 2, 3])
        expect(Math.abs(made.filter((a) => a === action).length - 2500)).toBeLessThan(200);
      expect(choices(options)).toEqual(made);
      expect(choices({ ...options, seed: 7 })).not.toEqual(made);
    }
  });

  test('misspelt options are refused with a suggestion, and zeros are honoured', () => {
    const spec = oneState(2);
    for (const name of ['discont', 'gamma'])
      expect(() => make({ spec, [name]: 0.9 })).toThrow('did you mean "discount"?');
    const agent = make({
      spec,
      discount: 0,
      seed: 0,
      ...ifTaken(factory, { exploration: epsilonGreedy({ epsilon: 0 }) }),
    });
    for (let step = 0; step < 3000; step++) {
      agent.learn(loop());
      // A linear agent values an untried action at 0; a tabular one has a prior of its own for it.
      if (!('encoder' in factory.options)) agent.learn(loop({ action: 1, reward: 0 }));
    }
    expectClose(agent.values(0).mean, [1, 0], 0.01);
    expectCertain(agent.probabilities(0), estimateSlack);
  });
}
