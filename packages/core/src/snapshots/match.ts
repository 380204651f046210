import { isList, isRecord, show } from '../messages/show.js';
import { readSnapshot, type Snapshot } from './format.js';
import { StateReader } from './state.js';
import { type Upgrade, upgraded } from './upgrade.js';

export interface Difference {
  path: string;
  first: unknown;
  second: unknown;
}

/** The first place where two pieces of plain data differ. */
export function findDifference(first: unknown, second: unknown, path = ''): Difference | undefined {
  if (isRecord(first) && isRecord(second)) {
    for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
      const difference = findDifference(first[key], second[key], path ? `${path}.${key}` : key);
      if (difference) return difference;
    }
    return undefined;
  }
  const same =
    isList(first) && isList(second)
      ? first.length === second.length && Array.from(first).every((entry, at) => !findDifference(entry, second[at]))
      : first === second;
  return same ? undefined : { path, first, second };
}

/** A snapshot of something with that kind and id, whatever its options, brought up to date. */
export function readOwnSnapshot(
  bytes: Uint8Array,
  { kind, id }: Pick<Snapshot, 'kind' | 'id'>,
  upgrades?: readonly Upgrade[],
): Snapshot {
  const snapshot = readSnapshot(bytes, kind);
  if (snapshot.id !== id)
    throw new RangeError(`snapshot: it was taken from ${show(snapshot.id)}, not from ${show(id)}`);
  return upgraded(snapshot, upgrades);
}

/** Names the first saved option that differs from the receiver's. */
export function checkSameOptions(saved: unknown, { kind, options }: Pick<Snapshot, 'kind' | 'options'>): void {
  const difference = findDifference(saved, options);
  if (!difference) return;
  const { path, first, second } = difference;
  throw new RangeError(`snapshot: ${path} is ${show(first)} in the snapshot but ${show(second)} in this ${kind}`);
}

/** The state in a snapshot, provided that it was taken from something set up like `receiver`. */
export function readMatchingState(
  bytes: Uint8Array,
  receiver: Omit<Snapshot, 'state'>,
  upgrades?: readonly Upgrade[],
): StateReader {
  const { options, state } = readOwnSnapshot(bytes, receiver, upgrades);
  checkSameOptions(options, receiver);
  return new StateReader(state);
}
