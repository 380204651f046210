// One agent, at its defaults, on one awkward task.
import { runInNewContext } from 'node:vm';
import { catalogue } from '@bayesgym/experiments';
import { DISCOUNT } from './tasks.js';

export const agents = catalogue.filter((factory) => factory.kind === 'agent');

/** The only reasons for which an agent may turn a task down. */
const REFUSALS = /needs discrete observations|use "bayesian-q"|from 0 to 1/;
/** These are meant to learn only the immediate reward. */
const BANDITS = ['bernoulli-thompson', 'linear-thompson'];
/** As a share of the task's size of values. It leaves room for what exploring costs an on-policy agent. */
const VALUE_TOLERANCE = 0.1;
/** Of the latest steps, the share that must have taken the best action. */
const LEAST_BEST_SHARE = 0.7;
const RECENT_STEPS = 100;
/** A trial is taken to hang once it overruns its budget by this much on the clock. */
const HANG_SECONDS = 110;

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Returns the steps taken, and the latest actions. */
function practise(env, agent, steps, seconds) {
  const deadline = cpuSeconds() + seconds;
  const recent = [];
  let { observation } = env.reset();
  let taken = 0;
  while (taken < steps && (taken % RECENT_STEPS > 0 || cpuSeconds() < deadline)) {
    const action = agent.act(observation);
    const { observation: nextObservation, reward, terminated, truncated } = env.step(action);
    agent.learn({ observation, action, reward, nextObservation, terminated, truncated });
    observation = terminated || truncated ? env.reset().observation : nextObservation;
    recent[taken++ % RECENT_STEPS] = action;
  }
  return { taken, recent };
}

function* faultsOf(agent, task, recent) {
  const { id } = agent.recipe;
  // lstd values the random policy that it follows.
  const isRandom = id === 'lstd';
  const { best, value, size, isVisited } = task.solution({ myopic: BANDITS.includes(id), thenRandom: isRandom });
  const share = recent.filter((action) => action === best).length / recent.length;
  if (best !== undefined && !isRandom && share < LEAST_BEST_SHARE) yield `takes the best action ${share} of the time`;
  for (const [state, observation] of task.states.entries()) {
    const { mean, sd = [] } = agent.values(observation);
    const numbers = [...mean, ...sd, ...agent.probabilities(observation)];
    if (!numbers.every(Number.isFinite)) yield `answers ${numbers} in state ${state}`;
    if (!isVisited(state)) continue;
    if (best !== undefined && agent.actor().act(observation) !== best)
      yield `prefers the wrong action in state ${state}`;
    const found = Math.max(...mean);
    // An untried action keeps its prior, so where all are equal it is the nearest value that counts.
    const error = best === undefined ? Math.min(...mean.map(Math.abs)) : Math.abs(found - value(state));
    if (!(error <= VALUE_TOLERANCE * size)) yield `values state ${state} at ${found}, not ${value(state)}`;
  }
}

/** Runs for `steps`, or until `seconds` of CPU time are spent. Undefined if the task is not one for this agent. */
export function trial(factory, task, { steps, seconds = Number.POSITIVE_INFINITY, seed = 1 }) {
  if (task.encoder && !factory.options.encoder) return undefined;
  const run = () => {
    const env = task.env(seed);
    const agent = factory({ spec: env.spec, seed, discount: DISCOUNT, ...(task.encoder && { encoder: task.encoder }) });
    const { taken, recent } = practise(env, agent, steps, seconds);
    return { steps: taken, faults: [...faultsOf(agent, task, recent)] };
  };
  try {
    const timeout = Math.ceil(1000 * (HANG_SECONDS + (Number.isFinite(seconds) ? 20 * seconds : 0)));
    return runInNewContext('run()', { run }, { timeout });
  } catch (error) {
    return REFUSALS.test(error.message) ? undefined : { steps: 0, faults: [`throws "${error.message}"`] };
  }
}
