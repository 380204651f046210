import type { RandomStream } from '@bayesgym/core';
import { extent, Lookahead, StateGraph, solveGraph } from '@bayesgym/planning';
import { choiceKey, pack } from '../world-model/transitions.js';
import { median } from '../world-model/trend.js';
import { WorldModel } from '../world-model/world-model.js';
import { type Evidence, FINEST_SPACING } from './evidence.js';
import { findReflex, type Reflex } from './reflex.js';
import type { PlannerSettings } from './settings.js';
import { believeSurprise, hazardsFor, hopefulPayoffs, type Surprise } from './surprise.js';

/** A model, and how to act in it. The arrays have an entry for each node of the graph. */
export interface Plan {
  readonly evidence: Evidence;
  readonly model: WorldModel;
  readonly graph: StateGraph;
  readonly lookahead: Lookahead;
  /** The mean of the starts. */
  readonly home: Float64Array;
  readonly novelties: Float64Array;
  readonly surprise: Surprise;
  /** The values and best moves if the model is right. */
  readonly expected: Float64Array;
  readonly bestMoves: Int32Array;
  /** By how much the best of those values exceeds the worst. */
  readonly valueRange: number;
  /** The values if new ground may hold a surprise. */
  readonly hopeful: Float64Array;
  readonly reflex: Reflex;
}

/** In kernel lengths: how far from the data the model is followed. */
const REACH = 6;
/** A rough model is not worth a fine graph. */
const FIRST_NODES = 300;
const NODES_PER_SAMPLE = 10;
/** Noise below this share of a cell is less than the blur of interpolation. */
const NOTICEABLE_NOISE = 0.15;
const DRAWS = 2;
/** What a step counts for as a search for surprises, if the same was done at the same place before. */
const REPEAT = 0.3;

export function makePlan(settings: PlannerSettings, evidence: Evidence, rng: RandomStream): Plan {
  const { space, actions, discount } = settings;
  const { samples, spacing, steps, starts } = evidence;
  const model = new WorldModel(space, actions, samples);
  const { frame } = model;
  const dimensions = frame.width.length;
  const noise = Math.hypot(...frame.width.map((width, axis) => model.smooth.trends[axis]!.noise / width));
  const graph = new StateGraph(model, {
    frame,
    discount,
    spacing,
    draws: noise > NOTICEABLE_NOISE * spacing ? DRAWS : 0,
    maxNodes: Math.ceil(1.5 * nodesWanted(settings, evidence)),
    seeds: pack(samples.toReversed(), ({ state }) => state),
    admits: (state) => model.remoteness(state, REACH + 1) < REACH,
  });
  const expected = new Float64Array(graph.size).fill(median(samples.map(({ reward }) => reward)) / (1 - discount));
  const bestMoves = solveGraph(graph, graph, expected);
  const tried = new Set(samples.map(({ state, action }) => choiceKey(frame, state, action)));
  const surprise = believeSurprise(settings, samples, expected, tried.size + REPEAT * (steps - tried.size));
  const novelties = expected.map((_, node) =>
    model.novelty(graph.states.subarray(node * dimensions, (node + 1) * dimensions)),
  );
  const hopeful = expected.slice();
  const home = frame.width.map((_, axis) => starts.reduce((sum, start) => sum + start[axis]!, 0) / starts.length);
  const hazards = hazardsFor(surprise, graph, { novelties, expected, starts, home });
  solveGraph(graph, hopefulPayoffs(graph, hazards, surprise.hope), hopeful);
  const [worst, best] = extent(expected);
  const lookahead = new Lookahead(graph);
  const plan = {
    evidence,
    model,
    graph,
    lookahead,
    home,
    novelties,
    surprise,
    expected,
    bestMoves,
    valueRange: best - worst,
    hopeful,
  };
  return { ...plan, reflex: findReflex(plan, settings, rng.fork(steps)) };
}

function nodesWanted({ states }: PlannerSettings, { samples }: Evidence): number {
  return Math.min(states, FIRST_NODES + NODES_PER_SAMPLE * samples.length);
}

/** The side of a cell that should give the next graph the nodes that it may have. */
export function nextSpacing(settings: PlannerSettings, plan: Plan | undefined): number {
  const dimensions = settings.space.low.length;
  if (!plan) return Math.max(FINEST_SPACING, Math.min(settings.states, FIRST_NODES) ** (-1 / dimensions));
  // Smaller cells also let the graph spread further, so it grows faster than a grid would.
  const factor = (plan.graph.size / nodesWanted(settings, plan.evidence)) ** (1 / (1.5 * dimensions));
  return Math.max(FINEST_SPACING, Math.min(1, plan.evidence.spacing * Math.max(factor, 0.7)));
}
