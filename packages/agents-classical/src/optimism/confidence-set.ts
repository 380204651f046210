import { END, type Experience, NO_ENTRY, UNKNOWN } from '@bayesgym/planning';

/** Without a declared ceiling, a gain that was seen may hide one this many times as large. */
const UNSEEN_FACTOR = 1000;
/** That hope falls to 1/e in this many steps for each pair of the states met. */
const PATIENCE_PER_PAIR = 20;

/**
 * The MDPs that the counts leave plausible, planned in as one: each backup takes the best reward and row within its
 * confidence bounds. Rewards are scaled to [0, 1]. State 0 is the end of an episode, which pays nothing for ever after.
 */
export class ConfidenceSet {
  statesInUse = 0;
  /** The squared widths for a pair tried once. */
  private rewardWidth = 0;
  private rowWidth = 0;
  private low = 0;
  private scale = 1;
  /** The scaled reward of each step after the end. */
  private endReward = 0;
  /** The entries of one row, from the least valued on. */
  private readonly order: Int32Array;

  constructor(
    private readonly experience: Experience,
    private readonly delta: number,
    private readonly confidenceScale: number,
  ) {
    this.order = new Int32Array(experience.capacity);
  }

  /** Takes in the counts as they are now. */
  refresh(): void {
    const { states, capacity, actions, steps, rewards, endings, transitions } = this.experience;
    const perDelta = (2 * actions * Math.max(steps, 1)) / this.delta;
    this.statesInUse = states;
    this.rewardWidth = this.confidenceScale ** 2 * 3.5 * Math.log((capacity - 1) * perDelta);
    this.rowWidth = this.confidenceScale ** 2 * 14 * (capacity - 1) * Math.log(perDelta);
    const high = rewards.high + this.headroom();
    // Once some steps end an episode and others do not, 0 is one of the rewards. Until then an offset changes nothing.
    const countsZero = endings > 0 && endings < transitions.entries;
    this.low = countsZero ? Math.min(rewards.low, 0) : rewards.low;
    this.scale = (countsZero ? Math.max(high, 0) : high) - this.low;
    this.endReward = countsZero ? -this.low / this.scale : 0;
  }

  /** How far a reward may lie above those declared or seen. */
  private headroom(): number {
    const { steps, pairs, rewards } = this.experience;
    const { low, high, ceiling, scale } = rewards;
    if (high === ceiling && high > low) return 0;
    const gain = Math.min(Math.max(high, 0), scale);
    return scale + UNSEEN_FACTOR * gain * Math.exp(-steps / (PATIENCE_PER_PAIR * pairs));
  }

  /** In the place of the mean that spread mass is worth, the highest value, which is where optimism puts its mass. */
  meanOf(values: Float64Array): number {
    let highest = Number.NEGATIVE_INFINITY;
    const from = this.experience.endings > 0 ? END : UNKNOWN + 1;
    for (let state = from; state < this.statesInUse; state++) highest = Math.max(highest, values[state]!);
    return highest;
  }

  bestBackup(state: number, values: Float64Array, highest: number): number {
    const { actions, forbidden, endings } = this.experience;
    // While no episode has ended, state 0 only has to keep pace with the others.
    if (state === END) return endings > 0 ? values[END]! + this.endReward : this.bestBackup(1, values, highest);
    let best = Number.NEGATIVE_INFINITY;
    for (let pair = state * actions, end = pair + actions; pair < end; pair++) {
      if (!forbidden[pair]) best = Math.max(best, this.backup(pair, values, highest));
    }
    return best;
  }

  backup(pair: number, values: Float64Array, highest: number): number {
    const { transitions, rewards } = this.experience;
    const { order } = this;
    const visits = transitions.total[pair]!;
    if (visits === 0) return 1 + highest;
    const reward = Math.min((rewards.mean[pair]! - this.low) / this.scale + Math.sqrt(this.rewardWidth / visits), 1);
    let entries = 0;
    for (let at = transitions.first(pair); at !== NO_ENTRY; at = transitions.following[at]!) {
      let place = entries++;
      const value = values[transitions.outcome[at]!]!;
      for (; place > 0 && values[transitions.outcome[order[place - 1]!]!]! > value; place--)
        order[place] = order[place - 1]!;
      order[place] = at;
    }
    let toMove = Math.sqrt(this.rowWidth / visits) / 2;
    let shortfall = 0;
    for (let place = 0; place < entries; place++) {
      const chance = transitions.count[order[place]!]! / visits;
      const moved = Math.min(chance, toMove);
      toMove -= moved;
      shortfall += (chance - moved) * (highest - values[transitions.outcome[order[place]!]!]!);
    }
    return reward + highest - shortfall;
  }
}
