import * as Plot from '@observablehq/plot';
import { sum } from 'd3-array';
import { fitted, text, textWidth } from './canvas.js';
import type { LineStyle } from './palette.js';

const LINE_HEIGHT = 17;
const SWATCH_WIDTH = 30;
const GAP = 14;

/** It shows a line if it has dashes, and a dot if it has a symbol. */
export interface Key extends Partial<LineStyle> {
  readonly label: string;
  readonly strokeWidth: number;
}

export interface Legend {
  readonly height: number;
  /** The labels and the lines. */
  readonly markup: string;
  readonly dots: Plot.Markish;
}

/** The gap between a legend and the frame below it. */
const BELOW = 12;

/** Lays keys out above a frame: on one line, or else in as many equal columns as fit in the figure. */
export function layLegend(keys: readonly Key[], marginLeft: number, width: number): Legend {
  const widths = keys.map(({ label }) => SWATCH_WIDTH + textWidth(label) + GAP);
  const left = sum(widths) <= width - marginLeft + GAP ? marginLeft : 6;
  const room = width - left + GAP;
  const isOneLine = sum(widths) <= room;
  const column = Math.min(Math.max(...widths), room);
  const across = isOneLine ? keys.length : Math.floor(room / column);
  const height = LINE_HEIGHT * Math.ceil(keys.length / across) + BELOW;
  const placed = keys.map((key, at) => ({
    ...key,
    x: Math.round(left + (isOneLine ? sum(widths.slice(0, at)) : column * (at % across))),
    y: 11 + LINE_HEIGHT * Math.floor(at / across),
  }));
  const markup = placed.map(({ label, x, y, stroke, strokeDasharray, strokeWidth }) => {
    const line = `<path d="M${x} ${y}h24" stroke="${stroke}" stroke-dasharray="${strokeDasharray}" stroke-width="${strokeWidth}"/>`;
    const words = text(fitted(label, room - SWATCH_WIDTH - GAP));
    return `${strokeDasharray ? line : ''}<text x="${x + SWATCH_WIDTH}" y="${y + 4}" text-anchor="start">${words}</text>`;
  });
  const dots = placed.map(
    ({ x, y, symbol, stroke }) =>
      symbol &&
      Plot.dot([0], { frameAnchor: 'top-left', dx: x + 12 - marginLeft, dy: y - height, symbol, fill: stroke, r: 3.5 }),
  );
  return { height, markup: markup.join(''), dots };
}
