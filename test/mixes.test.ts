// Every environment × agent × encoder × rule of the catalogue, chosen by name.
import { assemble, dimensions, train } from '@bayesgym/core';
import { wrapEnv } from '@bayesgym/envs';
import { catalogue } from '@bayesgym/experiments';
import { expect, test } from 'vitest';

const ofKind = (kind) => catalogue.filter((factory) => factory.kind === kind);
const isReady = ({ options }) => Object.values(options).every(({ required }) => !required);

/** Few features, so that thousands of agents are quick to make, and whatever has no default. */
const smallOptions = (space) => ({
  'rbf-grid': { centers: 2 },
  'tile-coding': { tilings: 2, tiles: 2, hashSize: 16 },
  'state-aggregation': { bins: 2 },
  fourier: { order: 1 },
  matern: { size: 4 },
  'random-fourier': { size: 4 },
  rbf: { centers: [new Array(dimensions(space)).fill(0)] },
  concatenate: { encoders: ['bias', 'polynomial'] },
});

/** What the message must suggest for each reason that the mix is illegal. */
function objections(spec, agent, encoder, rule) {
  const { observation, action, rewardRange } = spec;
  const isBandit = observation.n === 1 && rewardRange?.[0] >= 0 && rewardRange[1] <= 1;
  if (agent.id === 'bayes-planner') return [];
  return [
    observation.kind === 'box' && !agent.options.encoder && agent.id !== 'gp-sarsa' && 'discretize-?observations',
    action.kind === 'box' && agent.id !== 'gppapi' && 'discretize-?actions',
    encoder?.only && encoder.only !== observation.kind && 'use "tile-coding"',
    rule && !agent.options.exploration.offers.includes(rule.needs) && 'use .*"epsilon-greedy"',
    agent.id === 'bernoulli-thompson' && !isBandit && 'use "bayesian-q"|from 0 to 1',
  ].filter(Boolean);
}

/** An agent that has the option gets each part in turn, after its own default. */
const choices = (agent, kind) => [undefined, ...(agent.options[kind] ? ofKind(kind) : [])];

const envs = ofKind('env')
  .filter(isReady)
  .flatMap((factory) => {
    const env = factory({ seed: 1 });
    const discretised = env.spec.action.kind === 'box' && wrapEnv(factory({ seed: 1 }), ['discretize-actions']);
    return [[factory.id, env], ...(discretised ? [[`${factory.id} with discrete actions`, discretised]] : [])];
  });

test.each([...envs, ['Taxi-v3 with masks', assemble('env', { id: 'Taxi-v3', options: { masked: true } }, catalogue)]])(
  'on %s, each legal mix runs and each other is refused with a way out',
  (_name, env) => {
    const { spec } = env;
    const small = smallOptions(spec.observation);
    for (const agent of ofKind('agent')) {
      for (const encoder of choices(agent, 'encoder')) {
        // A default encoder may be large, and is one of the others anyway, so it meets only the default rule.
        for (const rule of agent.options.encoder && !encoder ? [undefined] : choices(agent, 'exploration')) {
          const options = {
            ...(encoder && { encoder: { id: encoder.id, options: small[encoder.id] } }),
            ...(rule && { exploration: { id: rule.id } }),
          };
          const run = (steps) => {
            const made = assemble('agent', { id: agent.id, options }, catalogue, { spec, space: spec.observation });
            train({ env, agent: made, steps });
            return made.values(env.reset().observation).mean.filter(Number.isFinite).length;
          };
          const mix = [agent.id, encoder?.id, rule?.id].join(' ');
          const remedies = objections(spec, agent, encoder, rule);
          if (remedies.length > 0) expect(() => run(50), mix).toThrow(new RegExp(remedies.join('|'), 'i'));
          else expect(run(4), mix).toBe(spec.action.n ?? 1);
        }
      }
    }
  },
);
