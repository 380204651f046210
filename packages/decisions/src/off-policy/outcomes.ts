import {
  box,
  checkMask,
  checkPoint,
  discrete,
  discreteActions,
  invalid,
  type Mask,
  type PointLike,
  type Space,
} from '@bayesgym/core';
import { copyPoint } from '../copy-point.js';
import { Log } from '../logs/log.js';
import { LogError } from '../logs/place.js';

export const OWNER = 'estimatePolicy';

/** One decision of a one-step log. */
export interface Outcome {
  readonly observation?: PointLike;
  readonly action: number;
  readonly reward: number;
  /** The chance with which that action was chosen. */
  readonly probability?: number;
  readonly mask?: Mask;
  readonly terminated?: boolean;
}

/** Checked rows, which can be gone through again. */
export interface Outcomes {
  readonly rows: Iterable<Outcome>;
  readonly count: number;
  readonly space: Space;
  readonly actions: number;
  readonly log?: Log;
}

const NO_PROBABILITY = 'the value is missing; an estimate needs the chance with which each action was chosen';
const NOT_ONE_STEP = 'this step is not terminal, and these estimates hold only for one-step logs';

export function toOutcomes(source: Log | Iterable<Outcome>): Outcomes {
  if (source instanceof Log) return fromLog(source);
  if (typeof source !== 'object' || !source?.[Symbol.iterator]) {
    throw invalid(OWNER, 'the log', 'what readLog returns, or a list of rows', source);
  }
  // The source may be good for one pass only, and may reuse its buffers.
  const rows = Array.from(source, (row) => ({ ...row, observation: copyPoint(row?.observation ?? 0) }));
  const first = rows[0]?.observation;
  if (first === undefined) throw new RangeError(`${OWNER}: there are no rows`);
  const zeros = new Float64Array(typeof first === 'number' ? 0 : first.length);
  const any = discrete(2 ** 31 - 1);
  const shape = zeros.length > 0 ? box({ low: zeros, high: zeros }) : any;
  let [states, actions] = [1, 1];
  for (const [index, { observation, action, reward, probability, mask }] of rows.entries()) {
    const owner = `${OWNER}: rows[${index}]`;
    checkPoint(owner, 'observation', shape, observation);
    checkPoint(owner, 'action', discrete(10_000), action);
    if (mask) checkMask(owner, 'mask', discrete(Math.max(mask.length, action + 1)), mask, true);
    if (!Number.isFinite(reward)) throw invalid(owner, 'reward', 'a finite number', reward);
    if (!(typeof probability === 'number' && probability > 0 && probability <= 1)) {
      throw invalid(owner, 'probability', 'a number above 0 and at most 1', probability);
    }
    if (typeof observation === 'number') states = Math.max(states, observation + 1);
    actions = Math.max(actions, mask?.length ?? action + 1);
  }
  const space = shape === any ? discrete(states) : shape;
  const open = isBandit(space) ? -1 : rows.findIndex(({ terminated }) => terminated === false);
  if (open >= 0) throw new RangeError(`${OWNER}: rows[${open}]: ${NOT_ONE_STEP}`);
  return { rows, count: rows.length, space, actions };
}

function fromLog(log: Log): Outcomes {
  const space = log.spec.observation;
  for (const { probability, terminated, line } of log) {
    if (probability === undefined) throw new LogError(log.name, NO_PROBABILITY, line, 'probability');
    if (!terminated && !isBandit(space)) throw new LogError(log.name, NOT_ONE_STEP, line, 'terminated');
  }
  return { rows: log, count: log.rows, space, actions: discreteActions(OWNER, log.spec).n, log };
}

/** With one state, no action can change what follows, so each step stands alone. */
function isBandit(space: Space): boolean {
  return space.kind === 'discrete' && space.n === 1;
}
