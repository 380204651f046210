import { show } from '@bayesgym/core';
import type { Place } from '../place.js';
import { unreadable } from './cells.js';

type Mark = 'point' | 'comma';

const OTHER = { point: 'comma', comma: 'point' } as const;
const FORMS = {
  point: /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$|^[+-]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?$/i,
  comma: /^[+-]?(\d+,?\d*|,\d+)(e[+-]?\d+)?$|^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/i,
};
const NOT_DIGITS = { point: /[,\s'’]/g, comma: /[.\s'’]/g };
/** No text longer than "-123.456" can be read both ways. */
const LONGEST_AMBIGUOUS = 8;

/**
 * Reads numbers with either decimal mark. "1.234" and "1,234" can be read both ways: each is taken as a fraction, and
 * `finish` refuses the log unless its other numbers, or its delimiter, bear that out.
 */
export class NumberReader {
  /** The mark that a file with this delimiter usually has. */
  customary: Mark = 'point';
  private readonly proven: Partial<Record<Mark, string>> = {};
  private readonly doubted: Partial<Record<Mark, { place: Place; text: string }>> = {};

  constructor(
    private readonly place: Place,
    private readonly given: Mark | undefined,
  ) {}

  read(cell: unknown): number {
    const value = this.attempt(cell);
    if (Number.isFinite(value)) return value;
    throw unreadable(this.place, `a finite number${this.given ? ` with a decimal ${this.given}` : ''}`, cell);
  }

  /** NaN if the cell is no number. */
  attempt(cell: unknown): number {
    if (typeof cell !== 'string') return typeof cell === 'number' ? cell : Number.NaN;
    const value = Number(cell);
    return this.isPlain(cell, value) ? value : this.spelledOut(cell.trim().replace('−', '-'));
  }

  finish(): void {
    for (const mark of ['point', 'comma'] as const) {
      const [doubt, against] = [this.doubted[mark], this.proven[OTHER[mark]]];
      if (!doubt || (!against && (this.proven[mark] || mark === this.customary))) continue;
      throw doubt.place.cellError(
        `the ${mark} in ${show(doubt.text)} could mark decimals or thousands` +
          `${against ? `, since the log also has ${show(against)}` : ''}; give --decimal point or --decimal comma`,
      );
    }
  }

  /** Whether `Number` read the text rightly, and the text has nothing new to say about the decimal mark. */
  private isPlain(text: string, value: number): boolean {
    const first = text.charCodeAt(0);
    // `Number` also takes blanks, 0x10, 0b1 and 0o7.
    if (first < 45 || first > 57 || text.charCodeAt(1) > 57 || !Number.isFinite(value) || text === '') return false;
    if (text.length > LONGEST_AMBIGUOUS && this.proven.point) return true;
    if (!text.includes('.')) return true;
    return this.proven.point !== undefined && (this.doubted.point !== undefined || text[text.length - 4] !== '.');
  }

  private spelledOut(text: string): number {
    if (text.endsWith('%')) return Number(`${this.spelledOut(text.replace(/[\s%]+$/, ''))}e-2`);
    const asPoint = this.given !== 'comma' && FORMS.point.test(text);
    const asComma = this.given !== 'point' && FORMS.comma.test(text);
    if (!asPoint && !asComma) return Number.NaN;
    let mark: Mark = asPoint ? 'point' : 'comma';
    if (asPoint !== asComma) this.proven[mark] ??= text;
    else if (/[.,]/.test(text)) {
      mark = text.includes('.') ? 'point' : 'comma';
      this.doubted[mark] ??= { place: this.place.keep(), text };
    }
    return Number(text.replace(NOT_DIGITS[mark], '').replace(',', '.'));
  }
}
