import { invalid } from '../messages/show.js';
import { allows, checkMask, type Mask } from '../spaces/mask.js';
import { checkPoint, type PointLike } from '../spaces/point.js';
import type { Discrete, Space } from '../spaces/space.js';
import type { Spec } from '../spaces/spec.js';
import type { Transition } from './agent.js';

/** A checked transition, as learners see it. */
export interface Step<A extends Space = Discrete> {
  readonly observation: PointLike;
  readonly action: PointLike<A>;
  readonly reward: number;
  /** The weight of the next value: 0 after a terminal state, but not after a time limit. */
  readonly discount: number;
  readonly nextObservation: PointLike;
  readonly nextAction: PointLike<A> | undefined;
  readonly nextMask: Mask | undefined;
  readonly endsEpisode: boolean;
}

/** Checks a transition. This is the one place where `terminated` and `truncated` become a discount. */
export function toStep<A extends Space>(
  owner: string,
  spec: Spec,
  discount: number,
  transition: Transition<A>,
): Step<A> {
  if (typeof transition !== 'object' || transition === null)
    throw invalid(owner, 'the transition', 'an object', transition);
  const {
    observation,
    action,
    reward,
    nextObservation,
    terminated,
    truncated = false,
    nextAction,
    nextMask,
  } = transition;
  checkPoint(owner, 'observation', spec.observation, observation);
  checkPoint(owner, 'action', spec.action, action);
  if (!Number.isFinite(reward)) throw invalid(owner, 'reward', 'a finite number', reward);
  checkPoint(owner, 'nextObservation', spec.observation, nextObservation);
  if (typeof terminated !== 'boolean') throw invalid(owner, 'terminated', 'true or false', terminated);
  if (typeof truncated !== 'boolean') throw invalid(owner, 'truncated', 'true or false', truncated);
  if (nextMask !== undefined || nextAction !== undefined) checkNext(owner, spec.action, transition);
  return {
    observation,
    action,
    reward,
    discount: terminated ? 0 : discount,
    nextObservation,
    nextAction,
    nextMask,
    endsEpisode: terminated || truncated,
  };
}

function checkNext<A extends Space>(
  owner: string,
  actions: Space,
  { nextAction, nextMask, terminated }: Transition<A>,
): void {
  if (nextMask !== undefined) checkMask(owner, 'nextMask', actions, nextMask, !terminated);
  if (nextAction === undefined) return;
  checkPoint(owner, 'nextAction', actions, nextAction);
  if (!terminated && !allows(nextMask, nextAction as number)) {
    throw invalid(owner, 'nextAction', 'allowed by nextMask', nextAction);
  }
}
