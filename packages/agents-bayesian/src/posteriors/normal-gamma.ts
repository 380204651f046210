import { type GivenOptions, invalid, option, type RandomStream, resolveOptions } from '@bayesgym/core';
import { ALPHA, BETA, conditionNormalGamma, drawMean, LAMBDA, MU, scaleOfMean } from './normal-gamma-table.js';
import { checkKeep, type Revisable, replicaData } from './revision.js';
import { studentSd } from './student.js';

const OWNER = 'normalGamma';
const declarations = {
  mu: option.number({ default: 0, description: 'The prior guess at the mean (μ).' }),
  lambda: option.number({ above: 0, default: 1, description: 'How many observations that guess is worth (λ).' }),
  alpha: option.number({ above: 0, default: 1, description: 'The shape of the gamma law of the precision (α).' }),
  beta: option.number({ above: 0, default: 1, description: 'The rate of the gamma law of the precision (β).' }),
};

export interface NormalGammaParameters {
  mu: number;
  lambda: number;
  alpha: number;
  beta: number;
}

export interface NormalGamma extends Revisable<NormalGamma> {
  update(observation: number): void;
  /** The posterior mean of the unknown mean. */
  mean(): number;
  /** The posterior variance of the unknown mean, without the noise. Infinite while α ≤ 1. */
  variance(): number;
  /** A draw of the unknown mean. */
  sample(rng: RandomStream): number;
  /** The law of the unknown mean, which is Student's t. */
  marginal(): { centre: number; scale: number; degrees: number };
  /** The posterior, which is `prior` conditioned on `data`. */
  parameters(): NormalGammaParameters;
  prior(): NormalGammaParameters;
  /** How many observations there were, their mean, and the sum of their squared deviations from it. */
  data(): { count: number; mean: number; squares: number };
}

/** The belief about a Gaussian whose mean and variance are both unknown. */
export function normalGamma(options: GivenOptions<typeof declarations> = {}): NormalGamma {
  const prior = resolveOptions(OWNER, declarations, options);
  const start = Float64Array.of(prior.mu, prior.lambda, prior.alpha, prior.beta);
  let data = { count: 0, mean: 0, squares: 0 };
  let belief = start;

  function become(next: typeof data, name: string, given: unknown): void {
    const posterior = start.slice();
    conditionNormalGamma(posterior, 0, next.count, next.mean, next.squares);
    if (!posterior.every(Number.isFinite)) throw invalid(OWNER, name, 'small enough to square', given);
    [data, belief] = [next, posterior];
  }

  /** Pooling about the means keeps the digits, whatever the observations' offset. */
  function pooledWith(other: typeof data): typeof data {
    const count = data.count + other.count;
    if (data.count === 0) return other;
    const gap = other.mean - data.mean;
    const mean = data.mean + (gap * other.count) / count;
    return { count, mean, squares: data.squares + other.squares + other.count * gap * (other.mean - mean) };
  }

  return {
    update(observation) {
      if (!Number.isFinite(observation)) throw invalid(OWNER, 'the observation', 'a finite number', observation);
      become(pooledWith({ count: 1, mean: observation, squares: 0 }), 'the observation', observation);
    },
    forget(keep) {
      checkKeep(OWNER, keep);
      become({ count: keep * data.count, mean: keep > 0 ? data.mean : 0, squares: keep * data.squares }, 'keep', keep);
    },
    merge(replica) {
      const other = replicaData(OWNER, data, replica);
      become(pooledWith(other), "the replica's data", other);
    },
    mean: () => belief[MU]!,
    variance: () => studentSd(scaleOfMean(belief, 0), 2 * belief[ALPHA]!) ** 2,
    sample: (rng) => drawMean(belief, 0, rng),
    marginal: () => ({ centre: belief[MU]!, scale: scaleOfMean(belief, 0), degrees: 2 * belief[ALPHA]! }),
    parameters: () => ({ mu: belief[MU]!, lambda: belief[LAMBDA]!, alpha: belief[ALPHA]!, beta: belief[BETA]! }),
    prior: () => ({ ...prior }),
    data: () => ({ ...data }),
  };
}
