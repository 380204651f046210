import { bisectLeft, bisectRight } from 'd3-array';
import { type Estimate, Z } from './intervals.js';
import { type Sample, sortedSample } from './samples.js';

const OWNER = 'probabilityOfImprovement';

/**
 * The chance that a run from `ours` scores higher than one from `theirs`, with a tie as half: Mann and Whitney's U over
 * the number of pairs.
 *
 * The interval holds each chance θ that lies within 1.96 of its own standard errors of the estimate, by Hanley and
 * McNeil's variance with both sizes set to their mean. A bootstrap would claim certainty whenever the two samples do
 * not overlap, however small they are.
 */
export function probabilityOfImprovement(ours: Sample, theirs: Sample): Estimate {
  const [own, other] = [sortedSample(OWNER, ours), sortedSample(OWNER, theirs)];
  const pairs = own.length * other.length;
  const value = own.reduce((wins, score) => wins + bisectLeft(other, score) + bisectRight(other, score), 0) / 2 / pairs;
  if (own.length < 2 || other.length < 2) return { value };

  const spare = (own.length + other.length) / 2 - 1;
  const variance = (chance: number): number =>
    (chance * (1 - chance) * (1 + spare * ((1 - chance) / (2 - chance) + chance / (1 + chance)))) / pairs;
  const boundTowards = (end: number): number => {
    let [inside, outside] = [value, end];
    for (let halving = 0; halving < 40; halving++) {
      const middle = (inside + outside) / 2;
      if ((middle - value) ** 2 <= Z ** 2 * variance(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { value, low: boundTowards(0), high: boundTowards(1) };
}
