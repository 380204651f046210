import { findDifference, invalid, show } from '@bayesgym/core';

/** For a posterior that is a prior plus sums over its data, so that both of these are exact. */
export interface Revisable<Replica> {
  /** Counts every observation so far as `keep` of one, from 0 to 1. At 0 it is the prior again. */
  forget(keep: number): void;
  /** Adds the replica's data, but not its prior. The replica is left as it is. */
  merge(replica: Replica): void;
}

export function checkKeep(owner: string, keep: number): void {
  if (!(typeof keep === 'number' && keep >= 0 && keep <= 1)) throw invalid(owner, 'keep', 'from 0 to 1', keep);
}

/** The data of a replica, provided that they have the same fields and lengths as one's `own`. */
export function replicaData<Data extends object>(owner: string, own: Data, replica: { data(): Data }): Data {
  const shape = (data: object): unknown =>
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, value.length ?? 1]));
  const data = replica?.data?.();
  if (data && !findDifference(shape(data), shape(own))) return data;
  throw new RangeError(
    `${owner}: only a posterior of the same kind and size can be merged, got ${show(data ?? replica)}`,
  );
}
