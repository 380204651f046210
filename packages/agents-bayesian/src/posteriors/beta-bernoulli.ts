import { type GivenOptions, invalid, option, type RandomStream, resolveOptions } from '@bayesgym/core';
import { betaVariance } from './beta.js';
import { checkKeep, type Revisable, replicaData } from './revision.js';

const OWNER = 'betaBernoulli';
const declarations = {
  alpha: option.number({ above: 0, default: 1, description: 'The successes that the prior is worth (α).' }),
  beta: option.number({ above: 0, default: 1, description: 'The failures that the prior is worth (β).' }),
};

export interface BetaBernoulli extends Revisable<BetaBernoulli> {
  /** 1 is a success and 0 a failure. A number between them counts as that share of a success. */
  update(observation: number): void;
  /** The posterior mean of the chance of success. */
  mean(): number;
  /** The posterior variance of the chance of success. */
  variance(): number;
  /** A draw of the chance of success. */
  sample(rng: RandomStream): number;
  /** The posterior, which is `prior` plus `data`. */
  parameters(): { alpha: number; beta: number };
  prior(): { alpha: number; beta: number };
  data(): { successes: number; failures: number };
}

export function checkShareOfSuccess(owner: string, name: string, given: number): void {
  if (!(typeof given === 'number' && given >= 0 && given <= 1)) throw invalid(owner, name, 'from 0 to 1', given);
}

/** The belief about an unknown chance of success. */
export function betaBernoulli(options: GivenOptions<typeof declarations> = {}): BetaBernoulli {
  const prior = resolveOptions(OWNER, declarations, options);
  const data = { successes: 0, failures: 0 };
  const alpha = (): number => prior.alpha + data.successes;
  const beta = (): number => prior.beta + data.failures;

  return {
    update(observation) {
      checkShareOfSuccess(OWNER, 'the observation', observation);
      data.successes += observation;
      data.failures += 1 - observation;
    },
    forget(keep) {
      checkKeep(OWNER, keep);
      data.successes *= keep;
      data.failures *= keep;
    },
    merge(replica) {
      const { successes, failures } = replicaData(OWNER, data, replica);
      data.successes += successes;
      data.failures += failures;
    },
    mean: () => alpha() / (alpha() + beta()),
    variance: () => betaVariance(alpha(), beta()),
    sample: (rng) => rng.beta(alpha(), beta()),
    parameters: () => ({ alpha: alpha(), beta: beta() }),
    prior: () => ({ ...prior }),
    data: () => ({ ...data }),
  };
}
