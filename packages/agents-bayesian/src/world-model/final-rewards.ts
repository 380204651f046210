import { type Frame, Neighbours } from '@bayesgym/planning';
import { pack, type Sample } from './transitions.js';

const NEIGHBOURS = 5;

/** What an ending adds to the reward of its step: the mean over the nearest endings seen. */
export class FinalRewards {
  private readonly neighbours: Neighbours;

  constructor(
    frame: Frame,
    ends: readonly Sample[],
    private readonly extras: readonly number[],
  ) {
    this.neighbours = new Neighbours(
      frame,
      pack(ends, ({ next }) => next),
      NEIGHBOURS,
    );
  }

  at(next: Float64Array): number {
    const { found, distances } = this.neighbours;
    const count = this.neighbours.search(next, found.length);
    let [sum, total] = [0, 1e-300];
    for (let i = 0; i < count; i++) {
      const weight = 1 / (distances[i]! + 1e-4) ** 2;
      sum += weight * this.extras[found[i]!]!;
      total += weight;
    }
    return sum / total;
  }
}
