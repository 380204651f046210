import { styleText } from 'node:util';
import type { Chart } from '@bayesgym/experiments';
import { type Point, plot } from 'simple-ascii-chart';
import { printable } from './tables.js';

const [WIDTH, HEIGHT] = [88, 13];
const SYMBOLS = '●+×○◆*▲□#◇■△%';
const COLOURS = ['blue', 'red', 'green', 'magenta', 'yellow', 'cyan'] as const;

/** Each series has its own symbol, so the chart reads without colour too. */
export function formatChart(chart: Chart): string {
  const { series } = chart;
  const isLogarithmic = chart.isLogarithmic && series.every(({ points }) => points.every(({ value }) => value > 0));
  const [scale, unscale] = isLogarithmic ? [Math.log, Math.exp] : [Number, Number];
  const lines = series.map(({ points }) => points.map(({ x, value }): Point => [x, scale(value)]));
  const symbol = (index: number): string => SYMBOLS[index % SYMBOLS.length]!;
  let drawing = -1;
  // The first series is drawn last, on top of the others.
  const canvas = plot(lines.toReversed(), {
    width: WIDTH,
    height: HEIGHT,
    customXAxisTicks: evenTicks(
      lines.flat().map(([x]) => x),
      10,
    ),
    customYAxisTicks: evenTicks(
      lines.flat().map(([, y]) => y),
      5,
    ),
    formatter: (value, { axis }) =>
      axis === 'x' && Math.abs(value) >= 10
        ? Math.round(value)
        : Number((axis === 'x' ? value : unscale(value)).toPrecision(3)),
    lineFormatter({ plotX, plotY, index }) {
      if (index === 0) drawing++;
      return { x: plotX, y: plotY, symbol: symbol(lines.length - 1 - drawing) };
    },
  });
  const legend = series.map(({ label }, index) => `${paint(symbol(index))} ${printable(label)}`).join('   ');
  const heading = `${chart.title}: ${chart.yLabel} by ${chart.xLabel}${isLogarithmic ? ', log scale' : ''}`;
  return `${printable(heading)}\n${legend}\n${[...canvas.replace(/^\n+| +$/gm, '').trimEnd()].map(paint).join('')}`;
}

function evenTicks(values: number[], count: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return Array.from({ length: count }, (_, index) => low + ((high - low) * index) / (count - 1));
}

function paint(character: string): string {
  const index = SYMBOLS.indexOf(character);
  return index >= 0 && process.stdout.hasColors?.()
    ? styleText(COLOURS[index % COLOURS.length]!, character)
    : character;
}
