import { groups, sort } from 'd3-array';
import type { Figures, Metric } from '../../experiment.js';
import { listed } from '../../statistics/format.js';
import { metricMethods } from '../../statistics/method.js';
import { metricName, metricsShown, optima } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { disagreements } from './disagreements.js';
import { MOST_ROWS, type ResultTable, type TableRow, tallyOf } from './table.js';

/** In the experiment's order, unless there are too many to show them all. */
export function inRowOrder(cells: readonly CellSummary[]): readonly CellSummary[] {
  return cells.length > MOST_ROWS ? sort(cells, ({ score }) => score?.rank) : cells;
}

/** Every agent on one environment, beside the published figures and the optimum. */
export function resultsTable(summary: Summary, cells: readonly CellSummary[]): ResultTable {
  const { experiment } = summary;
  const metrics = metricsShown(experiment, cells);
  const best = optima(cells, experiment);
  const hasOptimum = metrics.some((metric) => best[metric] !== undefined);
  return {
    kind: 'results',
    section: cells[0]!.env,
    title: 'Results',
    method: metricMethods(summary, metrics, cells),
    columns: ['agent', ...metrics.map((metric) => metricName(metric, experiment))],
    rows: [
      ...inRowOrder(cells).flatMap((cell) => agentRows(cell, metrics)),
      ...(hasOptimum ? [referenceRow('optimum', best, metrics)] : []),
    ],
    remarks: remarksOn(cells),
    disagreements: disagreements(cells, experiment),
  };
}

function agentRows(cell: CellSummary, shown: readonly Metric[]): TableRow[] {
  const { agent, metrics, published } = cell;
  const ours = { label: agent, entries: shown.map((metric) => metrics?.[metric]), tally: tallyOf([cell]) };
  return published ? [ours, { ...referenceRow(`${agent}, paper`, published, shown), shortLabel: '  paper' }] : [ours];
}

function referenceRow(label: string, figures: Figures, shown: readonly Metric[]): TableRow {
  return { label, entries: shown.map((metric) => ({ value: figures[metric] })), isReference: true };
}

/** Each remark once, after the agents that it concerns. */
function remarksOn(cells: readonly CellSummary[]): string[] {
  const pairs = cells.flatMap(({ agent, remarks }) => remarks.map((remark) => ({ agent, remark })));
  return groups(pairs, ({ remark }) => remark)
    .slice(0, MOST_ROWS)
    .map(([remark, own]) => `${listed(own.map(({ agent }) => agent))}: ${remark}.`);
}
