import { type Agent, assemble, type Env, type State, train } from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import { SEED } from '../measuring/timing.js';
import { makeTask } from './environments.js';
import { counted, factoriesOf, type Workload } from './workload.js';

/** An agent gets the first that it accepts. */
const TASKS = ['PuddleWorld-v0', 'FrozenLake8x8-v1', 'BernoulliBandit-v0'];
const STEPS = 10_000;
/** For those whose steps are costly. */
const FEWER_STEPS: Readonly<Record<string, number>> = {
  bamcp: 2,
  'bayes-planner': 100,
  beb: 1000,
  boss: 1000,
  'gp-sarsa': 1000,
  gppapi: 1000,
  lspi: 2000,
  lstd: 2000,
  'model-based-vpi': 500,
  psrl: 5000,
  rlsvi: 1000,
  ucrl2: 200,
};

export type Loop = (run: { env: Env; agent: Agent; steps: number }) => unknown;

export interface Pairing {
  readonly id: string;
  readonly task: string;
  readonly steps: number;
  readonly options?: State;
}

function makeAgent({ id, options }: Pick<Pairing, 'id' | 'options'>, { spec }: Env): Agent {
  const context = { spec, space: spec.observation, seed: SEED };
  return assemble('agent', { id, options }, catalogue, context) as Agent;
}

/** The loop of docs/loop.md. */
export const byHand: Loop = ({ env, agent, steps }) => {
  let { observation } = env.reset();
  for (let step = 0; step < steps; step++) {
    const action = agent.act(observation);
    const { observation: nextObservation, reward, terminated, truncated } = env.step(action);
    agent.learn({ observation, action, reward, nextObservation, terminated, truncated });
    observation = terminated || truncated ? env.reset().observation : nextObservation;
  }
};

/** From no data on. */
export function learning(pairing: Pairing, loop: Loop = train): Workload {
  const { id, task, steps: usual, options = {} } = pairing;
  const label = [id, ...Object.entries(options).map((entry) => entry.join('='))].join(',');
  const prepare = (steps: number) => {
    const env = makeTask(task);
    const agent = makeAgent(pairing, env);
    return () => {
      loop({ env, agent, steps });
      return agent;
    };
  };
  return { name: `${label} on ${task}, ${counted(usual, 'steps')}`, unit: 'µs', usual, prepare };
}

function pairingOf(id: string): Pairing {
  const accepts = (task: string): boolean => {
    try {
      return Boolean(makeAgent({ id }, makeTask(task)));
    } catch {
      return false;
    }
  };
  return { id, task: TASKS.find(accepts) ?? TASKS[0]!, steps: FEWER_STEPS[id] ?? STEPS };
}

export const everyPairing = (): Pairing[] => factoriesOf('agent').map(({ id }) => pairingOf(id));
