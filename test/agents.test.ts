// The agents over linear features. What every agent must do, whatever its algorithm, is in the contract.
import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { expectedSarsa, lspi, lstd, qLearning, sarsa } from '@bayesgym/agents-classical';
import { thompson, train } from '@bayesgym/core';
import { makeEnv } from '@bayesgym/envs';
import { describe, expect, test } from 'vitest';
import { agentContract, boxTask, runContract } from './support/agent-contract.js';

describe.each([gppapi, lspi, sarsa, expectedSarsa, qLearning].map((factory) => [factory.id, factory]))(
  '%s',
  (_id, factory) => {
    agentContract(factory, boxTask);

    test('with its defaults it learns Mountain Car', () => {
      const finals = Array.from({ length: 20 }, (_, seed) => {
        const env = makeEnv('MountainCar-Fu2013', { seed });
        const episodes = train({ env, agent: factory({ spec: env.spec, seed }), episodes: 60 });
        return episodes.slice(-20).reduce((sum, { steps }) => sum + steps, 0) / 20;
      });
      // The optimum is 49 steps, and a random policy needs hundreds.
      expect(finals.reduce((sum, steps) => sum + steps) / 20).toBeLessThan(85);
    });
  },
);

describe('gppapi as in its paper', () => agentContract(gppapi, boxTask, { options: fu2013Options }));

describe('lstd', () => agentContract(lstd, boxTask));

describe('gppapi with Thompson sampling', () => runContract(gppapi, boxTask, { options: { exploration: thompson() } }));
