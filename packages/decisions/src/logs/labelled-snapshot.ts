import { checkKeys, copySpec, invalid, readSnapshot, type Snapshot, writeSnapshot } from '@bayesgym/core';
import { checkLabels } from './options.js';

/** What each number of a discrete space stands for. */
export interface SpaceLabels {
  readonly actions?: readonly string[];
  readonly observations?: readonly string[];
}

/** An agent's snapshot that also carries labels. `loadAgent` and `restore` take it like any other. */
export function withLabels(bytes: Uint8Array, labels: SpaceLabels): Uint8Array {
  const snapshot = readSnapshot(bytes, 'agent');
  return writeSnapshot({ ...snapshot, labels: checked('withLabels', labels, snapshot) } as Snapshot);
}

export function readLabels(bytes: Uint8Array): SpaceLabels {
  const snapshot: Snapshot & { labels?: SpaceLabels } = readSnapshot(bytes, 'agent');
  return checked('snapshot', snapshot.labels ?? {}, snapshot);
}

function checked(owner: string, labels: SpaceLabels, { options }: Snapshot): SpaceLabels {
  checkKeys(owner, labels, ['actions', 'observations']);
  const spec = copySpec(owner, 'spec', options.spec);
  const copy: Record<string, string[]> = {};
  for (const what of ['action', 'observation'] as const) {
    const given = labels[`${what}s`];
    if (Array.isArray(given)) copy[`${what}s`] = checkLabels(owner, `${what}s`, given, spec[what]);
    else if (given !== undefined) throw invalid(owner, `${what}s`, 'a list of labels', given);
  }
  return copy;
}
