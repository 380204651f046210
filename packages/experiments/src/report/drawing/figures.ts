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
  const all = [...among, figure];
  const [own, agents] = [labelsOf([figure]), labelsOf(all.filter((chart) => !isBySetting(chart)))];
  // The lines of a sweep may name kinds of agent, which are coloured apart.
  const styleOf = stylesFor(
    own,
    own.every((label) => agents.includes(label)) ? agents : labelsOf(all.filter(isBySetting)),
  );
  return figure.kind === 'dots' ? drawDots(figure, styleOf) : drawLines(figure, styleOf);
}
