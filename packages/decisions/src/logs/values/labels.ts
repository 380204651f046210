import { show } from '@bayesgym/core';
import { inFull } from '../limits.js';
import type { Place } from '../place.js';
import { wholeForm } from './cells.js';

/** Without the differences that are more often slips than meant. */
const folded = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{C}|\.$/gu, '')
    .trim();

/** Numbers the labels of a column: as they were given, or else in the order in which they come. */
export class Labels {
  readonly names: string[] = [];
  private readonly exact = new Map<string, number>();
  /** −1 where several given labels are almost alike. */
  private readonly loose = new Map<string, number>();

  constructor(
    private readonly what: 'action' | 'observation',
    private readonly place: Place,
    private readonly limit: number,
    private readonly given?: readonly string[],
  ) {
    for (const label of given ?? []) this.add(label);
  }

  find(label: string): number | undefined {
    return this.exact.get(label);
  }

  number(label: string): number {
    const { what, place, given } = this;
    const known = this.exact.get(label);
    if (known !== undefined) return known;
    const like = this.loose.get(folded(label));
    if (like !== undefined && this.names[like]?.normalize() === label.normalize()) return like;
    if (given) {
      const meant = like ?? this.exact.get(wholeForm(label)) ?? this.exact.get(label.replace(',', '.')) ?? -1;
      if (meant >= 0) return meant;
      throw place.cellError(`unknown ${what} ${show(label)}; the ${what}s are ${show(given)}`);
    }
    if (like !== undefined) {
      throw place.cellError(
        `${show(label)} is spelled almost like ${show(this.names[like])}; list the ${what}s with --${what}s, ` +
          'with both if they differ, or with one if they are the same',
      );
    }
    if (this.names.length === this.limit) {
      throw place.cellError(`there are more than ${inFull(this.limit)} distinct ${what}s, which is the limit`);
    }
    // A slice would keep alive the whole piece of text that it was cut from.
    return this.add([...label].join(''));
  }

  private add(label: string): number {
    const number = this.names.push(label) - 1;
    this.exact.set(label, number);
    this.loose.set(folded(label), this.loose.has(folded(label)) ? -1 : number);
    return number;
  }
}
