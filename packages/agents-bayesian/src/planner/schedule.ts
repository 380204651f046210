export interface Progress {
  /** The steps behind the latest plan, and those since. */
  readonly planned: number;
  readonly waiting: number;
  /** The total novelty of those since. */
  readonly news: number;
  readonly endsEpisode: boolean;
}

const FEWEST_STEPS = 10;
const SOME_NEWS = 8;
const MUCH_NEWS = 30;

/**
 * Each plan waits for a share of the steps before it, so their number grows with the logarithm of a run's length. The
 * share is small between episodes, and when the agent is on ground that its plan knows nothing of.
 */
export function isPlanDue({ planned, waiting, news, endsEpisode }: Progress): boolean {
  if (endsEpisode) return waiting >= 0.04 * planned;
  if (waiting < FEWEST_STEPS) return false;
  return waiting >= (news >= MUCH_NEWS ? 0.04 : news >= SOME_NEWS ? 0.15 : 0.5) * planned;
}
