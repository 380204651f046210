import { groups } from 'd3-array';
import type { Figure } from '../../experiment.js';
import { MOST_DRAWN } from '../../statistics/drawn.js';
import type { CellSummary, Summary } from '../../statistics/summary.js';
import type { Chart } from './chart.js';
import { type Course, curveChart } from './curves.js';
import { dotChart, familyChart, sweepChart } from './metrics.js';
import { agentSensitivity, envSensitivity, tuningSensitivity } from './sensitivity.js';

const TOTALS: Figure = { kind: 'dots', title: 'Totals', metric: 'total' };
const CURVES: Figure[] = [
  { kind: 'curves', title: 'Learning curves' },
  { kind: 'regret', title: 'Regret' },
];
const EVALUATION: Course = { kind: 'evaluation', title: 'Evaluation' };

/** Every figure of a report but its maps. */
export function charts(summary: Summary): Chart[] {
  const { experiment, cells } = summary;
  const byEnv = groups(cells, ({ env }) => env).slice(0, MOST_DRAWN.envs);
  const main = experiment.family
    ? [familyChart(summary, experiment.family)]
    : [...envSensitivity(summary), ...byEnv.flatMap(([, own]) => chartsOn(summary, own))];
  return [...main, ...tuningSensitivity(summary)]
    .map((chart) => ({ ...chart, series: chart.series.filter(({ points }) => points.length > 0) }))
    .filter(({ series }) => series.length > 0);
}

function chartsOn(summary: Summary, cells: readonly CellSummary[]): Chart[] {
  const figures = summary.experiment.figures ?? (cells[0]!.isByStep ? [TOTALS, ...CURVES] : CURVES);
  const asked = [...figures, EVALUATION].map((figure) => {
    if (figure.kind === 'sweep') return sweepChart(figure, cells, summary);
    return figure.kind === 'dots' ? dotChart(figure, cells, summary) : curveChart(figure, cells, summary.experiment);
  });
  return [...asked, ...agentSensitivity(summary, cells)];
}
