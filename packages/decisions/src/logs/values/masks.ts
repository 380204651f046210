import type { Mask } from '@bayesgym/core';
import { inFull, LIMITS } from '../limits.js';
import type { Place } from '../place.js';
import { isMissing, listEntries, readFlag, unreadable } from './cells.js';

/** Keeps each distinct mask once. */
export class Masks {
  readonly all: Mask[] = [];
  /** Where the first mask stood. */
  first: Place | undefined = undefined;
  private readonly numbers = new Map<string, number>();

  constructor(private readonly place: Place) {}

  /** The mask's number in `all`, or NaN where there is none. */
  read(cell: unknown): number {
    if (isMissing(cell)) return Number.NaN;
    const { place, all } = this;
    const entries = listEntries(cell);
    const length = all[0]?.length ?? entries?.length;
    if (!entries || entries.length !== length)
      throw unreadable(place, `a list of ${length ?? 'the'} actions' flags`, cell);
    const flags = entries.map((entry) => Number(readFlag(entry, place)));
    const key = flags.join('');
    if (!this.numbers.has(key)) {
      if (all.length === LIMITS.masks)
        throw place.cellError(`there are more than ${inFull(LIMITS.masks)} distinct masks`);
      this.first ??= place.keep();
      this.numbers.set(key, all.push(Object.freeze(flags)) - 1);
    }
    return this.numbers.get(key)!;
  }
}
