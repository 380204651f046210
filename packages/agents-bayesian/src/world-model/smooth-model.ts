import type { Bounds } from '@bayesgym/core';
import { extent, type Frame } from '@bayesgym/planning';
import { Monomials, type Term } from './monomials.js';
import { crowding, type Sample } from './transitions.js';
import { fitTrends, median, predictWith, type Trend } from './trend.js';

/** The smooth part of a task: polynomials for the next state and the reward, kept within what is possible. */
export class SmoothModel {
  /** For each coordinate's change, and last for the reward. */
  readonly trends: Trend[];
  /** The latest prediction: the next state, and then the reward. */
  readonly outputs: Float64Array;
  /** The latest next state before it was confined, which tells how hard a wall was hit. */
  readonly aim: Float64Array;
  /** Whether last steps are so common that the reward was fitted to them too. */
  readonly coversEndings: boolean;
  private readonly monomials: Monomials;
  private readonly low: Float64Array;
  private readonly high: Float64Array;

  /** `seen` is the frame around the samples. */
  constructor(bounds: Bounds, seen: Frame, terms: readonly Term[], samples: readonly Sample[]) {
    const all = new Monomials(seen, terms);
    const { alike, later } = crowding(samples, seen);
    const rows = samples.map((sample, at) => ({
      sample,
      terms: all.evaluate(sample.state, sample.features).slice(),
      alike: alike[at]!,
      isLatest: later[at] === 0,
    }));
    const unlessMost = (isSpecial: (sample: Sample) => boolean): typeof rows => {
      const plain = rows.filter(({ sample }) => !isSpecial(sample));
      return plain.length > rows.length / 2 ? plain : rows;
    };
    // A step that was stopped by a bound says little of the motion, and a last step little of the usual reward.
    const free = unlessMost(({ next }) => next.some((x, axis) => x === bounds.low[axis] || x === bounds.high[axis]));
    const usual = unlessMost(({ isEnd }) => isEnd);
    this.coversEndings = usual === rows;
    const changes = free.map(({ sample: { state, next } }) => next.map((x, axis) => x - state[axis]!));
    const rewards = usual.map(({ sample }) => sample.reward);
    const level = plateauOf(usual.map(({ sample }) => sample));
    const paid = rewards.map((reward) => Float64Array.of(level ?? reward));
    this.trends = [...fitTrends(terms, free, changes), ...fitTrends(terms, usual, paid)];
    const used = this.trends.flatMap((trend) => [...trend.terms]);
    this.monomials = new Monomials(seen, terms, used);
    const [least, most] = extent(rewards);
    const reached = Array.from(bounds.low, (_, axis) => extent(samples.map(({ next }) => next[axis]!)));
    this.low = Float64Array.of(...bounds.low.map((x, axis) => Math.min(x, reached[axis]![0])), least);
    this.high = Float64Array.of(...bounds.high.map((x, axis) => Math.max(x, reached[axis]![1])), most);
    this.outputs = new Float64Array(this.trends.length);
    this.aim = new Float64Array(bounds.low.length);
  }

  predict(state: Float64Array, features: Float64Array): Float64Array {
    const { outputs, aim, trends } = this;
    const values = this.monomials.evaluate(state, features);
    for (let i = 0; i < trends.length; i++) outputs[i] = predictWith(trends[i]!, values);
    for (let axis = 0; axis < aim.length; axis++) aim[axis] = outputs[axis]! += state[axis]!;
    return this.confine();
  }

  confine(): Float64Array {
    const { outputs, low, high } = this;
    for (let i = 0; i < outputs.length; i++) {
      if (outputs[i]! < low[i]!) outputs[i] = low[i]!;
      else if (outputs[i]! > high[i]!) outputs[i] = high[i]!;
    }
    return outputs;
  }
}

/**
 * The one reward that most steps pay, unless some action always pays another. All else is then local. A polynomial would
 * blame a puddle on the action that first led into it, and that action would never be tried again.
 */
function plateauOf(samples: readonly Sample[]): number | undefined {
  const level = median(samples.map(({ reward }) => reward));
  if (2 * samples.filter(({ reward }) => reward === level).length <= samples.length) return undefined;
  const paidBy = new Map<number, Set<number>>();
  for (const { action, reward } of samples) paidBy.set(action, (paidBy.get(action) ?? new Set<number>()).add(reward));
  return [...paidBy.values()].every((paid) => paid.size > 1 || paid.has(level)) ? level : undefined;
}
