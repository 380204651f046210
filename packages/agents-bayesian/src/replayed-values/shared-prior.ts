import type { Encoder } from '@bayesgym/core';
import { blockStride } from '@bayesgym/linalg';
import type { ActionBasis } from './action-basis.js';

/** About this many of the slowest `matern` waves carry the differences between actions. */
const ACTION_WAVES = 16;

type Visit = (row: number, column: number, value: number) => void;

/**
 * The prior covariance K of a group's weights, at a scale of 1. Over the blocks, the weights of one feature have the
 * covariance own · I + sharing · ℓ ℓᵀ, for the basis's level ℓ: a value is a part common to all actions, plus one of its
 * own. Here own = 1 − sharing, but shrinks along `matern`'s ever faster waves, so that policies are smoother than values.
 */
export class SharedPrior {
  /** For each place in a block. */
  private readonly own: Float64Array;

  constructor(
    encoder: Encoder,
    private readonly basis: ActionBasis,
    readonly sharing: number,
  ) {
    const waves = sharing > 0 && encoder.recipe?.id === 'matern' ? ACTION_WAVES : Number.POSITIVE_INFINITY;
    this.own = new Float64Array(blockStride(encoder.size)).map((_, i) => (1 - sharing) / (1 + i / waves) ** 2);
  }

  /** Visits the entries of K that are not zero. */
  forCovariance(visit: Visit): void {
    for (const [i, own] of this.own.entries()) this.forFeature(i, own, this.sharing, visit);
  }

  /** Likewise for K⁻¹, by the Sherman–Morrison formula. */
  forPrecision(visit: Visit): void {
    const { sharing } = this;
    const squaredLevel = this.basis.level.reduce((sum, height) => sum + height * height, 0);
    for (const [i, own] of this.own.entries()) {
      this.forFeature(i, 1 / own, -sharing / own / (own + sharing * squaredLevel), visit);
    }
  }

  /** hᵀ K h */
  spreadOf(vector: Float64Array): number {
    let spread = 0;
    this.forCovariance((row, column, value) => {
      spread += vector[row]! * value * vector[column]!;
    });
    return spread;
  }

  private forFeature(i: number, diagonal: number, common: number, visit: Visit): void {
    const { level } = this.basis;
    const stride = this.own.length;
    for (let row = 0; row < level.length; row++) {
      for (let column = 0; column < level.length; column++) {
        const value = (row === column ? diagonal : 0) + common * level[row]! * level[column]!;
        if (value !== 0) visit(row * stride + i, column * stride + i, value);
      }
    }
  }
}
