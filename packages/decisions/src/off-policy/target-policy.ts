import {
  type ActOptions,
  type Agent,
  allows,
  invalid,
  isList,
  type Mask,
  type PointLike,
  preferBest,
  show,
} from '@bayesgym/core';
import { checkSuits } from '../logs/suits.js';
import { type Outcomes, OWNER } from './outcomes.js';

/** An action, by number or label, or the chance of each action. */
export type Choice = number | string | ArrayLike<number>;

/** The same choice everywhere, a choice for each observation, or an agent. */
export type TargetPolicy = Choice | ((observation: PointLike, options: ActOptions) => Choice) | Agent;

/** The chance of each action. It may be longer than the log has actions, and is valid until the next call. */
export type Chances = (observation: PointLike, mask: Mask | undefined) => ArrayLike<number>;

/** How far chances that were rounded or sampled may sum from 1. */
const TOLERANCE = 1e-3;

export function toChances(policy: TargetPolicy, outcomes: Outcomes, isGreedy: boolean): Chances {
  if (typeof (policy as Agent)?.probabilities === 'function') return ofAgent(policy as Agent, outcomes, isGreedy);
  if (isGreedy) throw new RangeError(`${OWNER}: greedy applies only to an agent`);
  const { actions, log } = outcomes;
  // The last entry stands for any action beyond those of the log.
  const certain = new Float64Array(actions + 1);
  return (observation, mask) => {
    const choice = typeof policy === 'function' ? policy(observation, { mask }) : policy;
    if (isList(choice)) return checkedChances(choice as ArrayLike<number>, actions);
    const action = typeof choice === 'string' ? log?.actionLabels?.indexOf(choice) : choice;
    if (typeof action !== 'number' || !Number.isInteger(action) || action < 0) {
      const labels = log?.actionLabels ? `, one of ${show(log.actionLabels)}` : '';
      throw invalid(OWNER, "the policy's choice", `an action's number${labels}, or a list of chances`, choice);
    }
    certain.fill(0)[Math.min(action, actions)] = 1;
    return certain;
  };
}

function checkedChances(chances: ArrayLike<number>, actions: number): ArrayLike<number> {
  let total = 0;
  for (let action = 0; action < chances.length; action++)
    total += chances[action]! >= 0 ? chances[action]! : Number.NaN;
  if (chances.length >= actions && Math.abs(total - 1) <= TOLERANCE) return chances;
  throw invalid(OWNER, "the policy's chances", `${actions} numbers from 0 up that sum to 1`, chances);
}

function ofAgent(agent: Agent, { log }: Outcomes, isGreedy: boolean): Chances {
  if (log) checkSuits(log, agent.spec);
  const ask: Chances = (observation, mask) => {
    if (!isGreedy) return agent.probabilities(observation, { mask });
    const { mean } = agent.values(observation);
    return preferBest(mean, mask, new Float64Array(mean.length));
  };
  // Chances may take thousands of draws to find, and a state comes up again and again.
  const known = new Map<number | string, ArrayLike<number>>();
  return (observation, mask) => {
    if (typeof observation !== 'number') return ask(observation, mask);
    const key = mask ? `${observation} ${Array.from(mask, (_, action) => Number(allows(mask, action)))}` : observation;
    if (!known.has(key)) known.set(key, ask(observation, mask));
    return known.get(key)!;
  };
}
