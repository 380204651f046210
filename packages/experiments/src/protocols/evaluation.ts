import {
  type Agent,
  type AnyFactory,
  type Env,
  type Episode,
  evaluate,
  type Playable,
  randomStream,
  train,
} from '@bayesgym/core';
import { wrapEnv } from '@bayesgym/envs';
import { mean } from 'd3-array';
import type { Evaluation } from '../experiment.js';
import { type Pair, withEnv } from './pairing.js';
import type { Job, Played } from './protocol.js';
import type { Trace } from './trace.js';
import { watched } from './watched.js';

export const GREEDY_RETURN = 'greedy return';
export const TRIAL_EPISODES = 10;
/** For a task without a time limit, in which a greedy policy may circle for ever. */
export const TRIAL_STEPS = 1000;

export function checkEvaluation({ agent, layers }: Pair, job: Job, factories: readonly AnyFactory[]): void {
  if (typeof agent.actor !== 'function') {
    throw new RangeError(`${job.agent.id}: has no actor(), so its greedy policy cannot be evaluated`);
  }
  const bare = layers[0]!;
  if (typeof bare.fork !== 'function' && withEnv(job, factories, (second) => second === bare)) {
    throw new RangeError(`${job.env.id}: evaluation needs a second environment, so export a function that makes one`);
  }
}

/**
 * Trains on `task`, and tries the greedy policy at the start, at every interval and at the end. Trials have an
 * environment of their own, so they cannot change training, and each meets the same start states.
 */
export function trainAndEvaluate(
  task: Playable,
  { agent, wrappers }: Pair,
  job: Job,
  factories: readonly AnyFactory[],
  trace: Trace,
): Played & { readonly episodes: Episode[] } {
  const { every } = job.evaluation!;
  const unit = job.episodes === undefined ? 'steps' : 'episodes';
  return withEnv(job, factories, (bare) => {
    const env = wrapEnv(bare, wrappers);
    const seed = randomStream(job.seed)
      .fork('evaluation')
      .integer(2 ** 31);
    const trials: { at: number; played: Episode[] }[] = [];
    let start = performance.now();
    function tryPolicy(at: number): void {
      const paused = performance.now();
      trials.push({ at, played: trial(env, agent, seed, job.evaluation!, trace) });
      start += performance.now() - paused;
    }
    let [episodesBegun, steps] = [0, 0];
    const observed: Pick<Agent, 'act' | 'learn' | 'startEpisode'> = {
      startEpisode() {
        if ((unit === 'episodes' || episodesBegun === 0) && episodesBegun % every === 0) tryPolicy(episodesBegun);
        episodesBegun++;
        agent.startEpisode();
      },
      act: (observation, options) => agent.act(observation, options),
      learn(transition) {
        agent.learn(transition);
        if (++steps % every === 0 && unit === 'steps') tryPolicy(steps);
      },
    };
    const episodes = train({ env: task, agent: observed as Agent, episodes: job.episodes, steps: job.steps });
    const end = unit === 'steps' ? steps : episodes.length;
    if (trials.at(-1)!.at < end) tryPolicy(end);

    const means = (key: 'return' | 'steps'): Float64Array =>
      Float64Array.from(trials, ({ played }) => mean(played, (episode) => episode[key]) ?? Number.NaN);
    const returns = means('return');
    return {
      episodes,
      seconds: (performance.now() - start) / 1000,
      evaluations: { unit, at: Float64Array.from(trials, ({ at }) => at), return: returns, steps: means('steps') },
      scores: { [GREEDY_RETURN]: returns.at(-1)! },
    };
  });
}

function trial(env: Env, agent: Agent, seed: number, evaluation: Evaluation, trace: Trace): Episode[] {
  const { episodes = TRIAL_EPISODES, steps: maxSteps = env.spec.maxSteps ?? env.spec.horizon ?? TRIAL_STEPS } =
    evaluation;
  const seeded = watched(env, seed, () => trace.beat());
  let steps = 0;
  const limited: Playable = {
    spec: { ...env.spec, maxSteps },
    reset() {
      steps = 0;
      return seeded.reset();
    },
    step(action, out) {
      const result = seeded.step(action, out);
      return ++steps < maxSteps ? result : { ...result, truncated: true };
    },
  };
  return evaluate({ env: limited, agent, episodes });
}
