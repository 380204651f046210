import type { Spec, State, StateReader } from '@bayesgym/core';

/** Rewards this many times as far from 0 as from each other are measured from the highest of them. */
const REMOTE = 1000;

export function areRemote(low: number, high: number): boolean {
  return high > low && Math.max(low, -high) > REMOTE * (high - low);
}

/**
 * The range of the rewards declared and seen, and the point to measure them from.
 *
 * While every step has had the same discount, an offset of the rewards adds the same to every value. A large one is
 * then kept out of a fit, in which it would drown the differences between actions.
 */
export class RewardSpan {
  low = Number.POSITIVE_INFINITY;
  high = Number.NEGATIVE_INFINITY;
  private leastDiscount = 1;
  private mostDiscount = 0;

  constructor({ rewardValues, rewardRange }: Spec) {
    for (const reward of rewardValues ?? rewardRange ?? []) if (Number.isFinite(reward)) this.widen(reward);
  }

  get isRemote(): boolean {
    return this.leastDiscount === this.mostDiscount && this.mostDiscount < 1 && areRemote(this.low, this.high);
  }

  /** What a reward is worth if it is paid at every step. Only for a span that is remote. */
  forEver(reward: number): number {
    return reward / (1 - this.mostDiscount);
  }

  /** The largest distance of a reward from `origin`; 0 before there is one. */
  reach(origin: number): number {
    return Math.max(this.high - origin, origin - this.low, 0);
  }

  observe(reward: number, discount: number): void {
    this.widen(reward);
    if (discount < this.leastDiscount) this.leastDiscount = discount;
    if (discount > this.mostDiscount) this.mostDiscount = discount;
  }

  save(): State {
    const { low, high, leastDiscount, mostDiscount } = this;
    return leastDiscount > mostDiscount ? {} : { low, high, leastDiscount, mostDiscount };
  }

  load(saved: StateReader): void {
    if (!saved.has('low')) return;
    this.observe(saved.number('low'), saved.number('leastDiscount'));
    this.observe(saved.number('high'), saved.number('mostDiscount'));
  }

  private widen(reward: number): void {
    if (reward < this.low) this.low = reward;
    if (reward > this.high) this.high = reward;
  }
}
