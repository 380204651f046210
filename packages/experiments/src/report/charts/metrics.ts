import type { Recipe } from '@bayesgym/core';
import { groups, sort } from 'd3-array';
import { type DotFigure, type Family, labelOf, type SweepFigure } from '../../experiment.js';
import { MOST_DRAWN } from '../../statistics/drawn.js';
import { metricMethods } from '../../statistics/method.js';
import { isShare, metricName, optima } from '../../statistics/metrics.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import { OVERVIEW } from '../tables/overview.js';
import { inRowOrder } from '../tables/results.js';
import { MOST_ROWS } from '../tables/table.js';
import { type Chart, guides, pointAt, type Series, thinned } from './chart.js';

export function dotChart({ kind, title, metric }: DotFigure, cells: readonly CellSummary[], summary: Summary): Chart {
  const shown = inRowOrder(cells).slice(0, MOST_ROWS);
  const cut =
    shown.length < cells.length ? ` The best ${shown.length} of ${cells.length.toLocaleString('en')} agents.` : '';
  return {
    kind,
    section: cells[0]!.env,
    title,
    method: metricMethods(summary, [metric], cells) + cut,
    xLabel: metricName(metric, summary.experiment),
    yLabel: 'agent',
    series: shown.map((cell, x) => ({ label: cell.agent, points: pointAt(x, cell.metrics?.[metric]) })),
    guides: guides({ optimum: optima(cells, summary.experiment)[metric] }),
  };
}

export function sweepChart(
  { kind, title, option, metric }: SweepFigure,
  cells: readonly CellSummary[],
  summary: Summary,
): Chart {
  const { experiment } = summary;
  const setting = ({ resolved }: CellSummary): unknown =>
    option.split('.').reduce((part: unknown, name) => (part as Recipe | undefined)?.options?.[name], resolved);
  return {
    kind,
    section: cells[0]!.env,
    title,
    method: metricMethods(summary, [metric], cells),
    xLabel: option,
    yLabel: metricName(metric, experiment),
    isLogarithmic: metric === 'final' ? experiment.measure === 'steps' : !isShare(metric),
    series: lines(cells, ({ resolved }) => resolved.id, setting, metric),
    guides: guides({ optimum: optima(cells, experiment)[metric] }),
  };
}

export function familyChart(summary: Summary, { option, metric }: Family): Chart {
  const { experiment, cells } = summary;
  const settings = new Map(experiment.envs.map((env) => [labelOf(env), env.options?.[option]]));
  const setting = ({ env, envVariant }: CellSummary): unknown => envVariant?.values[option] ?? settings.get(env);
  return {
    kind: 'sweep',
    section: OVERVIEW,
    title: `Growth with ${option}`,
    method: metricMethods(summary, [metric], cells),
    xLabel: option,
    yLabel: metricName(metric, experiment),
    isLogarithmic: true,
    series: lines(cells, ({ agent }) => agent, setting, metric),
  };
}

/** A point for each cell whose setting is a number, thinned to what can be drawn. */
function lines(
  cells: readonly CellSummary[],
  labelOfCell: (cell: CellSummary) => string,
  setting: (cell: CellSummary) => unknown,
  metric: string,
): Series[] {
  return groups(cells, labelOfCell)
    .slice(0, MOST_DRAWN.agents)
    .map(([label, own]) => {
      const points = own.flatMap((cell) => {
        const x = setting(cell);
        return typeof x === 'number' ? pointAt(x, cell.metrics?.[metric]) : [];
      });
      return { label, points: thinned(sort(points, ({ x }) => x)) };
    });
}
