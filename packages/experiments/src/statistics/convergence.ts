import { type Estimate, mapEstimate, meanEstimate } from './intervals.js';
import { meanOver } from './samples.js';

const WINDOW = 10;
const TOLERANCE = 0.1;

/** The mean over the last fifth of the episodes. */
export function finalLevel(scores: Float64Array): number {
  return meanOver(scores, scores.length - Math.ceil(scores.length / 5));
}

/**
 * The first episode, counting from 1, from which the mean of the latest ten over all runs stays within 10% of the
 * final level; Infinity if there is none. The runs must be equally long.
 *
 * From `low` on, the 95% interval of that mean's distance from the final level reaches into the 10% zone; from `high`
 * on it lies wholly inside. A bootstrap would not do: its added noise makes every resample converge late.
 */
export function episodesToConverge(runs: readonly Float64Array[]): Estimate {
  const levels = runs.map(finalLevel);
  const zone = TOLERANCE * Math.abs(meanOver(levels));
  const episodes = runs[0]!.length;
  const gaps = new Float64Array(runs.length);
  const first = { value: WINDOW, low: WINDOW, high: WINDOW };
  // Going back from the end, `low` is the last of the three to be found.
  for (let episode = episodes; episode >= WINDOW && first.low === WINDOW; episode--) {
    for (let run = 0; run < runs.length; run++)
      gaps[run] = meanOver(runs[run]!, episode - WINDOW, episode) - levels[run]!;
    const { value, high = value } = meanEstimate(gaps);
    if (Math.abs(value) > zone) first.value = Math.max(first.value, episode + 1);
    if (Math.abs(value) - (high - value) > zone) first.low = episode + 1;
    if (Math.abs(value) + (high - value) > zone) first.high = Math.max(first.high, episode + 1);
  }
  const found = runs.length > 1 ? first : { value: first.value };
  return mapEstimate(found, (episode) => (episode > episodes ? Number.POSITIVE_INFINITY : episode));
}
