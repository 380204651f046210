import { defineEncoder, option } from '@bayesgym/core';
import { Coverage, squashOption } from '../ranges/coverage.js';

const ID = 'matern';

/** An earlier wave, its `parent`, times cos(π · frequency · x) along a later dimension than any of the parent's. */
interface Wave {
  readonly parent: number;
  readonly dimension: number;
  readonly frequency: number;
  /** ‖c‖², over the frequencies of all dimensions. */
  readonly squaredFrequency: number;
}

/**
 * The slowest waves Π √2 cos(π cᵢ xᵢ), with x scaled to [0, 1], each of a height in proportion to
 * (1 + ‖c‖² / cutoff²)^(−decay / 2). Weights of equal variance then make a Gaussian process with a Matérn spectrum.
 * Solin & Särkkä (2020), "Hilbert space methods for reduced-rank Gaussian process regression".
 *
 * The squared norm of the features averages 1 over the space.
 */
export const matern = defineEncoder({
  id: ID,
  description: 'Cosine waves that shrink as they get faster, which makes smooth values likelier.',
  options: {
    size: option.integer({ min: 1, max: 8192, default: 256, description: 'The number of features.' }),
    cutoff: option.number({
      min: 1e-3,
      default: 2.5,
      description: 'The frequency, in half waves across the range, from which heights fall.',
    }),
    decay: option.number({ min: 0, default: 2, description: 'The power of the frequency by which they fall.' }),
    squash: squashOption,
  },
  encoding({ space, size, cutoff, decay, squash }) {
    const coverage = new Coverage(ID, space, squash);
    const waves = slowestWaves(size, coverage.dimensions);
    const spectrum = Float64Array.from(waves, (wave) => (1 + wave.squaredFrequency / cutoff ** 2) ** (-decay / 2));
    const norm = Math.hypot(...spectrum);
    const heights = spectrum.map((height) => height / norm);
    const stride = Math.max(...waves.map((wave) => wave.frequency), 1) + 1;
    const cosines = new Float64Array(coverage.dimensions * stride);
    const parents = Int32Array.from(waves, (wave) => wave.parent);
    const factors = Int32Array.from(waves, (wave) => wave.dimension * stride + wave.frequency);
    const products = new Float64Array(size).fill(1);
    return {
      size,
      dense(observation, out) {
        for (let i = 0, at = 0; i < coverage.dimensions; i++, at += stride) {
          const cos = Math.cos(Math.PI * coverage.share(observation, i));
          cosines[at] = Math.SQRT2;
          cosines[at + 1] = Math.SQRT2 * cos;
          // cos(nθ) = 2 cos θ cos((n − 1)θ) − cos((n − 2)θ)
          for (let n = at + 2; n < at + stride; n++) cosines[n] = 2 * cos * cosines[n - 1]! - cosines[n - 2]!;
        }
        out[0] = heights[0]!;
        for (let wave = 1; wave < size; wave++) {
          products[wave] = products[parents[wave]!]! * cosines[factors[wave]!]!;
          out[wave] = heights[wave]! * products[wave]!;
        }
      },
    };
  },
});

/** The constant comes first. Every other wave follows from exactly one that is no faster, so none is met twice. */
function slowestWaves(count: number, dimensions: number): Wave[] {
  const waves: Wave[] = [{ parent: 0, dimension: 0, frequency: 0, squaredFrequency: 0 }];
  const waiting: Wave[] = [];
  const offer = (parent: number, dimension: number, frequency: number): void => {
    if (dimension === dimensions) return;
    const squaredFrequency = waves[parent]!.squaredFrequency + frequency ** 2;
    let at = waiting.length;
    while (at > 0 && waiting[at - 1]!.squaredFrequency > squaredFrequency) at--;
    waiting.splice(at, 0, { parent, dimension, frequency, squaredFrequency });
  };
  offer(0, 0, 1);
  while (waves.length < count) {
    const wave = waiting.shift()!;
    offer(waves.push(wave) - 1, wave.dimension + 1, 1);
    offer(wave.parent, wave.dimension, wave.frequency + 1);
    if (wave.frequency === 1) offer(wave.parent, wave.dimension + 1, 1);
  }
  return waves;
}
