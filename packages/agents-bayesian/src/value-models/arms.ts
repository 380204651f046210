import type { State, StateReader, ValueModel } from '@bayesgym/core';

/** The saved state of another agent's arms, to be added (1) or taken away (−1). */
export interface Contribution {
  readonly saved: StateReader;
  readonly weight: 1 | -1;
}

/** A bandit's values: one posterior per action, each a prior plus sums over the data. */
export interface Arms extends ValueModel<'marginals' | 'draws'> {
  save(): State & { readonly arms: readonly State[] };
  forget(keep: number): void;
  /** Each may have fewer arms than this. Throws before it changes anything. */
  merge(contributions: readonly Contribution[]): void;
}

/** The saved arms, if there are from `least` to `most` of them. */
export function savedArms(saved: StateReader, least: number, most: number): StateReader[] {
  const arms = saved.children('arms');
  if (arms.length >= least && arms.length <= most) return arms;
  throw new RangeError(`snapshot: it has ${arms.length} actions, but this agent has ${most}`);
}

/** Throws if more was taken away than had been added, beyond rounding. */
export function checkGrown(owner: string, before: number, after: number): void {
  if (after >= before * (1 - 1e-9) - 1e-6) return;
  throw new RangeError(`${owner}: the replica has less data than \`since\`, so it did not grow from that snapshot`);
}
