import { defineFactory, envOptions, option } from '@bayesgym/core';
import { defineHiddenEnv } from './define-hidden-env.js';

const LISTEN = 2;
const [EATEN, LISTENING, TREASURE] = [-100, -1, 10];

/**
 * A tiger waits behind one of two doors, and treasure behind the other. After Kaelbling, Littman and Cassandra (1998).
 *
 * Observes the side on which the tiger is heard: 0 left, 1 right. Actions: 0 open left, 1 open right, 2 listen.
 * Listening costs 1. The tiger's door costs 100 and the other pays 10; the tiger is then placed afresh. Only listening
 * tells anything: every other observation is a fair coin. It never ends.
 */
export const tiger = defineFactory(
  'env',
  {
    id: 'Tiger-v0',
    description: 'Listen for a hidden tiger, then open the other door.',
    options: {
      accuracy: option.number({ min: 0, max: 1, default: 0.85, description: 'The chance of hearing the true side.' }),
      ...envOptions(),
    },
  },
  ({ accuracy, ...rest }, { id }) =>
    defineHiddenEnv({
      ...rest,
      name: id,
      states: 2,
      actions: 3,
      observations: 2,
      start: [0.5, 0.5],
      rewardValues: [EATEN, LISTENING, TREASURE],
      outcomes: (side, action) =>
        action === LISTEN
          ? [{ probability: 1, next: side, reward: LISTENING }]
          : [0, 1].map((next) => ({ probability: 0.5, next, reward: action === side ? EATEN : TREASURE })),
      observationChances: (side, action) =>
        action === LISTEN ? [0, 1].map((heard) => (heard === side ? accuracy : 1 - accuracy)) : [0.5, 0.5],
    }),
);
