import type { State, StateReader } from '@bayesgym/core';
import { cellOf, type Frame, frameAround } from '@bayesgym/planning';
import type { ActionSet } from './action-set.js';

/** One transition, as the model sees it. */
export interface Sample {
  readonly state: Float64Array;
  /** The nearest listed action, and the features of the true one. */
  readonly action: number;
  readonly features: Float64Array;
  readonly reward: number;
  readonly next: Float64Array;
  readonly isEnd: boolean;
  /** Bit a is set if action a is ruled out at `next`. */
  readonly barred: number;
}

/** The side of the cells within which samples count as alike, as a share of the range. */
const CELL = 1 / 20;
/** As a share of the capacity. */
const SPARED_ENDINGS = 0.01;

/** Lays one vector of each item end to end. */
export function pack<Item>(items: readonly Item[], vectorOf: (item: Item) => Float64Array): Float64Array {
  const size = items.length > 0 ? vectorOf(items[0]!).length : 0;
  const packed = new Float64Array(items.length * size);
  for (let item = 0; item < items.length; item++) packed.set(vectorOf(items[item]!), item * size);
  return packed;
}

export function frameOf(samples: readonly Sample[]): Frame {
  const [states, arrivals] = [pack(samples, ({ state }) => state), pack(samples, ({ next }) => next)];
  return frameAround(samples[0]!.state.length, states, arrivals);
}

/** The same for samples of one action in one cell. */
export function choiceKey(frame: Frame, state: Float64Array, action: number): number {
  return cellOf(frame, CELL, state, 0) ^ action;
}

/** For each sample, how many have its cell and action: in all, and after it. */
export function crowding(samples: readonly Sample[], frame: Frame): { alike: number[]; later: Int32Array } {
  const keys = samples.map(({ state, action }) => choiceKey(frame, state, action));
  const counts = new Map<number, number>();
  const later = new Int32Array(samples.length);
  for (let at = samples.length - 1; at >= 0; at--) {
    later[at] = counts.get(keys[at]!) ?? 0;
    counts.set(keys[at]!, later[at]! + 1);
  }
  return { alike: keys.map((key) => counts.get(key)!), later };
}

/**
 * At most `capacity` of the samples, in their order. The oldest of crowded cells go first. Outcomes play no part, which
 * would bias the model, except that the latest few endings stay: an agent that avoids them sees no more.
 */
export function thin(samples: readonly Sample[], capacity: number): readonly Sample[] {
  if (samples.length <= capacity) return samples;
  const { later } = crowding(samples, frameOf(samples));
  const spared = new Set(samples.filter(({ isEnd }) => isEnd).slice(-Math.ceil(capacity * SPARED_ENDINGS)));
  // Multiples of the golden ratio break ties evenly over old and new.
  const ranks = Float64Array.from(samples, (sample, at) =>
    spared.has(sample) ? -1 : later[at]! + ((at * 0.6180339887) % 1),
  );
  const limit = ranks.toSorted()[capacity]!;
  return samples.filter((_, at) => ranks[at]! < limit);
}

export function saveSamples(samples: readonly Sample[]): State {
  return {
    states: pack(samples, ({ state }) => state),
    actions: Int32Array.from(samples, ({ action }) => action),
    features: pack(samples, ({ features }) => features),
    rewards: Float64Array.from(samples, ({ reward }) => reward),
    arrivals: pack(samples, ({ next }) => next),
    ends: Int32Array.from(samples, ({ isEnd }) => Number(isEnd)),
    barred: Int32Array.from(samples, ({ barred }) => barred),
  };
}

export function loadSamples(saved: StateReader, dimensions: number, actionSet: ActionSet, most: number): Sample[] {
  const count = Math.min(saved.numbers('rewards').length, most);
  const rewards = saved.numbers('rewards', count);
  const vectors = (name: string, size: number): ((at: number) => Float64Array) => {
    const packed = saved.numbers(name, count * size);
    return (at) => packed.slice(at * size, (at + 1) * size);
  };
  const [state, next] = [vectors('states', dimensions), vectors('arrivals', dimensions)];
  const features = vectors('features', actionSet.featureCount);
  const actions = saved.indices('actions', actionSet.count, count);
  const ends = saved.indices('ends', 2, count);
  const barred = saved.indices('barred', 2 ** actionSet.count - 1, count);
  return Array.from(rewards, (reward, at) => ({
    state: state(at),
    action: actions[at]!,
    features: features(at),
    reward,
    next: next(at),
    isEnd: ends[at] === 1,
    barred: barred[at]!,
  }));
}
