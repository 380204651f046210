import type { StateGraph } from './state-graph.js';

/** What each move pays, and the share of the value after it that counts. */
export interface Payoffs {
  readonly rewards: Float64Array;
  readonly kept?: Float64Array;
}

/** Sweeps that only follow the best moves so far, for each one that looks for better. */
const SWEEPS_PER_ROUND = 6;
const MAX_ROUNDS = 60;
/** Of the range of the values. */
const TOLERANCE = 2e-4;

/**
 * Modified policy iteration (Puterman & Shin 1978) by Gauss–Seidel sweeps, from the given values and in place.
 * Returns the best move of each node.
 */
export function solveGraph(graph: StateGraph, { rewards, kept }: Payoffs, values: Float64Array): Int32Array {
  const { size, actions, firstLinks, targets, weights } = graph;
  const moves = new Int32Array(size);

  /** A move's return to its own node is solved for at once. */
  function backUp(node: number, move: number): number {
    let elsewhere = 0;
    let staying = 0;
    for (let link = firstLinks[move]!, end = firstLinks[move + 1]!; link < end; link++) {
      const target = targets[link]!;
      if (target === node) staying = weights[link]!;
      else elsewhere += weights[link]! * values[target]!;
    }
    const share = kept === undefined ? 1 : kept[move]!;
    return (rewards[move]! + share * elsewhere) / (1 - share * staying);
  }

  /** Returns whether the values have settled. */
  function improve(): boolean {
    let change = 0;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let node = 0; node < size; node++) {
      let best = Number.NEGATIVE_INFINITY;
      for (let move = node * actions; move < (node + 1) * actions; move++) {
        const value = backUp(node, move);
        if (value <= best) continue;
        best = value;
        moves[node] = move;
      }
      change = Math.max(change, Math.abs(best - values[node]!));
      if (best < low) low = best;
      if (best > high) high = best;
      values[node] = best;
    }
    return change <= TOLERANCE * (high - low) + 1e-12 * Math.abs(high);
  }

  function follow(isBackward: boolean): void {
    for (let visit = 0; visit < size; visit++) {
      const node = isBackward ? size - 1 - visit : visit;
      values[node] = backUp(node, moves[node]!);
    }
  }

  for (let round = 0; !improve() && round < MAX_ROUNDS; round++) {
    for (let sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) follow(sweep % 2 === 0);
  }
  return moves;
}
