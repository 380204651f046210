import { box, dimensions, discrete } from '@bayesgym/core';
import type { Layout } from '../columns.js';
import { inFull, LIMITS } from '../limits.js';
import type { Known } from '../options.js';
import type { Place } from '../place.js';
import { listEntries, readFlag, unreadable } from './cells.js';
import type { NumberReader } from './numbers.js';
import { Scalars, type Settled } from './scalars.js';

/** Reads the observations of a log into rows of numbers. */
export interface Observations {
  readonly size: number;
  read(cells: readonly unknown[], layout: Layout, columns: readonly number[], out: Float64Array, at: number): void;
  settle(): Settled;
}

/** The first row shows whether observations are vectors, and how long. */
export function observationsLike(
  cells: readonly unknown[],
  { observation: columns, isVector }: Layout,
  known: Known,
  numbers: NumberReader,
  place: Place,
  isSpreadsheet: boolean,
): Observations {
  const { kind, space } = known;
  const isScalar = kind === 'discrete' || kind === 'labels';
  const listed = columns.length === 1 && !isScalar ? listEntries(cells[columns[0]!]) : undefined;
  const size = listed?.length ?? columns.length;
  const expected = space ? dimensions(space) : isScalar ? 1 : size;
  if (size === 0 && !listed && (!space || (space.kind === 'discrete' && space.n === 1))) {
    return { size: 1, read() {}, settle: () => ({ space: discrete(1) }) };
  }
  if (size !== expected)
    throw place.lineError(`the observation has ${size} numbers here, but ${expected} in its space`);
  if (size === 0 || size > LIMITS.columns) {
    throw place.lineError(`an observation must have from 1 to ${inFull(LIMITS.columns)} numbers, got ${size}`);
  }
  if (!isScalar && (isVector || listed || kind === 'box')) return new Vectors(size, known, numbers, place);
  const scalars = new Scalars('observation', known, numbers, place, isSpreadsheet);
  return {
    size,
    read(row, { names }, [column], out, at) {
      place.column = names[column!];
      out[at] = scalars.read(row[column!]);
    },
    settle: () => scalars.settle(),
  };
}

class Vectors implements Observations {
  private readonly low: Float64Array;
  private readonly high: Float64Array;

  constructor(
    readonly size: number,
    private readonly known: Known,
    private readonly numbers: NumberReader,
    private readonly place: Place,
  ) {
    this.low = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
    this.high = new Float64Array(size).fill(Number.NEGATIVE_INFINITY);
  }

  read(cells: readonly unknown[], { names }: Layout, columns: readonly number[], out: Float64Array, at: number): void {
    const { size, place, low, high } = this;
    place.column = names[columns[0]!];
    const listed = columns.length === 1 ? listEntries(cells[columns[0]!]) : undefined;
    if ((listed ?? columns).length !== size) throw unreadable(place, `a list of ${size} numbers`, cells[columns[0]!]);
    for (let i = 0; i < size; i++) {
      if (!listed) place.column = names[columns[i]!];
      const value = this.number(listed ? listed[i] : cells[columns[i]!]);
      out[at + i] = value;
      if (value < low[i]!) low[i] = value;
      if (value > high[i]!) high[i] = value;
    }
  }

  settle(): Settled {
    return { space: this.known.space ?? box({ low: this.low, high: this.high }) };
  }

  /** A feature may be true or false, as in the dummy columns of pandas. */
  private number(cell: unknown): number {
    const value = this.numbers.attempt(cell);
    if (Number.isFinite(value)) return value;
    return /^\s*(true|false)\s*$/i.test(String(cell)) ? Number(readFlag(cell, this.place)) : this.numbers.read(cell);
  }
}
