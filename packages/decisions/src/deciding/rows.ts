import {
  checkPoint,
  coordinate,
  dimensions,
  invalid,
  type Mask,
  type Point,
  type PointLike,
  type Space,
} from '@bayesgym/core';

/** What is kept of a decision until it is learned. */
export interface Pending<Context = Point, Flags = Uint8Array> {
  readonly serial: number;
  readonly time: number;
  readonly action: number;
  readonly probability: number;
  readonly context: Context;
  readonly mask: Flags | undefined;
}

export const [SERIAL, TIME, PROBABILITY] = [0, 1, 3];
const [ACTION, CONTEXT] = [2, 4];

/** A decision as a row of numbers: the four above, its context, and its mask at 32 flags a number (all 0 for none). */
export class RowLayout {
  readonly width: number;
  private readonly maskAt: number;

  constructor(
    private readonly space: Space,
    readonly actions: number,
  ) {
    this.maskAt = CONTEXT + dimensions(space);
    this.width = this.maskAt + Math.ceil(actions / 32);
  }

  write(rows: Float64Array, at: number, decision: Pending<PointLike, Mask>): void {
    const { context, mask } = decision;
    rows[at + SERIAL] = decision.serial;
    rows[at + TIME] = decision.time;
    rows[at + ACTION] = decision.action;
    rows[at + PROBABILITY] = decision.probability;
    for (let i = CONTEXT; i < this.maskAt; i++) rows[at + i] = coordinate(context, i - CONTEXT);
    for (let i = this.maskAt; i < this.width; i++) rows[at + i] = 0;
    for (let action = 0; mask && action < mask.length; action++) {
      if (mask[action]) rows[at + this.maskAt + (action >> 5)]! |= 1 << action;
    }
  }

  read(rows: Float64Array, at: number): Pending {
    const maskAt = at + this.maskAt;
    let isMasked = false;
    for (let i = maskAt; i < at + this.width; i++) isMasked ||= rows[i] !== 0;
    const flag = (_: number, action: number): number => (rows[maskAt + (action >> 5)]! >>> action) & 1;
    return {
      serial: rows[at + SERIAL]!,
      time: rows[at + TIME]!,
      action: rows[at + ACTION]!,
      probability: rows[at + PROBABILITY]!,
      context: this.space.kind === 'box' ? rows.slice(at + CONTEXT, maskAt) : rows[at + CONTEXT]!,
      mask: isMasked ? new Uint8Array(this.actions).map(flag) : undefined,
    };
  }

  /** For a row from outside, whose numbers are known to be finite. */
  check(rows: Float64Array, at: number): void {
    checkChoice('snapshot', this.actions, rows[at + ACTION]!, rows[at + PROBABILITY]!);
    if (this.space.kind === 'discrete') checkPoint('snapshot', 'a pending context', this.space, rows[at + CONTEXT]);
  }
}

export function checkChoice(owner: string, actions: number, action: number, probability: number): void {
  if (!(action >>> 0 === action && action < actions))
    throw invalid(owner, 'an action', `an integer below ${actions}`, action);
  if (!(probability > 0 && probability <= 1))
    throw invalid(owner, 'a probability', 'above 0 and at most 1', probability);
}
