import type { ActionValues, Transition } from '@bayesgym/core';

export interface Decision {
  /** What `reward` takes. No two decisions share one, whatever restarts or replicas there are. */
  readonly id: string;
  readonly action: number;
  /** The chance with which this action was drawn. Never 0. */
  readonly probability: number;
  /** The chances that it was drawn from. */
  readonly probabilities: Float64Array;
  /** The agent could only estimate its own chances. The action was drawn from that estimate, so they are still true. */
  readonly estimated: boolean;
  readonly values: ActionValues;
}

/** What became of a reward. Only an accepted one is learned. */
export type Receipt = 'accepted' | 'duplicate' | 'expired' | 'unknown';

/** A decision that has been learned from, which is one row of a log. */
export interface Settled extends Transition {
  readonly id: string;
  /** When it was decided. */
  readonly time: number;
  readonly probability: number;
  readonly mask?: Uint8Array | undefined;
  readonly episode?: string | undefined;
}

type Place = { readonly context: number | readonly number[]; readonly mask?: readonly number[] | undefined };

/** An accepted call, as plain JSON. A snapshot and the changes since then make up the whole state. */
export type Change = { readonly time: number } & (
  | ({
      readonly type: 'decision';
      readonly id: string;
      readonly action: number;
      readonly probability: number;
      readonly episode?: string | undefined;
    } & Place)
  | { readonly type: 'reward'; readonly id: string; readonly reward: number }
  | ({ readonly type: 'end'; readonly episode: string } & Partial<Place>)
);

/** How many decisions there have been, by what became of them. */
export interface Tally {
  /** Waiting for a reward, or for the rest of their episode. */
  readonly pending: number;
  readonly learned: number;
  /** Expired with no reward and no `missingReward`. */
  readonly dropped: number;
  /** The agent threw on them, at a time when no caller could be told. `lastRefusal` is its latest message. */
  readonly refused: number;
  readonly lastRefusal?: string | undefined;
}
