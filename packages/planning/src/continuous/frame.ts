/** Puts coordinates on one footing: distances are measured in `width`s, from `center`. */
export interface Frame {
  readonly center: Float64Array;
  readonly width: Float64Array;
}

/** The least and the greatest of some numbers. */
export function extent(values: Iterable<number>): [least: number, most: number] {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return [least, most];
}

/** The smallest frame around the points of several lists. An axis on which they all agree gets a width of 1. */
export function frameAround(dimensions: number, ...lists: Float64Array[]): Frame {
  const low = new Float64Array(dimensions).fill(Number.POSITIVE_INFINITY);
  const high = new Float64Array(dimensions).fill(Number.NEGATIVE_INFINITY);
  for (const points of lists) {
    for (let at = 0; at < points.length; at++) {
      const axis = at % dimensions;
      if (points[at]! < low[axis]!) low[axis] = points[at]!;
      if (points[at]! > high[axis]!) high[axis] = points[at]!;
    }
  }
  return {
    center: low.map((from, axis) => from / 2 + high[axis]! / 2),
    width: low.map((from, axis) => high[axis]! - from || 1),
  };
}

/** A hash of the cube of side `spacing` that holds the point at `start`. Rarely, two cubes share one. */
export function cellOf({ center, width }: Frame, spacing: number, points: Float64Array, start: number): number {
  let hash = 0;
  for (let axis = 0; axis < center.length; axis++) {
    const cell = Math.round((points[start + axis]! - center[axis]!) / (width[axis]! * spacing));
    hash = Math.imul(hash ^ (hash >>> 15) ^ cell, 0x2c1b3c6d) + 1;
  }
  // Small integers are the cheapest keys of a Map.
  return hash >> 2;
}
