import { type AnyFactory, assemble } from '@bayesgym/core';
import { type CoalitionFormation, coalitionFormation, workshop } from '@bayesgym/multiagent';
import type { Job, Protocol } from '../protocols/protocol.js';
import { stepsOf } from './steps.js';

const ROUNDS = 200;

function setUp({ env, agent, seed }: Job, factories: readonly AnyFactory[]): CoalitionFormation {
  const problem = assemble('env', env, [workshop, ...factories]);
  return assemble('agent', agent, [coalitionFormation], { seed, problem }) as CoalitionFormation;
}

export const coalitionRounds: Protocol = {
  id: 'coalition-rounds',
  stepName: 'round',
  factories: [workshop, coalitionFormation],
  scores: ['reward per round'],
  method:
    'In each round the agents negotiate, every coalition acts, and its members see its outcome. The reward of a round ' +
    'is summed over all agents.',
  check: (job, factories) => ({ resolved: setUp(job, factories).recipe, length: { steps: stepsOf(job, ROUNDS) } }),
  run(job, factories, trace) {
    const society = setUp(job, factories);
    const rounds = stepsOf(job, ROUNDS);
    for (let round = 0; round < rounds; round++) trace.add(society.playRound().reward);
    return { scores: { 'reward per round': trace.total / rounds } };
  },
};
