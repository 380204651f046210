import type { Spec, State, StateReader } from '@bayesgym/core';
import { invalid } from '@bayesgym/core';

/** Squares and sums of larger rewards could overflow. */
export const LARGEST_REWARD = 1e100;

export function checkRewardSize(owner: string, reward: number): void {
  if (Math.abs(reward) > LARGEST_REWARD) throw invalid(owner, 'reward', `within ±${LARGEST_REWARD}`, reward);
}

/** The range of rewards counts as this many steps of evidence on their spread. */
const RANGE_STEPS = 100;
/** While there is more to find, an undeclared range is taken to be this many times as wide as the one seen. */
const UNSEEN_FACTOR = 300;
/** The weight of an exploring step, which says little about what a good policy earns. */
const EXPLORING_WEIGHT = 0.05;

/** Weighted means of the reward and of the ending (1 − discount), and sums of products of deviations from them. */
const noSteps = () => ({ steps: 0, weight: 0, reward: 0, ending: 0, rewardSquares: 0, endingSquares: 0, products: 0 });

/**
 * The level and the spread of returns, as if all states were alike. They start from the Spec and follow the rewards
 * seen, so they move with any change of the rewards' offset or scale.
 */
export class ReturnScale {
  /** The discounted number of steps in a return. */
  length: number;
  /** The one value that fits the steps seen, when rewards are measured from `origin`. */
  level: number;
  /** About the sd of a return. Never 0. */
  spread: number;
  /**
   * Where all episodes have one length, an offset of the rewards adds the same to every policy. It is then kept out of
   * the beliefs, in which it would drown the differences, by measuring rewards from the first.
   */
  origin = 0;
  private readonly isDeclared: boolean;
  private low: number;
  private high: number;
  private readonly totals = noSteps();

  constructor(
    spec: Spec,
    discount: number,
    private readonly movesOrigin: boolean,
  ) {
    const declared: readonly number[] = spec.rewardValues ?? spec.rewardRange ?? [];
    this.isDeclared = declared.length > 0 && declared.every((reward) => Math.abs(reward) <= LARGEST_REWARD);
    const sorted = Float64Array.from(this.isDeclared ? declared : [0]).sort();
    this.low = sorted[0]!;
    this.high = sorted.at(-1)!;
    const unending = discount < 1 ? 1 / (1 - discount) : (spec.horizon ?? spec.maxSteps ?? 1);
    this.length = Math.min(unending, spec.horizon ?? unending);
    this.level = ((this.low + this.high) / 2) * this.length;
    this.spread = (this.width() / 2) * Math.sqrt(this.length);
  }

  observe(reward: number, discount: number, wasExploring: boolean): void {
    const { totals } = this;
    if (totals.steps++ === 0) {
      if (this.movesOrigin) this.origin = reward;
      if (!this.isDeclared) this.low = this.high = reward;
    }
    this.low = Math.min(this.low, reward);
    this.high = Math.max(this.high, reward);
    const weight = wasExploring ? EXPLORING_WEIGHT : 1;
    totals.weight += weight;
    const share = weight / totals.weight;
    const rewardGap = reward - totals.reward;
    const endingGap = 1 - discount - totals.ending;
    totals.reward += share * rewardGap;
    totals.ending += share * endingGap;
    totals.rewardSquares += weight * (1 - share) * rewardGap * rewardGap;
    totals.endingSquares += weight * (1 - share) * endingGap * endingGap;
    totals.products += weight * (1 - share) * rewardGap * endingGap;
  }

  /** Brings `length`, `level` and `spread` up to date. */
  estimate(isMoreToFind: boolean): void {
    const { steps, weight, reward, ending, rewardSquares, endingSquares, products } = this.totals;
    if (steps === 0) return;
    // Undiscounted, and with no end yet, a return is at least as long as the run.
    this.length = ending > 0 ? 1 / ending : steps;
    const level = (reward - this.origin) * this.length;
    // That of reward − ending · level, which would be the error of a step if every state had that value.
    const variance = Math.max(rewardSquares + level * (level * endingSquares - 2 * products), 0) / weight;
    const width = this.width() * (isMoreToFind && !this.isDeclared ? UNSEEN_FACTOR : 1);
    const relativeVariance = variance / width / width + RANGE_STEPS / (RANGE_STEPS + steps) / 4;
    this.level = level;
    this.spread = width * Math.sqrt(relativeVariance * this.length);
  }

  save(): State {
    return { ...this.totals, low: this.low, high: this.high, origin: this.origin };
  }

  load(saved: StateReader): void {
    const { totals } = this;
    for (const name of Object.keys(totals) as (keyof typeof totals)[]) totals[name] = saved.number(name);
    this.low = saved.number('low');
    this.high = saved.number('high');
    this.origin = saved.number('origin');
  }

  /** Until two rewards differ, their size is all there is to go by. */
  private width(): number {
    return this.high - this.low || Math.abs(this.high) || 1;
  }
}
