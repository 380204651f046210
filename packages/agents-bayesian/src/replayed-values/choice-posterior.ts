import { PointCopy, type PointLike, type RandomStream } from '@bayesgym/core';
import { GaussianMarginals } from '../posteriors/gaussian.js';
import { JointGaussian } from '../posteriors/joint-gaussian.js';
import { actionValue } from './action-basis.js';
import type { Layout } from './joint-features.js';
import type { ValueRegression } from './value-regression.js';
import type { ValueScales } from './value-scales.js';

/** The values of the choices at one observation, given the values that follow: what trying one of them could teach. */
export class ChoicePosterior {
  readonly marginals: GaussianMarginals;
  /** The actions that the marginals are of. */
  choices: Float64Array = new Float64Array(0);
  /** NaN until asked for. */
  private readonly sds: Float64Array;
  private joint: JointGaussian | undefined = undefined;
  private readonly jointAt: PointCopy;

  constructor(
    private readonly layout: Layout,
    private readonly regression: ValueRegression,
    private readonly scales: ValueScales,
  ) {
    this.sds = new Float64Array(layout.basis.choiceCount);
    this.marginals = new GaussianMarginals(this.sds.slice(), (choice) => this.sd(choice));
    this.jointAt = new PointCopy(layout.space);
  }

  visit(observation: PointLike): GaussianMarginals {
    const { basis } = this.layout;
    const { mean } = this.marginals;
    const heights = this.regression.visit(observation);
    this.choices = basis.choices(heights);
    for (let choice = 0; choice < mean.length; choice++) {
      mean[choice] = actionValue(basis, heights, this.choices, choice);
      this.sds[choice] = Number.NaN;
    }
    return this.marginals;
  }

  draw(observation: PointLike, rng: RandomStream): Float64Array {
    const { mean } = this.visit(observation);
    this.joint ??= new JointGaussian(mean.length);
    if (!this.jointAt.equals(observation)) {
      this.factor(this.joint);
      this.jointAt.set(observation);
    }
    return this.joint.draw(mean, rng);
  }

  /** Call it whenever the regression or the scales change. */
  forget(): void {
    this.jointAt.clear();
  }

  /** The correlations are the regression's, and the sds those of the marginals. */
  private factor(joint: JointGaussian): void {
    const { covariance } = joint;
    const count = this.sds.length;
    this.regression.covariances(this.choices, count, covariance);
    const scales = this.sds.map((_, at) => this.sd(at) / Math.sqrt(Math.max(covariance[at * count + at]!, 1e-300)));
    for (let row = 0; row < count; row++) {
      for (let column = 0; column <= row; column++) covariance[row * count + column]! *= scales[row]! * scales[column]!;
    }
    joint.factor();
  }

  private sd(choice: number): number {
    const { sds, regression } = this;
    if (Number.isNaN(sds[choice])) {
      const leverage = regression.leverage(this.choices, choice);
      sds[choice] = Math.sqrt(this.scales.variance(leverage, regression.at.priorSpread));
    }
    return sds[choice]!;
  }
}
