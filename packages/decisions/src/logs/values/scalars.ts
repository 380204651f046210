import { box, discrete, type Space, show } from '@bayesgym/core';
import { inFull, LIMITS } from '../limits.js';
import type { Known } from '../options.js';
import type { Place } from '../place.js';
import { isEmpty, isMissing, markedText, unreadable, wholeForm } from './cells.js';
import { Labels } from './labels.js';
import type { NumberReader } from './numbers.js';

/** What a column turned out to hold. */
export interface Settled {
  readonly space: Space;
  readonly labels?: readonly string[];
  /** From what was stored to the number in the space, where they differ. */
  readonly renumbered?: ReadonlyMap<number, number>;
}

interface Sighting {
  readonly place: Place;
  readonly cell: unknown;
}

/** Whole numbers below this are state numbers, however few of them occur. */
const FEW_STATES = 1000;

const byText = (a: string, b: string): number => (a < b ? -1 : 1);

/** Actions, or observations of one cell each: numbers or labels, which only the whole column can tell. */
export class Scalars {
  private readonly labels: Labels;
  private readonly limit: number;
  private readonly wholes = new Set<number>();
  private low = Number.POSITIVE_INFINITY;
  private high = Number.NEGATIVE_INFINITY;
  private readonly counts = { number: 0, text: 0 };
  private readonly first: { number?: Sighting; text?: Sighting; negative?: Sighting; fraction?: Sighting } = {};

  /** @param isSpreadsheet Whether texts may be padded, or marked with an apostrophe. */
  constructor(
    private readonly what: 'action' | 'observation',
    private readonly known: Known,
    private readonly numbers: NumberReader,
    private readonly place: Place,
    private readonly isSpreadsheet: boolean,
  ) {
    this.limit = what === 'action' ? LIMITS.actions : LIMITS.observationLabels;
    this.labels = new Labels(what, place, this.limit, known.labels);
  }

  /** A number to store, which `settle` says how to read. */
  read(cell: unknown): number {
    const { kind } = this.known;
    if (kind === 'labels') return this.label(cell);
    const value = this.numbers.attempt(cell);
    if (Number.isNaN(value) && kind === undefined) {
      this.counts.text++;
      this.first.text ??= this.sighting(cell);
      return this.label(cell);
    }
    this.counts.number++;
    this.first.number ??= this.sighting(cell);
    if (!this.wholes.has(value)) this.addNumber(value, cell);
    return value;
  }

  /** Whether a cell that may be left out was. */
  isGap(cell: unknown): boolean {
    return isMissing(cell) && (typeof cell !== 'string' || this.labels.find(cell) === undefined);
  }

  /** @param count The number of actions, if masks show it. */
  settle(count?: number): Settled {
    const { known, counts, first, what, wholes, high } = this;
    if (known.space) return { space: known.space, labels: known.labels };
    if (first.number && first.text) {
      const [odd, others] = counts.text > counts.number ? [first.number, 'labels'] : [first.text, 'numbers'];
      throw odd.place.cellError(
        `${show(odd.cell)} stands among ${what}s that are ${others}; correct it, or give --${what}s labels`,
      );
    }
    if (!first.number) {
      const labels = this.labels.names.toSorted(byText);
      return labelled(
        labels,
        labels.map((label) => this.labels.find(label)!),
      );
    }
    if (known.kind === 'discrete') return { space: discrete(count ?? high + 1) };
    if (what === 'observation') return this.settleObservations();
    const odd = first.fraction ?? first.negative;
    if (odd) {
      throw odd.place.cellError(
        `an action must be a whole number from 0 up, or a label, got ${show(odd.cell)}; ` +
          'if the numbers are names, give --actions labels',
      );
    }
    if (wholes.size === high + 1 || count !== undefined) return { space: discrete(Math.max(count ?? 0, high + 1)) };
    // An action that was never taken would keep its prior value, and could pass for the best.
    const taken = [...wholes].sort((a, b) => a - b);
    return labelled(taken.map(String), taken);
  }

  private settleObservations(): Settled {
    const { first, low, high, wholes } = this;
    if (first.fraction) return { space: box({ low: [low], high: [high] }) };
    if (!first.negative && high < Math.max(FEW_STATES, 4 * wholes.size)) return { space: discrete(high + 1) };
    throw (first.negative ?? first.number!).place.cellError(
      `whole numbers from ${low} to ${high} could be a quantity, names or state numbers; ` +
        'give --observations box, labels or discrete',
    );
  }

  private addNumber(value: number, cell: unknown): void {
    const { known, first, what, place } = this;
    const end = known.space?.kind === 'discrete' ? known.space.n : 2 ** 31 - 1;
    if (known.kind === 'discrete' && !(Number.isInteger(value) && value >= 0 && value < end)) {
      const allowed = `a whole number from 0 to ${end - 1}`;
      if (isMissing(cell)) throw unreadable(place, allowed, cell);
      throw place.cellError(`unknown ${what} ${show(cell)}; it must be ${allowed}`);
    }
    if (!Number.isFinite(value)) throw unreadable(place, 'a finite number', cell);
    if (value < 0) first.negative ??= this.sighting(cell);
    if (!Number.isInteger(value)) first.fraction ??= this.sighting(cell);
    else if (this.wholes.size < this.limit) this.wholes.add(value);
    else if (what === 'action') throw place.cellError(`there are more than ${inFull(this.limit)} distinct actions`);
    this.low = Math.min(this.low, value);
    this.high = Math.max(this.high, value);
  }

  private label(cell: unknown): number {
    const { labels, known, place } = this;
    if (typeof cell === 'number' || typeof cell === 'boolean') return labels.number(String(cell));
    if (typeof cell !== 'string' || (this.isSpreadsheet ? isEmpty(cell) : cell === '')) {
      throw unreadable(place, 'a number or a label', cell);
    }
    const literal = this.isSpreadsheet ? markedText(cell) : cell;
    if (literal !== undefined && (this.isSpreadsheet || known.kind === 'labels')) return labels.number(literal);
    const text = literal ?? cell.trim();
    const seen = labels.find(text);
    if (seen !== undefined) return seen;
    if (known.kind !== 'labels' && isMissing(text)) {
      throw place.cellError(`the value is missing (${show(text)}); if that is a label, give --${this.what}s labels`);
    }
    if (known.labels) return labels.number(text);
    return labels.number(/^(true|false)$/i.test(text) ? text.toLowerCase() : wholeForm(text));
  }

  private sighting(cell: unknown): Sighting {
    return { place: this.place.keep(), cell };
  }
}

function labelled(labels: string[], stored: number[]): Settled {
  const renumbered = new Map(stored.map((value, number) => [value, number]));
  return { space: discrete(labels.length), labels, renumbered };
}
