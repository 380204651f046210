import { show } from '@bayesgym/core';
import type { Place } from '../place.js';

/** What pandas, R, databases and spreadsheets write where there is no value. */
const MISSING = /^(|na|n\/a|nan|null|<na>|\\n|#[a-z/0]+[!?]|#n\/a)$/i;

export function isEmpty(cell: unknown): boolean {
  return cell === undefined || cell === null || (typeof cell === 'string' && cell.trim() === '');
}

export function isMissing(cell: unknown): boolean {
  return typeof cell === 'string' ? MISSING.test(cell.trim()) : cell === undefined || cell === null;
}

export function unreadable(place: Place, allowed: string, cell: unknown): Error {
  if (isEmpty(cell)) return place.cellError(`the value is missing; it must be ${allowed}`);
  return place.cellError(`the value must be ${allowed}, got ${show(cell)}`);
}

const spellings = (flag: boolean, words: string): [unknown, boolean][] =>
  [flag, Number(flag), ...words.split(' ')].map((word) => [word, flag]);

/** Spreadsheets write the two words in their user's language. */
const FLAGS = new Map([
  ...spellings(true, 'true 1 t yes y wahr vrai verdadero verdadeiro vero waar'),
  ...spellings(false, 'false 0 f no n falsch faux falso onwaar'),
]);

export function readFlag(cell: unknown, place: Place): boolean {
  const flag = FLAGS.get(cell) ?? FLAGS.get(typeof cell === 'string' ? wholeForm(cell.trim().toLowerCase()) : cell);
  if (flag === undefined) throw unreadable(place, 'true or false, or 1 or 0', cell);
  return flag;
}

/** "3" for the "3.0" that pandas and spreadsheets make of a whole number. */
export function wholeForm(text: string): string {
  return text.replace(/^(-?\d+)[.,]0*$/, '$1');
}

/** The entries of a list as JSON, Python or NumPy prints it; undefined if the cell is no list. */
export function listEntries(cell: unknown): readonly unknown[] | undefined {
  if (typeof cell !== 'string') return Array.isArray(cell) ? cell : undefined;
  const inside = /^(?:array\(|tensor\()?[[(](.*?)[\])](?:, *dtype=[\w.]+)?\)?$/s.exec(cell.trim())?.[1];
  // Accountants write a negative number as (1.5), while Python writes a tuple as (1.5,).
  if (inside === undefined || /^\s*\([^,;]*$/.test(cell)) return undefined;
  const text = inside
    .replace(/np\.\w+\(([^()]*)\)/g, '$1')
    .trim()
    .replace(/,$/, '');
  return text.split(text.includes(';') ? ';' : text.includes(',') ? ',' : /\s+/);
}

/** Whether a spreadsheet, or our reader, would take the text for a formula, a number, a date or a gap, or trim it. */
function needsMark(text: string): boolean {
  return (
    /^\P{L}|\s$|^(true|false|inf|infinity)$|^(array|tensor)\(|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$/iu.test(
      text,
    ) || isMissing(text)
  );
}

/** A label as a CSV cell holds it: behind an apostrophe, the spreadsheets' mark of text, where it needs one. */
export function markAsText(label: string): string {
  return needsMark(label) ? `'${label}` : label;
}

/** The label behind such a mark, if the cell has one. */
export function markedText(cell: string): string | undefined {
  return cell.length > 1 && cell[0] === "'" && needsMark(cell.slice(1)) ? cell.slice(1) : undefined;
}
