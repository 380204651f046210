import * as Plot from '@observablehq/plot';
import { extent, range, ticks } from 'd3-array';
import type { MapChart } from '../charts/maps.js';
import { axisLabels, draw, marginFor, tickText } from './canvas.js';
import { COLOURS } from './palette.js';

const [WIDTH, SIDE] = [336, 208];
const SHADES = 48;
const BAR_WIDTH = 12;

/** Both run from dark to light, so they read in grey and to colour-blind readers. */
const SCHEMES = { value: 'viridis', uncertainty: 'magma' } as const;

/** The colours of a map, from the bottom of its bar to the top. */
interface Shading {
  readonly colours: readonly string[];
  /** Each with its height on the bar, from 0 to 1. */
  readonly ticks: readonly (readonly [tick: number, height: number])[];
  shadeOf(value: number): number;
}

export function drawMap(map: MapChart): string {
  const [xTicks, yTicks] = [ticks(...map.x, 4), ticks(...map.y, 4)];
  const marginLeft = Math.max(marginFor(yTicks), 56);
  const frame = {
    width: WIDTH + marginLeft - 56,
    height: SIDE + 52,
    marginTop: 10,
    marginBottom: 42,
    marginLeft,
    marginRight: WIDTH - SIDE - 56,
  };
  const marks = [
    Plot.axisX(xTicks, { text: tickText, label: null, tickSize: 4 }),
    Plot.axisY(yTicks, { text: tickText, label: null, tickSize: 4 }),
  ];
  const shading = shadingOf(map);
  const placed = `<g transform="translate(${marginLeft} ${frame.marginTop})">${cellsOf(map, shading)}${barOf(shading)}</g>`;
  return draw(
    map.title,
    { ...frame, x: { domain: map.x }, y: { domain: map.y }, marks },
    placed + axisLabels(frame, 'observation[0]', 'observation[1]'),
  );
}

function shadingOf({ quantity, values }: MapChart): Shading {
  const [least = 0, most = 0] = extent(values.filter(Number.isFinite));
  const ramp = (scheme: Plot.ColorScheme, count: number): string[] => {
    const scale = Plot.scale({ color: { type: 'linear', scheme, domain: [0, count - 1] } });
    return range(count).map((shade) => scale.apply(shade));
  };
  if (quantity === 'policy') {
    const actions = most + 1;
    const named = actions > 12 ? ticks(0, most, 5) : range(actions);
    const colours = actions > COLOURS.length ? ramp('cividis', actions) : COLOURS.slice(0, actions);
    return { colours, ticks: named.map((action) => [action, (action + 0.5) / actions]), shadeOf: (action) => action };
  }
  const colours = ramp(SCHEMES[quantity], SHADES);
  // Rounding error must not be blown up into a picture.
  if (most - least <= 1e-7 * Math.abs(most))
    return { colours: [colours[SHADES / 2]!], ticks: [[Number(most.toPrecision(3)), 0.5]], shadeOf: () => 0 };
  const heightOf = (value: number): number => (value - least) / (most - least);
  return {
    colours,
    ticks: ticks(least, most, 5).map((tick) => [tick, heightOf(tick)]),
    shadeOf: (value) => Math.min(Math.floor(SHADES * heightOf(value)), SHADES - 1),
  };
}

/** One path for each shade, in which neighbours in a row are one rectangle: a tenth the size of a shape for each cell. */
function cellsOf({ size, values }: MapChart, { colours, shadeOf }: Shading): string {
  const shades = Array.from(values, (value) => (Number.isFinite(value) ? shadeOf(value) : -1));
  const paths = colours.map(() => '');
  for (let start = 0, end = 1; start < shades.length; end++) {
    if (end % size !== 0 && shades[end] === shades[start]) continue;
    if (shades[start]! >= 0)
      paths[shades[start]!] +=
        `M${start % size} ${size - 1 - Math.floor(start / size)}h${end - start}v1h${start - end}z`;
    start = end;
  }
  const filled = paths.map((path, shade) => path && `<path fill="${colours[shade]}" d="${path}"/>`);
  return `<g transform="scale(${SIDE / size})" shape-rendering="crispEdges">${filled.join('')}</g><rect width="${SIDE}" height="${SIDE}" fill="none" stroke="currentColor"/>`;
}

function barOf({ colours, ticks }: Shading): string {
  const down = (height: number): string => (SIDE * (1 - height)).toFixed(1);
  const bands = colours.map(
    (colour, shade) => `<path fill="${colour}" d="M0 0h${BAR_WIDTH}V${down(shade / colours.length)}H0z"/>`,
  );
  const labels = ticks.map(
    ([tick, height]) => `<text x="${BAR_WIDTH + 4}" y="${down(height)}" dy="4">${tickText(tick)}</text>`,
  );
  return `<g transform="translate(${SIDE + 8})" text-anchor="start" font-size="11"><g shape-rendering="crispEdges">${bands.join('')}</g>${labels.join('')}</g>`;
}
