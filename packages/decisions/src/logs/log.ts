import { dimensions, type Mask, type PointLike, type Spec, type Transition } from '@bayesgym/core';
import { FIELD, type Pages, TERMINATED, TRUNCATED } from './pages.js';
import type { Settled } from './values/scalars.js';

/** A row of a log. */
export interface LoggedTransition extends Transition {
  /** The chance with which the action was chosen. */
  readonly probability?: number;
  /** The actions that were allowed. */
  readonly mask?: Mask;
  /** Where it stood in the file. */
  readonly line: number;
  /** Whether it does not follow on from the transition before. */
  readonly startsEpisode: boolean;
}

type Row = { -readonly [Key in keyof LoggedTransition]: LoggedTransition[Key] } & { episode: number };

interface Stored {
  readonly pages: Pages;
  readonly actions: Settled;
  readonly observations: Settled;
  readonly masks: readonly Mask[];
  readonly isInterleaved: boolean;
}

/** A log that has been read and checked. It yields its transitions, as often as it is asked to. */
export class Log implements Iterable<LoggedTransition> {
  /** The label of each action, unless the log gave their numbers. */
  readonly actionLabels: readonly string[] | undefined;
  readonly observationLabels: readonly string[] | undefined;

  /** @internal */
  constructor(
    readonly name: string,
    readonly spec: Spec,
    readonly rows: number,
    readonly ignoredColumns: readonly string[],
    private readonly stored: Stored,
  ) {
    this.actionLabels = stored.actions.labels;
    this.observationLabels = stored.observations.labels;
  }

  /** A row that follows on from the one before shows it the next action and mask. */
  *[Symbol.iterator](): Iterator<LoggedTransition> {
    let last: Row | undefined;
    for (const page of this.stored.isInterleaved ? byEpisode(this.decoded()) : this.decoded()) {
      for (const row of page) {
        if (last && followsOn(last, row)) {
          last.nextAction ??= row.action;
          last.nextMask ??= row.mask;
          row.startsEpisode = false;
        }
        if (last) yield last;
        last = row;
      }
    }
    yield last!;
  }

  /** In short runs, which die young and so cost the garbage collector little. */
  private *decoded(): Iterable<Row[]> {
    const { shelf, width } = this.stored.pages;
    for (const page of shelf) {
      for (let at = 0; at < page.length; ) {
        const rows: Row[] = [];
        for (; at < page.length && rows.length < 256; at += width) rows.push(this.decode(page, at));
        yield rows;
      }
    }
  }

  private decode(page: Float64Array, at: number): Row {
    const { masks, actions } = this.stored;
    const ending = page[at + FIELD.ending]!;
    const [nextAction, probability] = [page[at + FIELD.nextAction]!, page[at + FIELD.probability]!];
    const [mask, nextMask] = [page[at + FIELD.mask]!, page[at + FIELD.nextMask]!];
    return {
      observation: this.point(page, at + FIELD.observation),
      action: numberIn(actions, page[at + FIELD.action]!),
      reward: page[at + FIELD.reward]!,
      nextObservation: this.point(page, at + FIELD.observation + dimensions(this.spec.observation)),
      terminated: (ending & TERMINATED) !== 0,
      truncated: (ending & TRUNCATED) !== 0,
      nextAction: Number.isNaN(nextAction) ? undefined : numberIn(actions, nextAction),
      nextMask: nextMask >= 0 ? masks[nextMask] : undefined,
      mask: mask >= 0 ? masks[mask] : undefined,
      probability: probability > 0 ? probability : undefined,
      line: page[at + FIELD.line]!,
      episode: page[at + FIELD.episode]!,
      startsEpisode: true,
    };
  }

  private point(page: Float64Array, at: number): PointLike {
    const space = this.spec.observation;
    if (space.kind === 'discrete') return numberIn(this.stored.observations, page[at]!);
    const point: number[] = new Array(space.low.length);
    for (let i = 0; i < point.length; i++) point[i] = page[at + i]!;
    return point;
  }
}

function numberIn({ renumbered }: Settled, stored: number): number {
  return renumbered ? renumbered.get(stored)! : stored | 0;
}

function followsOn({ terminated, truncated, episode, nextObservation: reached }: Row, row: Row): boolean {
  if (terminated || truncated || episode !== row.episode) return false;
  if (typeof reached === 'number') return reached === row.observation;
  for (let i = 0; i < reached.length; i++) if (reached[i] !== (row.observation as number[])[i]) return false;
  return true;
}

/** Holds each episode back until it ends, so that its rows come together. */
function* byEpisode(runs: Iterable<Row[]>): Iterable<Row[]> {
  const open = new Map<number, Row[]>();
  for (const run of runs) {
    for (const row of run) {
      const rows = open.get(row.episode) ?? [];
      rows.push(row);
      if (row.terminated || row.truncated) {
        open.delete(row.episode);
        yield rows;
      } else open.set(row.episode, rows);
    }
  }
  yield* open.values();
}
