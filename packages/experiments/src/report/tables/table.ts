import { sum } from 'd3-array';
import { counted, formatEstimate } from '../../statistics/format.js';
import type { Estimate } from '../../statistics/intervals.js';
import type { CellSummary } from '../../statistics/summary.js';

/** How many runs finished, failed, and have yet to be run. */
export interface Tally {
  readonly runs: number;
  readonly failed: number;
  readonly missing: number;
}

/** Words, or a figure. It has a tally of its own where the figures of a row come from different runs. */
export type Entry = string | (Partial<Estimate> & { readonly tally?: Tally }) | undefined;

export interface TableRow {
  readonly label: string;
  /** In place of the label, where the row is read under the one before it. */
  readonly shortLabel?: string;
  readonly entries: readonly Entry[];
  readonly tally?: Tally;
  /** A figure from elsewhere, such as a paper's or the optimum, and not one that was measured here. */
  readonly isReference?: boolean;
}

/** Figures with their meaning, whatever shows them. */
export interface ResultTable {
  readonly kind: 'results' | 'comparison' | 'overview' | 'tuning';
  /** The heading that it stands under: an environment's label, or a topic. */
  readonly section: string;
  readonly title: string;
  /** How its figures were come by. */
  readonly method: string;
  /** The first is that of the labels. */
  readonly columns: readonly string[];
  readonly rows: readonly TableRow[];
  /** Its text leaves the intervals out. */
  readonly isCompact?: boolean;
  /** Its text has this many decimals, and not three significant digits. */
  readonly decimals?: number;
  /** What a reader must know of how the runs were made, such as a wrapper that was applied. */
  readonly remarks?: readonly string[];
  /** Published figures that lie outside our intervals, and leads of the first agent that ours do not confirm. */
  readonly disagreements?: readonly string[];
}

/** A page or a terminal shows no more rows than this. A table of more agents has the best first. */
export const MOST_ROWS = 40;
const MOST_COLUMNS = 20;

export function tallyOf(cells: readonly CellSummary[]): Tally {
  return {
    runs: sum(cells, ({ runs }) => runs),
    failed: sum(cells, ({ failures }) => failures.length),
    missing: sum(cells, ({ missing }) => missing),
  };
}

/** A row as it is read, label first. */
export function rowText(
  { label, shortLabel = label, entries, tally }: TableRow,
  { isCompact, decimals }: ResultTable,
): string[] {
  const entryText = (entry: Entry = ''): string => {
    if (typeof entry === 'string') return entry;
    const { value, low, high } = entry;
    return withTally(
      value === undefined ? '' : formatEstimate(isCompact ? { value } : { value, low, high }, decimals),
      entry.tally,
    );
  };
  return [withTally(shortLabel, tally), ...entries.map(entryText)];
}

function withTally(text: string, tally: Tally | undefined): string {
  const notes = [tally?.failed && `${tally.failed} failed`, tally?.missing && `${tally.missing} to run`].filter(
    Boolean,
  );
  return notes.length > 0 ? `${text} (${notes.join(', ')})`.trimStart() : text;
}

/** As much of a table as can be read, with a sentence on the rest. */
export function shortened(table: ResultTable): { table: ResultTable; omission?: string } {
  const measured = table.rows.filter(({ isReference }) => !isReference);
  const across = table.columns.length - 1;
  if (measured.length <= MOST_ROWS && across <= MOST_COLUMNS) return { table };
  const rows = measured.slice(0, MOST_ROWS).map((row) => ({ ...row, entries: row.entries.slice(0, MOST_COLUMNS) }));
  const tallies = measured.flatMap(
    ({ tally, entries }) => tally ?? entries.flatMap((entry) => (typeof entry === 'object' && entry.tally) || []),
  );
  const failed = sum(tallies, (tally) => tally.failed);
  const parts = [
    measured.length > MOST_ROWS && `${MOST_ROWS} of ${counted(measured.length, 'row')}`,
    across > MOST_COLUMNS && `${MOST_COLUMNS} of ${counted(across, 'column')}`,
  ];
  return {
    table: { ...table, columns: table.columns.slice(0, MOST_COLUMNS + 1), rows },
    omission: `The first ${parts.filter(Boolean).join(' and ')}${failed > 0 ? `; in all, ${counted(failed, 'run')} failed` : ''}. "bayesgym report --export" writes the whole table.`,
  };
}
