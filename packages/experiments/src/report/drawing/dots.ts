import * as Plot from '@observablehq/plot';
import { range } from 'd3-array';
import type { Chart } from '../charts/chart.js';
import { endWithin, linearAxis } from './axes.js';
import { axisLabels, draw, fitted, textWidth, tickText, WIDTH } from './canvas.js';
import { GRID, guideStyle, type StyleOf } from './palette.js';

const ROW_HEIGHT = 24;

/** One row for each series, which has a single point. */
export function drawDots({ title, series, guides = [], xLabel }: Chart, styleOf: StyleOf): string {
  const rows = series.map(({ label, points }, row) => ({ row, ...points[0]!, colour: styleOf(label).stroke }));
  const labels = series.map(({ label }) => fitted(label, WIDTH / 2));
  const x = linearAxis(
    [0, ...guides.map(({ value }) => value), ...rows.flatMap(({ value, low = value, high = value }) => [low, high])],
    4,
  );
  const marginLeft = Math.ceil(14 + Math.max(...labels.map(textWidth)));
  const frame = {
    width: WIDTH,
    height: 64 + ROW_HEIGHT * rows.length,
    marginTop: 22,
    marginBottom: 42,
    marginLeft,
    marginRight: 28,
  };
  const marks = [
    Plot.gridX(x.ticks, GRID),
    Plot.axisX(x.ticks, { text: tickText, label: null, tickSize: 4 }),
    Plot.axisY(range(rows.length), { text: (row: number) => labels[row], label: null, tickSize: 0, tickPadding: 8 }),
    Plot.ruleX(guides, { x: 'value', ...guideStyle(0) }),
    Plot.text(guides, {
      x: 'value',
      text: 'label',
      frameAnchor: 'top',
      dy: -15,
      fill: guideStyle(0).stroke,
      fontSize: 11,
    }),
    Plot.ruleY(rows, { y: 'row', x1: endWithin('low', x), x2: endWithin('high', x), stroke: 'colour', strokeWidth: 2 }),
    Plot.dot(rows, { y: 'row', x: 'value', fill: 'colour', r: 4 }),
    Plot.frame({ anchor: 'bottom' }),
  ];
  const scales = { x, y: { type: 'linear', domain: [rows.length - 0.5, -0.5] }, color: { type: 'identity' } } as const;
  return draw(title, { ...frame, ...scales, marks }, axisLabels(frame, xLabel));
}
