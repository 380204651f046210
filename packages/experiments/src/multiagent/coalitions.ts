import { type AnyFactory, assemble } from '@bayesgym/core';
import { type CoalitionFormation, coalitionFormation, coalitionLearners, workshop } from '@bayesgym/multiagent';
import type { Experiment } from '../experiment.js';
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

export const coalitions: Experiment = {
  id: 'coalitions',
  title: "Forming coalitions while learning each other's types",
  protocol: coalitionRounds.id,
  envs: [{ id: workshop.id }],
  agents: Object.entries({ ...coalitionLearners, 'no-learning': { beliefs: 'prior' } }).map(([label, options]) => ({
    id: coalitionFormation.id,
    label,
    options,
  })),
  steps: ROUNDS,
  seeds: 200,
  firstSeed: 1,
  measure: 'return',
  notes: [
    "The method is Chalkiadakis and Boutilier's Bayesian coalition formation (2004). Workshop is this project's own " +
      'domain, so these figures replicate nothing. Its best structure earns 112.2 a round.',
    '"nm" agents are non-myopic: they value what a team\'s outcome would teach them. "m" agents are myopic. "fn" is full ' +
      'negotiation, until the structure is in the Bayesian core or 500 proposals are made; "osp" is one proposal a ' +
      'round. "no-learning" negotiates fully and keeps its prior.',
  ],
};
