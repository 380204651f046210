import type { PointLike } from '@bayesgym/core';

/** For a point that is kept, since its source may reuse the buffer. */
export function copyPoint(point: PointLike): PointLike {
  return typeof point === 'object' ? Array.from(point) : point;
}
