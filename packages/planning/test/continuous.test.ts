import { randomStream } from '@bayesgym/core';
import {
  Lookahead,
  linearScorer,
  Neighbours,
  StateGraph,
  searchLinearPolicy,
  solveGraph,
  Trials,
} from '@bayesgym/planning';
import { expect, test } from 'vitest';

const frameOf = (...width) => ({ center: new Float64Array(width.length), width: Float64Array.from(width) });

test.each([1, 2, 5])('in %i dimensions, Neighbours finds what a full scan finds, repeated points and all', (size) => {
  const rng = randomStream(size);
  const frame = frameOf(...Array.from({ length: size }, (_, axis) => 10 ** axis));
  const draw = () => frame.width.map((width) => (width * rng.integer(40)) / 40);
  const points = Array.from({ length: 300 }, draw);
  const neighbours = new Neighbours(frame, Float64Array.from(points.flatMap((point) => [...point])), 6);
  for (let trial = 0; trial < 50; trial++) {
    const [query, radius] = [draw(), rng.uniform(0.01, 0.8)];
    const squared = (point) => point.reduce((sum, x, axis) => sum + ((x - query[axis]) / frame.width[axis]) ** 2, 0);
    const expected = points
      .map(squared)
      .filter((distance) => distance < radius ** 2)
      .sort((a, b) => a - b)
      .slice(0, 6);
    expect(neighbours.search(query, 6, radius)).toBe(expected.length);
    for (const [rank, distance] of expected.entries())
      expect(squared(points[neighbours.found[rank]])).toBeCloseTo(distance, 12);
  }
});

/** Turns a point (cos θ, sin θ) either way by 0.05, and pays cos θ. */
const dial = {
  actions: 2,
  predict([cos, sin], action, _draw, out) {
    const angle = Math.atan2(sin, cos) + (action ? 0.05 : -0.05);
    out.next.set([Math.cos(angle), Math.sin(angle)]);
    out.reward = cos;
    out.ending = 0;
  },
};

function solve(model, options) {
  const graph = new StateGraph(model, { discount: 0.9, spacing: 0.01, maxNodes: 2000, draws: 0, ...options });
  const values = new Float64Array(graph.size);
  solveGraph(graph, graph, values);
  const at = (...state) => new Lookahead(graph).actionValues(state, values, new Float64Array(model.actions));
  return { graph, values, at };
}

test('a graph grown from one state stays on its circle, and has the values of turning straight to the top', () => {
  const { graph, at } = solve(dial, { frame: frameOf(2, 2), seeds: Float64Array.of(-1, 0) });
  for (let node = 0; node < graph.size; node++) {
    expect(Math.hypot(graph.states[2 * node], graph.states[2 * node + 1])).toBeCloseTo(1, 9);
  }
  for (const steps of [10, 30, 50]) {
    let expected = 0.9 ** steps / (1 - 0.9);
    for (let step = 0; step < steps; step++) expected += 0.9 ** step * Math.cos(0.05 * (steps - step));
    const [back, forth] = at(Math.cos(0.05 * steps), Math.sin(0.05 * steps));
    expect(Math.abs(back - expected)).toBeLessThan(0.05);
    expect(forth).toBeLessThan(back);
  }
});

/** Action 0 stays for nothing. Action 1 pays 1, and ends the episode with chance ½. */
const gamble = {
  actions: 2,
  predict(state, action, _draw, out) {
    out.next.set(state);
    out.reward = action;
    out.ending = action / 2;
  },
};

test('a chance of ending discounts what follows, and a barred action is not backed up', () => {
  const options = { frame: frameOf(1), seeds: Float64Array.of(0) };
  expect(solve(gamble, options).values[0]).toBeCloseTo(1 / (1 - 0.9 / 2), 9);
  expect(solve({ ...gamble, allows: (_state, action) => action === 0 }, options).values[0]).toBe(0);
});

test('noise is planned for: a step to the brink is worth the mean of falling and not', () => {
  const brink = {
    actions: 1,
    predict([x], _action, draw, out) {
      out.next[0] = x + (draw < 0 ? 0 : draw % 2 ? 0.1 : -0.1);
      out.reward = out.next[0] > 0.05 ? -8 : 0;
      out.ending = 1;
    },
  };
  const options = { frame: frameOf(1), seeds: Float64Array.of(0) };
  expect([0, 2].map((draws) => solve(brink, { ...options, draws }).values[0])).toEqual([0, -4]);
});

test('the search finds a linear policy that turns the dial the short way', () => {
  const frame = frameOf(2, 2);
  const { graph, values } = solve(dial, { frame, seeds: Float64Array.of(-1, 0) });
  const starts = [-2, -1, 1, 2].map((angle) => Float64Array.of(Math.cos(angle), Math.sin(angle)));
  const shape = { frame, actionVectors: [Float64Array.of(-1), Float64Array.of(1)] };
  const options = { ...shape, weights: new Float64Array(4), steps: 10_000, rng: randomStream(1) };
  const scorer = linearScorer(shape, searchLinearPolicy(new Trials(graph, values, starts), options));
  const scores = new Float64Array(2);
  for (const start of starts) {
    scorer(start, scores);
    expect(scores[0] > scores[1]).toBe(start[1] > 0);
  }
});
