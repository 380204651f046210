import { type Chart, isBySetting } from '../charts/chart.js';
import type { MapChart } from '../charts/maps.js';
import { drawDots } from './dots.js';
import { drawLines } from './lines.js';
import { drawMap } from './maps.js';
import { stylesFor } from './palette.js';

/** A figure as an SVG document. An agent has the same colour in it as in the others that it is shown `among`. */
export function toSvg(figure: Chart | MapChart, among: readonly Chart[] = []): string {
  if (figure.kind === 'map') return drawMap(figure);
  const labelsOf = (all: readonly Chart[]): string[] => [
    ...new Set(all.flatMap(({ series }) => series.map(({ label }) => label))),
  ];
  // The lines of a sweep may name kinds of agent, and are coloured apart.
  const alike = [...among, figure].filter((chart) => isBySetting(chart) === isBySetting(figure));
  const styleOf = stylesFor(labelsOf([figure]), labelsOf(alike));
  return figure.kind === 'dots' ? drawDots(figure, styleOf) : drawLines(figure, styleOf);
}
