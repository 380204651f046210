import { checkQuadraticMemory, option, type State, type StateReader } from '@bayesgym/core';
import { SymmetricMatrix, Vector, Workspace } from '@bayesgym/linalg';

/** A covariance over this many weights takes 2.1 GB in full, and half of that as it is stored. */
const MAX_WEIGHTS = 16_384;

/** Variances below this share of the prior's are lost in the rounding errors that the covariance gathers. */
const RESOLUTION = 2 ** -42;

export const gaussianOptions = {
  priorVariance: option.number({ above: 0, default: 1, description: 'The variance of each weight before any data.' }),
  noiseVariance: option.number({
    above: 0,
    default: 1,
    description: 'The variance of the noise on each observation (σ²).',
  }),
};

export interface GaussianSettings {
  readonly priorVariance: number;
  readonly noiseVariance: number;
}

/** One observation y = hᵀw + noise, summarised by what the belief makes of it. */
export interface Innovation {
  /** P h */
  readonly gain: Vector;
  /** hᵀ P h */
  variance: number;
  /** y − hᵀ mean */
  error: number;
  /** About ‖h‖², which sets the size of rounding errors. */
  squaredNorm: number;
}

export function checkCovarianceFits(owner: string, weights: number): void {
  checkQuadraticMemory(owner, 'a full covariance', weights, MAX_WEIGHTS);
}

/** Gaussian weights with a full covariance P, from the prior N(0, priorVariance · I). */
export class WeightBelief {
  readonly mean: Vector;
  readonly covariance: SymmetricMatrix;
  /** For the caller to fill in before `condition`. */
  readonly innovation: Innovation;
  private readonly noiseVariance: number;
  private readonly leastVariance: number;
  /** Σ ‖h‖² / σ² since the covariance was last raised. */
  private information = 0;

  constructor(
    size: number,
    { priorVariance, noiseVariance }: GaussianSettings,
    readonly workspace: Workspace = new Workspace(),
  ) {
    this.noiseVariance = noiseVariance;
    this.leastVariance = RESOLUTION * priorVariance;
    this.mean = new Vector(this.workspace, size);
    this.innovation = { gain: new Vector(this.workspace, size), variance: 0, error: 0, squaredNorm: 0 };
    this.covariance = new SymmetricMatrix(this.workspace, size).addToDiagonal(priorVariance);
  }

  /**
   * Conditions on `innovation` by one rank-one step: Fu et al. (2013), equations 43 and 44. O(n²).
   * Returns the multiple of gain · gainᵀ that left the covariance.
   */
  condition(): number {
    const { gain, variance, error, squaredNorm } = this.innovation;
    const noise = Math.max(this.noiseVariance, this.leastVariance * squaredNorm);
    const precision = 1 / (Math.max(variance, 0) + noise);
    this.mean.setSum(this.mean, error * precision, gain);
    this.covariance.subtractOuter(precision, gain);
    this.information += squaredNorm / noise;
    return precision;
  }

  /**
   * Rounding can leave a variance of −ε, which would blow up once the data are worth a precision of 1/ε. Before they
   * are, this raises all variances by more than ε. At ordinary settings that is once in some 10¹⁰ updates.
   * Call it after `condition`. Says whether the covariance changed.
   */
  keepPositive(): boolean {
    if (this.information * this.leastVariance < 0.1) return false;
    this.covariance.addToDiagonal(this.leastVariance);
    this.information = 0;
    return true;
  }

  save(): State {
    return { mean: this.mean.toArray(), information: this.information, ...this.covariance.toParts() };
  }

  load(saved: StateReader): void {
    this.mean.set(saved.numbers('mean', this.mean.size));
    this.information = saved.number('information');
    this.covariance.setParts({ lower: saved.numbers('lower'), queued: saved.numbers('queued') });
  }
}
