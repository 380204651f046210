export interface Progress {
  /** The plans so far, the steps behind the latest, and the steps since. */
  readonly plans: number;
  readonly planned: number;
  readonly waiting: number;
  /** How many of those since were new to the model. */
  readonly news: number;
  /** Their errors in reward, as a share of the range of the plan's values. */
  readonly shock: number;
  readonly endsEpisode: boolean;
}

const FEWEST_STEPS = 10;
const SOME_NEWS = 8;
const MUCH_NEWS = 30;
const GREAT_SHOCK = 0.1;
/** A shock brings a plan at once only while there have been fewer plans than this for each doubling of the steps. */
const PLANS_PER_DOUBLING = 15;

/**
 * A plan waits for a share of the steps before it, so their number grows with the logarithm of a run's length. The
 * share is small between episodes, and when the agent is on ground that its plan knows nothing of.
 */
export function isPlanDue({ plans, planned, waiting, news, shock, endsEpisode }: Progress): boolean {
  if (shock >= GREAT_SHOCK && plans < PLANS_PER_DOUBLING * Math.log2(1 + planned / FEWEST_STEPS)) return true;
  if (endsEpisode) return waiting >= 0.04 * planned;
  if (waiting < FEWEST_STEPS) return false;
  return waiting >= (news >= MUCH_NEWS ? 0.04 : news >= SOME_NEWS ? 0.15 : 0.5) * planned;
}
