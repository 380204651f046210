import type { Recipe } from '@bayesgym/core';
import { findExperiment } from '@bayesgym/experiments';
import type { Linked } from './link.js';

export interface Preset extends Linked {
  readonly title: string;
  /** What to look for. */
  readonly story: string;
}

const dithering: Recipe = {
  id: 'q-learning',
  options: { exploration: { id: 'epsilon-greedy', options: { epsilon: 0.1 } } },
};

/** With no optimism, the width of the prior is all that makes it explore. */
const sampling = (rewardScale: number): Recipe => ({
  id: 'psrl',
  options: { rewardMean: 0, rewardScale, optimism: 0 },
});

const deepSea = { env: { id: 'DeepSea-v0' }, seed: 1, episodes: 100 };

function fromStudy(id: string): Recipe {
  const { options } = findExperiment('fu2013').agents.find((agent) => agent.id === id)!;
  return { id, options };
}

export const presets: readonly Preset[] = [
  {
    title: 'Deep Sea',
    story:
      'One path in 1,024 reaches the treasure, and each step towards it costs a little. Posterior sampling dives ' +
      'wherever it is still unsure, so its uncertainty map clears cell by cell. The other agent explores by chance alone, and stays by the left wall.',
    setup: { ...deepSea, agents: [sampling(1), dithering] },
    speed: 2,
  },
  {
    title: 'A prior too narrow',
    story:
      'The same sea, seed and algorithm, but the second agent is sure in advance that no reward is far from 0. ' +
      'It has no doubt to resolve, so it stops looking.',
    setup: { ...deepSea, agents: [sampling(1), sampling(0.0001)] },
    speed: 3,
  },
  {
    title: "The paper's study",
    story:
      'Mountain Car with the settings of Fu et al. (2013). GPPAPI tries an action when knowing its value could change ' +
      'its choice, which the VPI map shows. Sarsa(λ) takes three actions in ten at random.',
    setup: { env: { id: 'MountainCar-Fu2013' }, agents: ['gppapi', 'sarsa'].map(fromStudy), seed: 1, episodes: 100 },
    speed: 4,
  },
  {
    title: 'Planner against Sarsa',
    story:
      'The planner learns how the car moves, and drives to the states that it knows least. Once it has seen the flag, ' +
      'it plans the whole way there. Sarsa must pass each reward back through many more episodes.',
    setup: { env: { id: 'MountainCar-v0' }, agents: [{ id: 'bayes-planner' }, { id: 'sarsa' }], seed: 1, episodes: 60 },
    speed: 3,
  },
];
