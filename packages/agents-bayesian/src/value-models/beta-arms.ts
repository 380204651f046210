import type { Marginals, PointLike, RandomStream, State, StateReader, Step } from '@bayesgym/core';
import { BetaMarginals } from '../posteriors/beta.js';
import { checkShareOfSuccess } from '../posteriors/beta-bernoulli.js';
import { type Arms, type Contribution, checkGrown, savedArms } from './arms.js';

/** A Beta belief about the chance that each action pays. Observations, and all that follows a reward, play no part. */
export class BetaArms implements Arms {
  private readonly successes: Float64Array;
  private readonly failures: Float64Array;
  private readonly posterior: BetaMarginals;
  private readonly drawn: Float64Array;

  constructor(
    private readonly owner: string,
    private readonly priorAlpha: readonly number[],
    private readonly priorBeta: readonly number[],
  ) {
    this.successes = new Float64Array(priorAlpha.length);
    this.failures = this.successes.slice();
    this.drawn = this.successes.slice();
    this.posterior = new BetaMarginals(Float64Array.from(priorAlpha), Float64Array.from(priorBeta));
  }

  means(): Float64Array {
    return this.posterior.mean;
  }

  marginals(): Marginals {
    return this.posterior;
  }

  draws(_observation: PointLike, rng: RandomStream): Float64Array {
    const { drawn, posterior } = this;
    for (let arm = 0; arm < drawn.length; arm++) drawn[arm] = rng.beta(posterior.alpha[arm]!, posterior.beta[arm]!);
    return drawn;
  }

  update({ action, reward }: Step): void {
    checkShareOfSuccess(this.owner, 'reward', reward);
    this.set(action, this.successes[action]! + reward, this.failures[action]! + (1 - reward));
  }

  forget(keep: number): void {
    for (let arm = 0; arm < this.drawn.length; arm++)
      this.set(arm, keep * this.successes[arm]!, keep * this.failures[arm]!);
  }

  merge(contributions: readonly Contribution[]): void {
    const [successes, failures] = [this.successes.slice(), this.failures.slice()];
    for (const { saved, weight } of contributions) {
      savedArms(saved, 1, successes.length).forEach((counts, arm) => {
        successes[arm]! += weight * counts.number('successes');
        failures[arm]! += weight * counts.number('failures');
      });
    }
    for (let arm = 0; arm < successes.length; arm++) {
      checkGrown(this.owner, this.successes[arm]!, successes[arm]!);
      checkGrown(this.owner, this.failures[arm]!, failures[arm]!);
    }
    for (let arm = 0; arm < successes.length; arm++)
      this.set(arm, Math.max(successes[arm]!, 0), Math.max(failures[arm]!, 0));
  }

  save(): State & { readonly arms: readonly State[] } {
    return { arms: Array.from(this.successes, (successes, arm) => ({ successes, failures: this.failures[arm]! })) };
  }

  load(saved: StateReader): void {
    const { length } = this.drawn;
    savedArms(saved, length, length).forEach((counts, arm) => {
      this.set(arm, counts.number('successes', 0), counts.number('failures', 0));
    });
  }

  private set(arm: number, successes: number, failures: number): void {
    this.successes[arm] = successes;
    this.failures[arm] = failures;
    this.posterior.set(arm, this.priorAlpha[arm]! + successes, this.priorBeta[arm]! + failures);
  }
}
