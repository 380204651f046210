import { show } from '../messages/show.js';
import type { AnyFactory } from '../options/factory.js';
import { assemble } from '../options/part.js';
import { readSnapshot } from '../snapshots/format.js';
import { type Upgrade, upgraded } from '../snapshots/upgrade.js';
import type { Agent } from './agent.js';

/**
 * Rebuilds an agent from its snapshot alone, with the options that it had then.
 *
 * `factories` is a list or an object (a whole module will do) that holds the agent's factory, and those of any encoder
 * or exploration rule of your own. A snapshot holds only data, so nothing else can be run.
 */
export function loadAgent(
  bytes: Uint8Array,
  factories: readonly AnyFactory[] | Readonly<Record<string, unknown>>,
): Agent {
  const known = Object.values(factories ?? {}).filter((value): value is AnyFactory => typeof value === 'function');
  const snapshot = readSnapshot(bytes, 'agent');
  const factory: (AnyFactory & { upgrades?: readonly Upgrade[] }) | undefined = known.find(
    ({ id }) => id === snapshot.id,
  );
  if (!factory) {
    throw new RangeError(
      `loadAgent: the snapshot holds the agent ${show(snapshot.id)}, which is not among the factories`,
    );
  }
  const agent = assemble('agent', upgraded(snapshot, factory.upgrades), known) as Agent;
  agent.restore(bytes);
  return agent;
}
