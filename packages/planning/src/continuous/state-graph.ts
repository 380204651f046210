import type { ContinuousModel } from './continuous-model.js';
import { cellOf, type Frame } from './frame.js';
import { Interpolator } from './interpolator.js';
import { Rollout } from './rollout.js';

export interface GraphOptions {
  readonly frame: Frame;
  readonly discount: number;
  /** The states to grow from, end to end, the most important first. */
  readonly seeds: Float64Array;
  /** The side of a cell, in the frame's units. Each cell gets at most one node. */
  readonly spacing: number;
  readonly maxNodes: number;
  /** How many draws of the noise each action is tried with; 0 plans without noise. */
  readonly draws: number;
  /** Whether a node may be put at a state. */
  admits?(state: Float64Array): boolean;
}

/** An action is held until it has crossed so many cells, for interpolating after each small step would blur values. */
export const CELLS_PER_MOVE = 2;
/** A move that goes on with less chance than this founds no node. */
const UNLIKELY = 0.05;

/**
 * A finite stand-in for a continuous model. Its nodes are states that the model reaches from the seeds, so they lie
 * where the task does, on a circle (cos θ, sin θ) say. A move holds one action from one node for a few steps, and
 * ends among the nodes around. Moves are numbered node · actions + action.
 */
export class StateGraph {
  readonly size: number;
  readonly actions: number;
  readonly states: Float64Array;
  readonly interpolator: Interpolator;
  /** Each move's discounted reward, which is −∞ if the action is not allowed, and its mean number of steps. */
  readonly rewards: Float64Array;
  readonly durations: Float64Array;
  /** Move m leads to `targets` from firstLinks[m] up to firstLinks[m + 1]. Their `weights` include the discount. */
  readonly firstLinks: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Float64Array;

  constructor(
    readonly model: ContinuousModel,
    readonly options: GraphOptions,
  ) {
    const { frame, maxNodes, draws } = options;
    const dimensions = frame.width.length;
    const tries = Math.max(draws, 1);
    this.actions = model.actions;
    this.rewards = new Float64Array(maxNodes * this.actions);
    this.durations = new Float64Array(maxNodes * this.actions);
    const ends = new Float64Array(this.rewards.length * tries * dimensions);
    const endWeights = new Float64Array(this.rewards.length * tries);
    this.states = this.grow(tries, ends, endWeights);
    this.size = this.states.length / dimensions;
    this.interpolator = new Interpolator(frame, this.states);
    this.firstLinks = new Int32Array(this.size * this.actions + 1);
    this.targets = new Int32Array(this.size * this.actions * tries * this.interpolator.width);
    this.weights = new Float64Array(this.targets.length);
    this.link(tries, ends, endWeights);
  }

  /** Breadth first: where a move ends in an empty cell, there is a new node. Returns the nodes. */
  private grow(tries: number, ends: Float64Array, endWeights: Float64Array): Float64Array {
    const { model, actions, rewards, durations, options } = this;
    const { frame, discount, seeds, spacing, maxNodes, draws } = options;
    const dimensions = frame.width.length;
    const states = new Float64Array(maxNodes * dimensions);
    const rollout = new Rollout(model, frame, discount);
    const { state } = rollout;
    const taken = new Set<number>();
    let size = 0;
    const offer = (isSeed: boolean): void => {
      if (size === maxNodes) return;
      const cell = cellOf(frame, spacing, state, 0);
      if (taken.has(cell)) return;
      taken.add(cell);
      if (isSeed || options.admits?.(state) !== false) states.set(state, dimensions * size++);
    };
    for (let start = 0; start < seeds.length; start += dimensions) {
      rollout.begin(seeds, start, -1);
      offer(true);
    }
    for (let move = 0; move < size * actions; move++) {
      const node = Math.floor(move / actions);
      for (let draw = 0; draw < tries; draw++) {
        rollout.begin(states, node * dimensions, draws > 0 ? node * draws + draw : -1);
        if (model.allows?.(state, move % actions) === false) {
          rewards[move] = Number.NEGATIVE_INFINITY;
          break;
        }
        rollout.move(move % actions, CELLS_PER_MOVE * spacing);
        const end = move * tries + draw;
        rewards[move]! += rollout.total / tries;
        durations[move]! += rollout.steps / tries;
        endWeights[end] = rollout.weight / tries;
        for (let axis = 0; axis < dimensions; axis++) ends[end * dimensions + axis] = state[axis]!;
        if (rollout.weight > UNLIKELY * discount ** rollout.steps) offer(false);
      }
    }
    return states.slice(0, size * dimensions);
  }

  private link(tries: number, ends: Float64Array, endWeights: Float64Array): void {
    const { interpolator, firstLinks, targets, weights } = this;
    const point = new Float64Array(this.options.frame.width.length);
    let links = 0;
    for (let move = 0; move < this.size * this.actions; move++) {
      for (let end = move * tries; end < (move + 1) * tries; end++) {
        if (endWeights[end] === 0) continue;
        for (let axis = 0; axis < point.length; axis++) point[axis] = ends[end * point.length + axis]!;
        const count = interpolator.locate(point);
        for (let i = 0; i < count; i++) {
          if (interpolator.weights[i] === 0) continue;
          let link = firstLinks[move]!;
          while (link < links && targets[link] !== interpolator.nodes[i]) link++;
          if (link === links) targets[links++] = interpolator.nodes[i]!;
          weights[link]! += endWeights[end]! * interpolator.weights[i]!;
        }
      }
      firstLinks[move + 1] = links;
    }
  }
}
