import { extent, type Frame } from '@bayesgym/planning';
import type { Sample } from './transitions.js';

/** Episodes end where side · state[axis] > threshold. */
export interface Limit {
  readonly axis: number;
  readonly side: number;
  readonly threshold: number;
}

/** Unless limits explain every ending, one must explain this many to be believed. */
const CONVINCING = 4;

export function isPast({ axis, side, threshold }: Limit, state: Float64Array): boolean {
  return side * state[axis]! > threshold;
}

/** The fewest limits on single coordinates, found greedily, past which there are endings and nothing else. */
export function findLimits(samples: readonly Sample[], { center, width }: Frame): Limit[] {
  const survivals = samples.filter(({ isEnd }) => !isEnd);
  let unexplained = samples.filter(({ isEnd }) => isEnd);
  const candidates = Array.from({ length: 2 * center.length }, (_, at) => {
    const [axis, side] = [at >> 1, at & 1 ? 1 : -1];
    const farthest = (most: number, { state, next }: Sample): number =>
      Math.max(most, side * state[axis]!, side * next[axis]!);
    return { axis, side, threshold: survivals.reduce(farthest, Number.NEGATIVE_INFINITY) };
  });
  const found: { limit: Limit; explained: number }[] = [];
  while (unexplained.length > 0) {
    const scored = candidates.map((limit) => {
      const { axis, side, threshold } = limit;
      const margins = unexplained.map(({ next }) => side * next[axis]! - threshold).filter((margin) => margin > 0);
      const [margin] = extent(margins);
      return { limit, explained: margins.length, margin, share: margin / width[axis]! };
    });
    const { limit, explained, margin } = scored.sort((a, b) => b.explained - a.explained || b.share - a.share)[0]!;
    if (explained === 0) break;
    found.push({
      limit: survivals.length > 0 ? { ...limit, threshold: limit.threshold + margin / 2 } : limit,
      explained,
    });
    unexplained = unexplained.filter(({ next }) => !isPast(limit, next));
  }
  return found.filter(({ explained }) => unexplained.length === 0 || explained >= CONVINCING).map(({ limit }) => limit);
}
