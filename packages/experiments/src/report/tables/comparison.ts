import { bootstrapMethod } from '../../statistics/method.js';
import { metricName, scoredBy } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { inRowOrder } from './results.js';
import { type Entry, type ResultTable, tallyOf } from './table.js';

const FAILED = 'Failed runs are counted, but are in no figure.';

/** The agents on one environment by the figure that ranks them: its mean and IQM, and who beats whom. */
export function comparisonTables(summary: Summary, cells: readonly CellSummary[]): ResultTable[] {
  const metric = scoredBy(cells);
  if (metric === undefined || cells.every(({ runs }) => runs < 2)) return [];
  const name = metricName(metric, summary.experiment);
  const table = (
    title: string,
    method: string,
    columns: string[],
    read: (cell: CellSummary) => Entry[],
  ): ResultTable => ({
    kind: 'comparison',
    section: cells[0]!.env,
    title,
    method: cells.some(({ failures }) => failures.length > 0) ? `${method} ${FAILED}` : method,
    columns: ['agent', ...columns],
    rows: inRowOrder(cells).map((cell) => ({ label: cell.agent, entries: read(cell), tally: tallyOf([cell]) })),
  });
  const levels = table(
    `Mean and IQM of ${name}`,
    `With ${bootstrapMethod(summary)}. The interquartile mean leaves out the lowest and the highest quarter of the seeds.`,
    ['mean', 'interquartile mean'],
    ({ score }) => [score?.mean, score?.iqm],
  );
  const beaten = new Set(cells.flatMap(({ score }) => score?.improvement.map(({ over }) => over) ?? []));
  const rivals = cells.map(({ agent }) => agent).filter((agent) => beaten.has(agent));
  if (rivals.length === 0) return [levels];
  const chances = table(
    'Probability of improvement',
    `The chance that a run of the row's agent beats a run of the column's in ${name}, with a tie as half, ` +
      "over all pairs of runs. Intervals are 95% score intervals, by Hanley and McNeil's variance.",
    rivals.map((rival) => `over ${rival}`),
    ({ score }) => rivals.map((rival) => score?.improvement.find(({ over }) => over === rival)),
  );
  return [levels, { ...chances, decimals: 2 }];
}
