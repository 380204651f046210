import { finiteRange, type Point, type PointLike, type Space } from '@bayesgym/core';

/** The levels tried along each axis of a box of 1, 2 or 3 dimensions. */
const LEVELS = [5, 3, 3];
export const MAX_ACTION_DIMENSIONS = LEVELS.length;
/** A mask is kept as the bits of one integer. */
export const MAX_ACTIONS = 30;

/** The actions that are planned with, and the features by which a model knows any action. */
export interface ActionSet {
  readonly count: number;
  readonly featureCount: number;
  /** The features of each listed action. */
  readonly features: readonly Float64Array[];
  /** The leading features, which place an action among the others. */
  readonly vectors: readonly Float64Array[];
  point(action: number): Point;
  featuresOf(action: PointLike): Float64Array;
  /** The listed action that is most like this one. */
  nearest(action: PointLike): number;
}

export function actionSet(owner: string, space: Space): ActionSet {
  const parts = space.kind === 'discrete' ? indicators(space.n) : lattice(finiteRange(owner, space));
  const features = Array.from({ length: parts.count }, (_, action) => parts.featuresOf(parts.point(action)));
  const vectors = features.map((all) => all.subarray(0, space.kind === 'box' ? space.low.length : space.n));
  return { ...parts, features, vectors, featureCount: features[0]!.length };
}

type Parts = Omit<ActionSet, 'features' | 'vectors' | 'featureCount'>;

function indicators(count: number): Parts {
  return {
    count,
    point: (action) => action,
    featuresOf: (action) => new Float64Array(count).fill(1, action as number, (action as number) + 1),
    nearest: (action) => action as number,
  };
}

/** The features are the coordinates, scaled to ±1, and their products in pairs. */
function lattice({ low, high }: { low: Float64Array; high: Float64Array }): Parts {
  const levels = LEVELS[low.length - 1]!;
  const shares = (action: PointLike): number[] =>
    Array.from(
      action as ArrayLike<number>,
      (value, axis) => (value - low[axis]!) / (high[axis]! - low[axis]!) || 0,
    ).map((share) => Math.max(-1, Math.min(2, share)));
  return {
    count: levels ** low.length,
    point: (action) =>
      low.map((from, axis) => {
        const share = (Math.floor(action / levels ** axis) % levels) / (levels - 1);
        return (1 - share) * from + share * high[axis]!;
      }),
    featuresOf(action) {
      const scaled = shares(action).map((share) => 2 * share - 1);
      return Float64Array.from([...scaled, ...scaled.flatMap((a, axis) => scaled.slice(axis).map((b) => a * b))]);
    },
    nearest: (action) =>
      shares(action).reduce(
        (sum, share, axis) => sum + Math.round(Math.max(0, Math.min(1, share)) * (levels - 1)) * levels ** axis,
        0,
      ),
  };
}
