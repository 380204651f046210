import Papa from 'papaparse';
import type { Entry, ResultTable, TableRow, Tally } from './table.js';

type Field = string | number | undefined;

interface Column {
  readonly name: string;
  read(row: TableRow): Field;
}

/** What a spreadsheet would take for a formula. A plain negative number is none. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)\s*[=+\-@\t\r]/;

/** Every figure in full, with the ends of its interval and the counts of runs in columns of their own. */
export function toCsv({ columns: [first = '', ...names], rows }: ResultTable): string {
  const figure = (entry: Entry): Exclude<Entry, string> => (typeof entry === 'string' ? undefined : entry);
  const isUsed = ({ read }: Column): boolean => rows.some((row) => read(row) !== undefined);
  const tallies = (prefix: string, read: (row: TableRow) => Tally | undefined): Column[] =>
    (['runs', 'failed', 'missing'] as const).map((key) => ({ name: prefix + key, read: (row) => read(row)?.[key] }));
  const columns: Column[] = [
    { name: first, read: ({ label }) => label },
    ...names.flatMap((name, at): Column[] => {
      const ends = (['low', 'high'] as const).map(
        (end): Column => ({ name: `${name} ${end}`, read: ({ entries }) => figure(entries[at])?.[end] }),
      );
      const read = ({ entries: { [at]: entry } }: TableRow): Field =>
        typeof entry === 'string' ? entry : entry?.value;
      return [
        { name, read },
        ...[...ends, ...tallies(`${name} `, ({ entries }) => figure(entries[at])?.tally)].filter(isUsed),
      ];
    }),
    ...tallies('', ({ tally }) => tally).filter(isUsed),
  ];
  const lines = [columns.map(({ name }) => name), ...rows.map((row) => columns.map(({ read }) => read(row)))];
  return `${Papa.unparse(lines, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
