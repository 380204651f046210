import { checkKeys, checkPoint, discrete, type FiniteModel, invalid, type RandomStream } from '@bayesgym/core';

/** One thing that an action may lead to. */
export type Outcome = {
  readonly probability: number;
  readonly next: number;
  /** 0 if left out. */
  readonly reward?: number;
  /** The standard deviation of Gaussian noise on the reward. */
  readonly rewardSd?: number;
  readonly terminated?: boolean;
};

export interface FiniteRules {
  readonly states: number;
  readonly actions: number;
  /** A state, or the chance of starting in each state. */
  readonly start: number | ArrayLike<number>;
  /** Empty for an action that is not allowed. */
  outcomes(state: number, action: number): readonly Outcome[];
}

export const MOST_PAIRS = 10_000_000;
/** Lets through thirds written as 0.333333. */
export const SUM_TOLERANCE = 1e-5;
const OUTCOME_KEYS = ['probability', 'next', 'reward', 'rewardSd', 'terminated'];

/** The outcomes of a finite task in flat arrays: a row for each state and action, and a last one for the start. */
export class OutcomeTable {
  readonly states: number;
  readonly actions: number;
  readonly startRow: number;
  /** Row r holds the outcomes from `first[r]` up to `first[r + 1]`. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly probability: Float64Array;
  readonly reward: Float64Array;
  readonly rewardSd: Float64Array;
  readonly terminated: Uint8Array;
  private readonly cumulative: Float64Array;

  constructor(owner: string, rules: FiniteRules) {
    const { states, actions } = rules;
    if (states * actions > MOST_PAIRS)
      throw invalid(owner, 'states × actions', `at most ${MOST_PAIRS}`, states * actions);
    this.states = states;
    this.actions = actions;
    this.startRow = states * actions;
    this.first = new Int32Array(this.startRow + 2);
    const columns = { next: [], probability: [], cumulative: [], reward: [], rewardSd: [], terminated: [] } as Record<
      keyof Outcome | 'cumulative',
      number[]
    >;
    for (let row = 0; row <= this.startRow; row++) {
      const [state, action] = [Math.floor(row / actions), row % actions];
      const outcomes = state < states ? rules.outcomes(state, action) : startOutcomes(owner, rules);
      const where = state < states ? `${owner}, state ${state}, action ${action}` : `${owner}, start`;
      const total = checkOutcomes(where, outcomes, states);
      let sum = 0;
      for (const { probability, next, reward = 0, rewardSd = 0, terminated } of outcomes) {
        if (probability === 0) continue;
        sum += probability;
        columns.next.push(next);
        columns.probability.push(probability / total);
        columns.cumulative.push(sum / total);
        columns.reward.push(reward);
        columns.rewardSd.push(rewardSd);
        columns.terminated.push(terminated ? 1 : 0);
      }
      this.first[row + 1] = columns.next.length;
    }
    this.next = new Int32Array(columns.next);
    this.probability = new Float64Array(columns.probability);
    this.cumulative = new Float64Array(columns.cumulative);
    this.reward = new Float64Array(columns.reward);
    this.rewardSd = new Float64Array(columns.rewardSd);
    this.terminated = new Uint8Array(columns.terminated);
  }

  /** One of a row's outcomes, by bisection. A sure one costs no random number. */
  draw(row: number, rng: RandomStream): number {
    let low = this.first[row]!;
    let left = this.first[row + 1]! - low;
    if (left === 1) return low;
    const drawn = rng.uniform();
    for (let half = left >> 1; half > 0; half = left >> 1) {
      // Without a branch, which would be mispredicted.
      low += half & -(drawn >= this.cumulative[low + half - 1]!);
      left -= half;
    }
    return low;
  }

  count(state: number, action: number): number {
    const row = state * this.actions + action;
    return this.first[row + 1]! - this.first[row]!;
  }

  hasActions(state: number): boolean {
    return this.first[(state + 1) * this.actions]! > this.first[state * this.actions]!;
  }

  toModel(owner: string): FiniteModel {
    const { states, actions, first, startRow } = this;
    const initial = new Float64Array(states);
    for (let at = first[startRow]!; at < first[startRow + 1]!; at++) initial[this.next[at]!] = this.probability[at]!;
    const outcomes: FiniteModel['outcomes'] = (state, action) => {
      checkPoint(owner, 'state', discrete(states), state);
      checkPoint(owner, 'action', discrete(actions), action);
      const row = state * actions + action;
      const listed = [];
      for (let at = first[row]!; at < first[row + 1]!; at++) {
        listed.push({
          probability: this.probability[at]!,
          next: this.next[at]!,
          reward: this.reward[at]!,
          terminated: this.terminated[at] === 1,
        });
      }
      return listed;
    };
    return { states, actions, initial, outcomes };
  }
}

function startOutcomes(owner: string, { start, states }: FiniteRules): Outcome[] {
  if (typeof start === 'number') {
    checkPoint(owner, 'start', discrete(states), start);
    return [{ probability: 1, next: start }];
  }
  if (start?.length !== states) throw invalid(owner, 'start', `a state, or ${states} chances, one per state`, start);
  return Array.from(start, (probability, next) => ({ probability, next }));
}

/** Returns the sum of their probabilities. */
function checkOutcomes(where: string, outcomes: readonly Outcome[], states: number): number {
  if (!Array.isArray(outcomes)) throw invalid(where, 'the outcomes', 'a list', outcomes);
  let total = 0;
  for (const outcome of outcomes) {
    checkKeys(where, outcome, OUTCOME_KEYS);
    const { probability, next, reward = 0, rewardSd = 0, terminated = false } = outcome;
    if (!(Number.isFinite(probability) && probability >= 0)) {
      throw invalid(where, 'probability', 'a number from 0 to 1', probability);
    }
    checkPoint(where, 'next', discrete(states), next);
    if (!Number.isFinite(reward)) throw invalid(where, 'reward', 'a finite number', reward);
    if (!(Number.isFinite(rewardSd) && rewardSd >= 0)) throw invalid(where, 'rewardSd', 'a number >= 0', rewardSd);
    if (typeof terminated !== 'boolean') throw invalid(where, 'terminated', 'true or false', terminated);
    total += probability;
  }
  if (outcomes.length > 0 && Math.abs(total - 1) > SUM_TOLERANCE) {
    throw invalid(where, 'the sum of the probabilities', '1', total);
  }
  return total;
}
