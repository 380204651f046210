import {
  checkPoint,
  discrete,
  type GivenOptions,
  invalid,
  option,
  type RandomStream,
  resolveOptions,
} from '@bayesgym/core';
import { checkKeep, type Revisable, replicaData } from './revision.js';

/** Draws from Dirichlet(the first `count` shapes) into `out`, which may be `shapes`. Allocates nothing. */
export function drawDirichlet(shapes: Float64Array, count: number, rng: RandomStream, out: Float64Array): Float64Array {
  let largest = 0;
  for (let i = 0; i < count; i++) largest = Math.max(largest, shapes[i]!);
  if (largest >= 1) {
    for (let i = 0; i < count; i++) out[i] = rng.gamma(shapes[i]!);
  } else {
    // With only small shapes every gamma draw might underflow, so they are compared in logs.
    let top = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < count; i++) {
      out[i] = rng.logGamma(shapes[i]!);
      top = Math.max(top, out[i]!);
    }
    for (let i = 0; i < count; i++) out[i] = Math.exp(out[i]! - top);
  }
  let total = 0;
  for (let i = 0; i < count; i++) total += out[i]!;
  for (let i = 0; i < count; i++) out[i]! /= total;
  return out;
}

/** A posterior over the chances of the outcomes 0 .. n − 1. */
export interface ChancesPosterior {
  update(outcome: number): void;
  /** The chance that each outcome comes next. */
  mean(): Float64Array;
  variance(): Float64Array;
  sample(rng: RandomStream): Float64Array;
  /** What was seen, apart from the prior. */
  data(): { counts: Float64Array };
}

export const outcomesOption = option.integer({ min: 1, max: 2 ** 22, description: 'How many outcomes there are.' });

/** The counts behind such a posterior, and the two methods that need nothing else. */
export function tally(owner: string, outcomes: number) {
  const counts = new Float64Array(outcomes);
  const space = discrete(outcomes);
  const update = (outcome: number): void => {
    checkPoint(owner, 'the outcome', space, outcome);
    counts[outcome]!++;
  };
  return { counts, methods: { update, data: () => ({ counts: counts.slice() }) } };
}

export const sum = (numbers: Float64Array): number => numbers.reduce((total, number) => total + number, 0);

const dirichletOptions = {
  outcomes: outcomesOption,
  alpha: option.optional(
    option.numbers({
      above: 0,
      description: 'The prior count of every outcome, or of each; 1 / outcomes if left out.',
    }),
  ),
};

export interface Dirichlet extends ChancesPosterior, Revisable<Dirichlet> {
  parameters(): { alpha: Float64Array };
  prior(): { alpha: Float64Array };
}

export function dirichlet(options: GivenOptions<typeof dirichletOptions>): Dirichlet {
  const { outcomes, alpha = 1 / outcomes } = resolveOptions('dirichlet', dirichletOptions, options);
  const prior = typeof alpha === 'number' ? new Float64Array(outcomes).fill(alpha) : Float64Array.from(alpha);
  if (prior.length !== outcomes) throw invalid('dirichlet', 'alpha', `a number or ${outcomes} numbers`, alpha);
  const { counts, methods } = tally('dirichlet', outcomes);
  const shapes = (): Float64Array => prior.map((shape, outcome) => shape + counts[outcome]!);
  const byShare = (of: (share: number, total: number) => number) => (): Float64Array => {
    const total = sum(shapes());
    return shapes().map((shape) => of(shape / total, total));
  };
  return {
    ...methods,
    forget(keep) {
      checkKeep('dirichlet', keep);
      counts.set(counts.map((count) => keep * count));
    },
    merge(replica) {
      const other = replicaData('dirichlet', { counts }, replica).counts;
      counts.set(counts.map((count, outcome) => count + other[outcome]!));
    },
    mean: byShare((share) => share),
    variance: byShare((share, total) => (share * (1 - share)) / (total + 1)),
    sample: (rng) => drawDirichlet(shapes(), outcomes, rng, new Float64Array(outcomes)),
    parameters: () => ({ alpha: shapes() }),
    prior: () => ({ alpha: prior.slice() }),
  };
}
