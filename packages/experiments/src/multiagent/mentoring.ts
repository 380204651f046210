import {
  type Agent,
  type AnyFactory,
  assemble,
  type Discrete,
  type Env,
  type FiniteModel,
  option,
  type Playable,
  resolveOptions,
  train,
} from '@bayesgym/core';
import { gridSuccessors, implicitImitation, liveMentor, type Observer } from '@bayesgym/multiagent';
import { optimalTotal, valueIteration } from '@bayesgym/planning';
import { range } from 'd3-array';
import { meanRewards } from '../protocols/benchmark.js';
import type { Job, Protocol } from '../protocols/protocol.js';
import { stepsOf } from './steps.js';

const ID = 'mentoring';
const settings = {
  width: option.optional(option.integer({ min: 1, description: 'Tells the observer that the task is such a grid.' })),
  otherGoal: option.integer({ min: 0, default: 0, description: 'The state that an irrelevant mentor is paid in.' }),
};
/** An option of the agent's entry that is the protocol's own. */
const mentorOption = option.choice({
  choices: ['none', 'optimal', 'irrelevant'],
  default: 'optimal',
  description: 'Whom the observer watches.',
});

function setUp(job: Job, factories: readonly AnyFactory[]) {
  const { seed } = job;
  const env = assemble('env', job.env, factories, { seed }) as Env<Discrete, Discrete>;
  const { model, spec } = env;
  if (!model) {
    env.close?.();
    throw new RangeError(
      `${ID}: needs a finite task with a model, from which to work out the mentor; ${job.env.id} has none`,
    );
  }
  const { width, otherGoal } = resolveOptions(ID, settings, job.settings ?? {});
  const { mentor: given = mentorOption.default!, ...options } = job.agent.options ?? {};
  const mentor = mentorOption.read(ID, 'mentor', given as never);
  const knowledge = {
    rewards: range(model.states).map((state) => meanRewards(model, state)),
    successors: width && successorsOf(model, width),
  };
  const known = [implicitImitation, ...factories];
  const observer = assemble('agent', { ...job.agent, options }, known, { seed, spec, ...knowledge }) as Agent &
    Observer;
  if (mentor !== 'none' && !observer.watch)
    throw new RangeError(`${ID}: ${job.agent.id} cannot watch a mentor; give it mentor=none`);
  return { env, model, observer, mentor, otherGoal, steps: stepsOf(job, 1000) };
}

export const mentoring: Protocol = {
  id: ID,
  factories: [implicitImitation],
  settings,
  agentOptions: { mentor: mentorOption },
  method:
    'In a run, the observer knows its own rewards but not the dynamics. With each step of its own it sees one step of ' +
    "the mentor's, without the action. The mentor moves in a copy of the task, by a fixed policy.",
  check(job, factories) {
    const { observer, mentor, steps } = setUp(job, factories);
    const { rewards: _rewards, successors: _successors, ...options } = observer.recipe.options ?? {};
    return { resolved: { id: observer.recipe.id, options: { ...options, mentor } }, length: { steps } };
  },
  run(job, factories, trace) {
    const { env, model, observer, mentor, otherGoal, steps } = setUp(job, factories);
    const showStep =
      mentor === 'none' ? undefined : mentorIn(env, mentor === 'optimal' ? model : paidIn(model, otherGoal));
    const watched: Playable<Discrete, Discrete> = {
      spec: env.spec,
      reset: () => env.reset(),
      step(action) {
        const result = env.step(action);
        trace.add(result.reward);
        showStep?.(observer);
        return result;
      },
    };
    const start = performance.now();
    train({ env: watched, agent: observer, steps });
    const seconds = (performance.now() - start) / 1000;
    return { seconds, optimum: optimalTotal(model, { steps, episodeLength: env.spec.horizon ?? env.spec.maxSteps }) };
  },
};

function mentorIn(env: Env<Discrete, Discrete>, aims: FiniteModel): (observer: Observer) => void {
  const { policy } = valueIteration(aims);
  return liveMentor({ env: env.fork('mentor'), actor: { act: (state) => policy[state as number]! } });
}

function paidIn(model: FiniteModel, goal: number): FiniteModel {
  const { states, actions, initial } = model;
  const outcomes: FiniteModel['outcomes'] = (state, action) =>
    model.outcomes(state, action).map((outcome) => ({ ...outcome, reward: Number(state === goal) }));
  return { states, actions, initial, outcomes };
}

/** Each cell's neighbours, walls or not; but the observer is told where a jump leads, as from the goal to the start. */
function successorsOf(model: FiniteModel, width: number): number[][] {
  return gridSuccessors(width, model.states / width).map((near, state) => {
    const actual = new Set(
      range(model.actions).flatMap((action) => model.outcomes(state, action).map(({ next }) => next)),
    );
    return [...actual].every((next) => near.includes(next)) ? near : [...actual];
  });
}
