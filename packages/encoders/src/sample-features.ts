import { type Encoder, Features, type PointLike, type Samples, type Space } from '@bayesgym/core';
import { SparseRows, SparseVector, type Workspace } from '@bayesgym/linalg';

const MOST_KEPT_BYTES = 256 * 2 ** 20;

/** The features before and after each sample: kept if they fit in memory, and otherwise encoded whenever asked for. */
export class SampleFeatures {
  readonly size: number;
  private readonly sides: readonly [Side, Side];
  private readonly rows: SparseRows | undefined = undefined;
  /** The row of each state, or of each side of each sample; −1 until it is encoded. */
  private readonly rowOf: Int32Array;
  private readonly isByState: boolean;

  /** @param capacity The most samples that there will be. */
  constructor(
    workspace: Workspace,
    private readonly samples: Samples,
    encoder: Encoder,
    space: Space,
    capacity: number = samples.count,
  ) {
    const { size } = encoder;
    const maxActive = encoder.sparse?.maxActive;
    const states = space.kind === 'discrete' ? space.n : Number.POSITIVE_INFINITY;
    const rows = Math.min(states, 2 * capacity);
    // A group of four numbers and its index take 36 bytes.
    const fits = rows * Math.min(maxActive ?? size, Math.ceil(size / 4)) * 36 <= MOST_KEPT_BYTES;
    if (fits) this.rows = new SparseRows(workspace, { rows, columns: size, maxActive });
    this.size = size;
    this.isByState = rows === states;
    this.rowOf = new Int32Array(fits ? rows : 0).fill(-1);
    const side = (): Side => ({
      features: new Features(encoder, space),
      vector: this.rows?.cursor() ?? new SparseVector(workspace, size, maxActive),
    });
    this.sides = [side(), side()];
  }

  get areKept(): boolean {
    return this.rows !== undefined;
  }

  /** Valid until the next call of the same method. */
  here(sample: number): SparseVector {
    return this.select(sample, 0);
  }

  ahead(sample: number): SparseVector {
    return this.select(sample, 1);
  }

  private select(sample: number, side: 0 | 1): SparseVector {
    const { rows, rowOf } = this;
    const { features, vector } = this.sides[side];
    if (!rows) return features.load(this.observation(sample, side)) ? vector.set(features) : vector;
    const key = this.isByState ? (this.observation(sample, side) as number) : 2 * sample + side;
    if (rowOf[key]! < 0) rowOf[key] = this.store(rows, this.observation(sample, side));
    return rows.select(rowOf[key]!, vector);
  }

  /** Within an episode, the latest row already holds these features. */
  private store(rows: SparseRows, observation: PointLike): number {
    const { features } = this.sides[0];
    return features.load(observation) ? rows.push(features) : rows.length - 1;
  }

  private observation(sample: number, side: 0 | 1): PointLike {
    return side === 0 ? this.samples.observation(sample) : this.samples.nextObservation(sample);
  }
}

interface Side {
  readonly features: Features;
  readonly vector: SparseVector;
}
