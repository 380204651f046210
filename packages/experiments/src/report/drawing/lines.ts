import * as Plot from '@observablehq/plot';
import { type Chart, isBySetting, type Point } from '../charts/chart.js';
import { type Axis, endWithin, xAxis, yAxis } from './axes.js';
import { axisLabels, draw, fitted, marginFor, tickText, WIDTH } from './canvas.js';
import { type Key, layLegend } from './legend.js';
import { GRID, guideStyle, type StyleOf } from './palette.js';

const [PLOT_HEIGHT, MARGIN_RIGHT, MARGIN_BOTTOM] = [250, 24, 42];
const PLACE = { x: 'x', y: 'value' };

/** A series of more settings than this is a cloud, as from a random search, and gets no line. */
const MOST_JOINED = 16;

type Line = Key & { readonly points: readonly Point[] };

/** Lines with a band for each one's interval; or, against an option, points with bars. */
export function drawLines(chart: Chart, styleOf: StyleOf): string {
  const { categories, scatter = [] } = chart;
  const [x, y] = [xAxis(chart), yAxis(chart)];
  const lines = linesOf(chart, styleOf);
  const guides = (chart.guides ?? []).map((guide, at) => ({ ...guide, ...guideStyle(at), strokeWidth: 1 }));
  const marginLeft = marginFor(y.ticks);
  const legend = layLegend([...lines, ...guides], marginLeft, WIDTH);
  const frame = {
    width: WIDTH,
    height: legend.height + PLOT_HEIGHT + MARGIN_BOTTOM,
    marginTop: legend.height,
    marginLeft,
    marginRight: MARGIN_RIGHT,
    marginBottom: MARGIN_BOTTOM,
  };
  const xText = (tick: number): string =>
    categories ? fitted(categories[tick]!, (WIDTH - marginLeft - MARGIN_RIGHT) / categories.length) : tickText(tick);
  const marks = [
    Plot.gridY(y.ticks, GRID),
    Plot.axisX(x.ticks, { text: xText, label: null, tickSize: 4 }),
    Plot.axisY(y.ticks, { text: tickText, label: null, tickSize: 4 }),
    Plot.dot(scatter, { ...PLACE, r: 2, fill: '#999', fillOpacity: 0.6 }),
    lines.map((line) => intervalMark(line, y, lines.length > 6 ? 0.09 : 0.17)),
    guides.map(({ value, stroke, strokeDasharray }) => Plot.ruleY([value], { stroke, strokeDasharray })),
    // The first series is drawn last, on top of the others.
    lines.toReversed().map(lineMarks),
    Plot.frame({ anchor: 'left' }),
    Plot.frame({ anchor: 'bottom' }),
    legend.dots,
  ];
  const scales = { x: { ...x, inset: isBySetting(chart) && !categories ? 12 : 0 }, y: { ...y, inset: 4 } };
  return draw(
    chart.title,
    { ...frame, ...scales, marks },
    legend.markup + axisLabels(frame, chart.xLabel, chart.yLabel),
  );
}

function linesOf(chart: Chart, styleOf: StyleOf): Line[] {
  const { kind, series, categories } = chart;
  return series.map(({ label, points }, at) => {
    const { stroke, strokeDasharray, symbol } = styleOf(label);
    const isJoined = !categories && (kind !== 'sensitivity' || points.length <= MOST_JOINED);
    // Within a category the series stand side by side.
    const shift = categories ? (0.5 * (at + 0.5)) / series.length - 0.25 : 0;
    return {
      label,
      points: points.map((point) => ({ ...point, x: point.x + shift })),
      stroke,
      strokeWidth: 1.7,
      strokeDasharray: isJoined ? strokeDasharray : undefined,
      symbol: isBySetting(chart) || points.length === 1 ? symbol : undefined,
    };
  });
}

function intervalMark({ points, stroke, symbol }: Line, y: Axis, fillOpacity: number): Plot.Markish {
  if (points.every(({ low }) => low === undefined)) return null;
  const interval = { x: 'x', y1: endWithin('low', y), y2: endWithin('high', y) };
  return symbol
    ? Plot.ruleX(points, { ...interval, stroke, strokeWidth: 1.2, strokeOpacity: 0.7 })
    : Plot.areaY(points, { ...interval, fill: stroke, fillOpacity });
}

function lineMarks({ points, stroke, strokeDasharray, strokeWidth, symbol }: Line): Plot.Markish {
  return [
    strokeDasharray
      ? Plot.line(points, { ...PLACE, stroke, strokeDasharray, strokeWidth, strokeLinecap: 'butt' })
      : null,
    symbol && Plot.dot(points, { ...PLACE, symbol, fill: stroke, r: 3.5 }),
  ];
}
