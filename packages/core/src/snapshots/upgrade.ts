import type { Snapshot } from './format.js';

type Contents = Pick<Snapshot, 'options' | 'state'>;

/** Turns the options and state that one revision of an agent saved into those of the next. */
export type Upgrade = (old: Contents) => Contents;

/** The snapshot as the present revision, which is the number of `upgrades`, would have written it. */
export function upgraded(snapshot: Snapshot, upgrades: readonly Upgrade[] = []): Snapshot {
  const { id, revision = 0 } = snapshot;
  if (revision > upgrades.length) {
    throw new RangeError(
      `snapshot: revision ${revision} of "${id}" is newer than revision ${upgrades.length}, which this release reads`,
    );
  }
  return { ...snapshot, ...upgrades.slice(revision).reduce<Contents>((old, upgrade) => upgrade(old), snapshot) };
}
