import { show } from '../messages/show.js';
import { PointCopy, type PointLike } from '../spaces/point.js';
import { dimensions, type Space } from '../spaces/space.js';
import type { Encoder } from './encoder.js';

/**
 * The features of one observation, as the first `count` entries of `indices` (ascending) and `values`. Learners see
 * dense and sparse encoders alike through this one form.
 */
export class Features {
  readonly observation: PointCopy;
  readonly indices: Int32Array;
  readonly values: Float64Array;
  count = 0;
  squaredNorm = 0;

  constructor(
    private readonly encoder: Encoder,
    space: Space,
  ) {
    checkEncoderFits(encoder, space);
    this.observation = new PointCopy(space);
    this.values = new Float64Array(encoder.sparse?.maxActive ?? encoder.size);
    this.indices = new Int32Array(this.values.length).map((_, index) => index);
  }

  /** Encodes the observation, unless these already are its features. Says whether it had to. */
  load(observation: PointLike): boolean {
    if (this.observation.equals(observation)) return false;
    this.encode(observation);
    return true;
  }

  /** The dot product with the block of `weights` that starts at `offset`. */
  dot(weights: Float64Array, offset: number): number {
    const { indices, values, count } = this;
    let sum = 0;
    for (let entry = 0; entry < count; entry++) sum += values[entry]! * weights[offset + indices[entry]!]!;
    return sum;
  }

  /** The dot products with the blocks of `weights` that start `stride` apart, one for each entry of `out`. */
  blockDots(weights: Float64Array, stride: number, out: Float64Array): Float64Array {
    for (let block = 0; block < out.length; block++) out[block] = this.dot(weights, block * stride);
    return out;
  }

  /** Adds scale · features to the block of `weights` that starts at `offset`. */
  addTo(weights: Float64Array, offset: number, scale: number): void {
    const { indices, values, count } = this;
    for (let entry = 0; entry < count; entry++) weights[offset + indices[entry]!]! += scale * values[entry]!;
  }

  private encode(observation: PointLike): void {
    const { encoder, values } = this;
    this.observation.clear();
    const count = encoder.sparse
      ? encoder.sparse.encode(observation, this.indices, values)
      : this.encodeDense(observation);
    let squaredNorm = 0;
    for (let entry = 0; entry < count; entry++) squaredNorm += values[entry]! * values[entry]!;
    if (!Number.isFinite(squaredNorm)) {
      throw new RangeError(`encoder: the features of ${show(observation)} are not finite: ${show(values)}`);
    }
    this.count = count;
    this.squaredNorm = squaredNorm;
    this.observation.set(observation);
  }

  private encodeDense(observation: PointLike): number {
    const { values } = this;
    const written = this.encoder.encode(observation, values);
    if (written === values) return values.length;
    if (written?.length !== values.length) {
      throw new RangeError(`encoder: encode must return ${values.length} features, got ${show(written)}`);
    }
    values.set(written);
    return values.length;
  }
}

function checkEncoderFits({ space: encoded }: Encoder, observed: Space): void {
  const shape = (space: Space): string =>
    space.kind === 'discrete' ? `discrete(${space.n})` : `a box of ${dimensions(space)} dimensions`;
  if (encoded && shape(encoded) !== shape(observed)) {
    throw new RangeError(`encoder: it was made for ${shape(encoded)}, but the observations are ${shape(observed)}`);
  }
}
