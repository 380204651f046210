// Everything in the catalogue that has a snapshot, each on a small task that suits it.
import { assemble, randomStream, sample } from '@bayesgym/core';
import { wrapEnv, wrappers } from '@bayesgym/envs';
import { catalogue } from '@bayesgym/experiments';

/** Options that have no default, or whose default is too slow for a test or too large to store. */
const OPTIONS = {
  'GridWorld-v0': { map: 'S.X/.#./F.G', slip: 0.2 },
  'FiniteMdp-v0': { transitions: [[[{ probability: 1, next: 0, reward: 2, rewardSd: 1 }], []]] },
  'bayes-planner': { states: 100 },
  bamcp: { simulations: 10 },
  'gp-sarsa': { maxPoints: 24 },
};

/** An agent gets the first that it accepts. */
const TASKS = ['MountainCar-v0', 'FrozenLake-v1', 'BernoulliBandit-v0', 'Pendulum-v1'];

const ofKind = (kind) => catalogue.filter((factory) => factory.kind === kind);
export const agentIds = ofKind('agent').map(({ id }) => id);

export const makeTask = (id, seed) => assemble('env', { id, options: { ...OPTIONS[id], seed } }, catalogue);

export function makeAgent(id, seed) {
  const { options: declared } = ofKind('agent').find((factory) => factory.id === id);
  const options = {
    ...(declared.encoder && { encoder: { id: 'rbf-grid', options: { centers: 3 } } }),
    ...OPTIONS[id],
    seed,
  };
  let refusal;
  for (const task of TASKS) {
    const env = makeTask(task, seed);
    try {
      return {
        task,
        env,
        agent: assemble('agent', { id, options }, catalogue, { spec: env.spec, space: env.spec.observation }),
      };
    } catch (error) {
      refusal ??= error;
    }
  }
  throw refusal;
}

/** By name, what makes `{ env, agent? }` from a seed. */
export const subjects = Object.fromEntries([
  ...agentIds.map((id) => [`agent ${id}`, (seed) => makeAgent(id, seed)]),
  ...ofKind('env').map(({ id }) => [`environment ${id}`, (seed) => ({ env: makeTask(id, seed) })]),
  ...wrappers.map(({ id }) => [
    `wrapper ${id}`,
    (seed) => ({ env: wrapEnv(makeTask(id === 'belief-filter' ? 'Tiger-v0' : 'Pendulum-v1', seed), [id]) }),
  ]),
]);

function randomAction(space, mask, rng) {
  const action = sample(space, rng);
  return !mask || mask[action] ? action : randomAction(space, mask, rng);
}

/** Plays on from `place`, as the agent chooses or else at random. Returns where it stopped and what it met. */
export function play({ env, agent = undefined }, steps, from = env.reset()) {
  const rng = randomStream(steps);
  const history = [];
  let { observation, mask } = from;
  for (let step = 0; step < steps; step++) {
    const action = agent ? agent.act(observation, { mask }) : randomAction(env.spec.action, mask, rng);
    const result = env.step(action);
    const { reward, terminated, truncated } = result;
    const outcome = {
      action,
      reward,
      nextObservation: result.observation,
      terminated,
      truncated,
      nextMask: result.mask,
    };
    agent?.learn({ observation, ...outcome });
    history.push(outcome);
    ({ observation, mask } = terminated || truncated ? env.reset() : result);
  }
  return { place: { observation, mask }, history };
}
