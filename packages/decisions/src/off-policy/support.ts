import { allows } from '@bayesgym/core';
import { Moments } from './interval.js';
import type { Outcome, Outcomes } from './outcomes.js';

/** Below this effective sample size, a handful of rows decide the estimates. */
const FEW_ROWS = 30;
/** A share of the policy's choices too small to matter. */
const NEGLIGIBLE = 1e-3;
/** How many standard errors the mean weight may stray from 1. */
const STRAY = 3.5;

const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;

/** Looks for choices of the policy that the logging policy would never have made. */
export class Support {
  readonly weights = new Moments();
  private readonly rarest: Float64Array;
  private readonly likeliest: Float64Array;
  private readonly wanted: Float64Array;
  /** The total chance of actions that were masked, beyond the log's, or passed over by a certain choice. */
  private ruledOut = 0;

  constructor(private readonly outcomes: Outcomes) {
    this.rarest = new Float64Array(outcomes.actions).fill(Number.POSITIVE_INFINITY);
    this.likeliest = new Float64Array(outcomes.actions);
    this.wanted = new Float64Array(outcomes.actions);
  }

  /** Returns the row's importance weight. */
  add({ action, probability, mask }: Outcome, chances: ArrayLike<number>): number {
    for (let other = 0; other < chances.length; other++) {
      const chance = chances[other]!;
      if (other >= this.wanted.length || !allows(mask, other) || (probability === 1 && other !== action)) {
        this.ruledOut += chance;
      } else {
        this.wanted[other]! += chance;
        this.likeliest[other] = Math.max(this.likeliest[other]!, chance);
      }
    }
    const weight = chances[action]! / probability!;
    this.rarest[action] = Math.min(this.rarest[action]!, probability!);
    this.weights.add(weight);
    return weight;
  }

  /** The weight that a row would have if an action were at once as likely and as rare as it ever is. */
  greatestWeight(): number {
    return this.likeliest.reduce((most, chance, action) => Math.max(most, chance / this.rarest[action]!), 0);
  }

  verdict(effectiveSampleSize: number): { supported: boolean; warnings: string[] } {
    const { count } = this.outcomes;
    const { mean, standardError, high } = this.weights;
    const untried = this.wanted.reduce((sum, chance, action) => sum + (this.rarest[action]! > 1 ? chance : 0), 0);
    const unseen = (this.ruledOut + untried) / count;
    const noise = STRAY * Math.hypot(standardError, high / count) + high / count;
    const faults: string[] = [];
    if (unseen > NEGLIGIBLE) {
      faults.push(
        `${percent(unseen)} of the policy's choices are actions that the log never takes, or could not take there`,
      );
    } else if (effectiveSampleSize === 0) {
      faults.push("no row of the log has the policy's action");
    } else if (Math.abs(mean - 1) > noise + NEGLIGIBLE * 10) {
      const cause = mean < 1 ? 'the policy often does what the logging policy never would, or ' : '';
      faults.push(
        `the weights average ${Number(mean.toPrecision(3))} instead of 1: ${cause}the probabilities are wrong`,
      );
    }
    const isThin = effectiveSampleSize > 0 && effectiveSampleSize < FEW_ROWS;
    const thin = `the estimates rest on few rows: the effective sample size is ${Number(effectiveSampleSize.toPrecision(2))}`;
    return { supported: faults.length === 0, warnings: isThin ? [...faults, thin] : faults };
  }
}
