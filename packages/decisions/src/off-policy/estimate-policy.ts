import { type Agent, checkKeys, invalid, type PointLike } from '@bayesgym/core';
import type { Log } from '../logs/log.js';
import { checkSuits } from '../logs/suits.js';
import { type Estimate, Moments, withInterval } from './interval.js';
import { type Outcome, type Outcomes, OWNER, toOutcomes } from './outcomes.js';
import { type CrossFitted, crossFit } from './reward-model.js';
import { Support } from './support.js';
import { type TargetPolicy, toChances } from './target-policy.js';

export interface EstimateOptions {
  /** For an agent: value its best action, and not what its exploration rule would choose. */
  readonly greedy?: boolean;
  /** Expected rewards for the doubly robust estimate, learned from other data. By default they are cross-fitted. */
  readonly rewardModel?: Agent | ((observation: PointLike, action: number) => number);
}

export interface PolicyEstimates {
  readonly rows: number;
  /** The mean reward of the policy that made the log. */
  readonly logged: Estimate;
  readonly inversePropensity: Estimate;
  /** Undefined if no row has an action of the policy. */
  readonly selfNormalized: Estimate | undefined;
  readonly doublyRobust: Estimate;
  /** (Σ w)² / Σ w² */
  readonly effectiveSampleSize: number;
  /** False if the log cannot tell this policy's value, whatever the intervals say. */
  readonly supported: boolean;
  readonly warnings: readonly string[];
}

/**
 * The mean reward that `policy` would have had on a one-step log. With w = π(a | x) / p and a model q of the reward:
 *
 *     inverse propensity   mean of w r
 *     self-normalised      Σ w r / Σ w
 *     doubly robust        mean of Σ_b π(b | x) q(x, b) + w (r − q(x, a))
 */
export function estimatePolicy(
  log: Log | Iterable<Outcome>,
  policy: TargetPolicy,
  options: EstimateOptions = {},
): PolicyEstimates {
  checkKeys(OWNER, options, ['greedy', 'rewardModel']);
  const { greedy = false, rewardModel } = options;
  if (typeof greedy !== 'boolean') throw invalid(OWNER, 'greedy', 'true or false', greedy);
  const outcomes = toOutcomes(log);
  const chancesAt = toChances(policy, outcomes, greedy);
  const model = rewardModel === undefined ? crossFit(outcomes) : givenModel(rewardModel, outcomes);
  const support = new Support(outcomes);
  const [rewards, weighted, robust, residuals] = [new Moments(), new Moments(), new Moments(), new Moments()];
  const [byWeight, bySquaredWeight] = [new Moments(), new Moments()];
  let row = 0;
  for (const outcome of outcomes.rows) {
    const { observation, action, reward, mask } = outcome;
    const chances = chancesAt(observation!, mask);
    if (action >= chances.length)
      throw invalid(OWNER, 'a logged action', `one of the policy's ${chances.length}`, action);
    const weight = support.add(outcome, chances);
    let expected = 0;
    for (let other = 0; other < chances.length; other++) {
      if (chances[other]! > 0) expected += chances[other]! * model(observation!, other, row);
    }
    const residual = reward - model(observation!, action, row++);
    rewards.add(reward);
    residuals.add(residual);
    weighted.add(weight * reward);
    robust.add(expected + weight * residual);
    byWeight.add(reward, weight);
    bySquaredWeight.add(reward, weight * weight);
  }
  if (!Number.isFinite(weighted.squares + robust.squares + bySquaredWeight.weight)) {
    throw new RangeError(`${OWNER}: the weighted rewards overflow; a probability is too near 0, or a reward too large`);
  }

  const { count } = outcomes;
  const heaviest = support.greatestWeight();
  const { low, high } = rewards;
  const effectiveSampleSize = byWeight.weight > 0 ? byWeight.weight ** 2 / bySquaredWeight.weight : 0;
  const meanOf = ({ mean, standardError }: Moments, least: number, most: number): Estimate =>
    withInterval(mean, standardError, (mean - least) / count, (most - mean) / count);
  return {
    rows: count,
    logged: meanOf(rewards, low, high),
    inversePropensity: meanOf(
      weighted,
      Math.min(heaviest * low, weighted.low),
      Math.max(heaviest * high, weighted.high),
    ),
    selfNormalized: byWeight.weight > 0 ? selfNormalized(byWeight, bySquaredWeight, rewards, heaviest) : undefined,
    doublyRobust: meanOf(robust, robust.mean + heaviest * residuals.low, robust.mean + heaviest * residuals.high),
    effectiveSampleSize,
    ...support.verdict(effectiveSampleSize),
  };
}

/** The standard error is the delta method's: √(Σ w² (r − value)²) / Σ w. */
function selfNormalized(
  { mean, weight }: Moments,
  bySquared: Moments,
  { low, high }: Moments,
  heaviest: number,
): Estimate {
  const standardError = Math.sqrt(bySquared.squares + bySquared.weight * (bySquared.mean - mean) ** 2) / weight;
  const share = heaviest / (weight + heaviest);
  return withInterval(mean, standardError, share * (mean - low), share * (high - mean));
}

function givenModel(model: NonNullable<EstimateOptions['rewardModel']>, { log }: Outcomes): CrossFitted {
  if (typeof model !== 'function' && typeof model?.values !== 'function') {
    throw invalid(OWNER, 'rewardModel', 'a function or an agent', model);
  }
  if (typeof model !== 'function' && log) checkSuits(log, model.spec);
  let [values, valuesRow]: [ArrayLike<number>, number] = [[], -1];
  return (observation, action, row) => {
    if (typeof model !== 'function' && row !== valuesRow) [values, valuesRow] = [model.values(observation).mean, row];
    const reward = typeof model === 'function' ? model(observation, action) : values[action]!;
    if (Number.isFinite(reward)) return reward;
    throw invalid(OWNER, `the reward model's value of action ${action}`, 'a finite number', reward);
  };
}
