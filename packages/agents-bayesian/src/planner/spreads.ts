import { type StateGraph, solveGraph } from '@bayesgym/planning';
import type { Trend } from '../world-model/trend.js';
import type { Plan } from './plan.js';
import { chanceOnMove } from './surprise.js';

/**
 * The posterior standard deviation of each action's value at each node, to first order. It joins two parts, each added
 * up along the best moves: the variance from a surprise, and the standard errors of the polynomials, which add as they
 * are because the same weights err at every step.
 */
export function valueSpreads({ graph, model, surprise, novelties, expected, bestMoves }: Plan): Float64Array[] {
  const { trends } = model.smooth;
  const standardError = ({ noise, terms, samples }: Trend): number => noise * Math.sqrt(terms.length / samples);
  const drift = Math.hypot(...model.frame.width.map((width, axis) => standardError(trends[axis]!) / width));
  const { low, high, chance } = surprise;
  const hazards = novelties.map((novelty) => chance * novelty);
  const variances = accumulate(graph, bestMoves, (move, node) => {
    // What follows a surprise is uniform over its range.
    const squaredChange = ((low + high) / 2 - expected[node]!) ** 2 + (high - low) ** 2 / 12;
    return chanceOnMove(graph, hazards, move) * squaredChange;
  });
  const errors = accumulate(
    graph,
    bestMoves,
    (move) => graph.durations[move]! * (standardError(trends.at(-1)!) + drift * slopeAfter(graph, expected, move)),
  );
  return Array.from({ length: graph.actions }, (_, action) =>
    expected.map((_, node) => {
      const move = node * graph.actions + action;
      return Math.hypot(Math.sqrt(variances[move]!), errors[move]!);
    }),
  );
}

/** For each move, its own cost and the discounted costs of the best moves after it. */
function accumulate(
  graph: StateGraph,
  bestMoves: Int32Array,
  costOf: (move: number, node: number) => number,
): Float64Array {
  const { size, actions, firstLinks, targets, weights } = graph;
  const costs = new Float64Array(size * actions).map((_, move) => costOf(move, Math.floor(move / actions)));
  const rewards = new Float64Array(costs.length).fill(Number.NEGATIVE_INFINITY);
  for (const move of bestMoves) rewards[move] = costs[move]!;
  const totals = new Float64Array(size);
  solveGraph(graph, { rewards }, totals);
  for (let move = 0; move < costs.length; move++) {
    for (let link = firstLinks[move]!; link < firstLinks[move + 1]!; link++) {
      costs[move]! += weights[link]! * totals[targets[link]!]!;
    }
  }
  return costs;
}

/** Roughly how fast the values change with the state where a move ends. */
function slopeAfter({ firstLinks, targets, options }: StateGraph, values: Float64Array, move: number): number {
  const first = firstLinks[move]!;
  let most = 0;
  for (let link = first + 1; link < firstLinks[move + 1]!; link++) {
    most = Math.max(most, Math.abs(values[targets[link]!]! - values[targets[first]!]!));
  }
  return most / options.spacing;
}
