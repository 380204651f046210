import type { BatchMethods } from '@bayesgym/agents-classical';
import {
  type Agent,
  type Env,
  evaluate,
  type FiniteModel,
  option,
  type PointLike,
  randomStream,
  resolveOptions,
  sample,
  type Transition,
  train,
} from '@bayesgym/core';
import { valueIteration } from '@bayesgym/planning';
import { mean, range } from 'd3-array';
import { pairUp, settledWrappers, withPair } from './pairing.js';
import type { Job, Protocol } from './protocol.js';
import { runLength } from './run-length.js';
import type { Trace } from './trace.js';

const ID = 'batch';

const settings = {
  trials: option.integer({ min: 1, default: 10, description: 'Episodes in which the fitted policy is tried.' }),
  trialSteps: option.integer({
    min: 1,
    default: 1000,
    description: 'The length of the trial on a task without an end.',
  }),
};

/** Learning from a random policy's transitions, and then a trial of what was learned. */
export const batch: Protocol = {
  id: ID,
  settings,
  scores: ['optimal policy', 'states with the best action', 'steps per trial', 'iterations', 'samples'],
  method:
    'That much is played by a uniformly random policy; the agent is then fitted to it once, and the rows of ' +
    'episodes.csv are trials of its greedy policy.',
  check(job, factories, bareEnv) {
    const pair = pairUp(job, factories, bareEnv());
    const { env, agent, remarks } = pair;
    const wrappers = settledWrappers(pair);
    resolveOptions(ID, settings, job.settings ?? {});
    return { resolved: agent.recipe ?? job.agent, length: runLength(env, job), wrappers, remarks };
  },
  run: (job, factories, trace) =>
    withPair(job, factories, ({ env, agent }) => {
      const { trials, trialSteps } = resolveOptions(ID, settings, job.settings ?? {});
      const transitions = playAtRandom(env, job, trace);
      const { fit } = agent as Partial<BatchMethods>;
      for (const transition of fit ? [] : transitions) {
        agent.learn(transition);
        trace.beat();
      }
      const report = fit?.(transitions);
      const episodes = evaluate({ env, agent, ...(env.endless ? { steps: trialSteps } : { episodes: trials }) });
      const scores = {
        ...(env.model ? policyScores(env.model, agent) : { 'steps per trial': mean(episodes, ({ steps }) => steps)! }),
        ...(report && { iterations: report.iterations }),
        ...(job.steps === undefined && { samples: transitions.length }),
      };
      return { episodes, scores };
    }),
};

function playAtRandom(env: Env, { seed, episodes, steps }: Job, trace: Trace): Transition[] {
  const rng = randomStream(seed).fork('behaviour');
  const transitions: Transition[] = [];
  const kept = (point: PointLike): PointLike => (typeof point === 'number' ? point : Float64Array.from(point));
  const recorder: Pick<Agent, 'act' | 'learn' | 'startEpisode'> = {
    act(_observation, given) {
      for (;;) {
        const action = sample(env.spec.action, rng) as number;
        if (given?.mask?.[action] ?? true) return action;
      }
    },
    learn({ observation, nextObservation, ...rest }) {
      trace.beat();
      transitions.push({ ...rest, observation: kept(observation), nextObservation: kept(nextObservation) });
    },
    startEpisode() {},
  };
  train({ env, agent: recorder as Agent, episodes, steps });
  return transitions;
}

/** Actions whose exact values are this close count as equally good. */
const TIE = 1e-6;

function policyScores(model: FiniteModel, agent: Agent): Record<string, number> {
  const { values, actionValues } = valueIteration(model, { discount: agent.recipe?.options?.discount as number });
  const actor = agent.actor();
  const isRight = range(model.states).map((state) => {
    const own = actionValues.subarray(state * model.actions, (state + 1) * model.actions);
    const mask = Uint8Array.from(own, (value) => Number(Number.isFinite(value)));
    return !mask.includes(1) || own[actor.act(state, { mask })]! >= values[state]! - TIE;
  });
  return {
    'optimal policy': Number(isRight.every(Boolean)),
    'states with the best action': mean(isRight, Number)!,
  };
}
