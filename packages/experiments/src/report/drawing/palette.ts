/** Okabe and Ito's palette, which colour-blind readers can tell apart, without its faint yellow and its black. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const DASHES = ['none', '7 3', '1.5 3', '9 3 1.5 3'];
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'] as const;

export interface LineStyle {
  readonly stroke: string;
  readonly strokeDasharray: string;
  readonly symbol: (typeof SYMBOLS)[number];
}

export type StyleOf = (label: string) => LineStyle;

/** Once the colours are used up they come again with other dashes, and with other symbols too. */
function lineStyle(index: number): LineStyle {
  return {
    stroke: COLOURS[index % COLOURS.length]!,
    strokeDasharray: DASHES[Math.floor(index / COLOURS.length) % DASHES.length]!,
    symbol: SYMBOLS[index % SYMBOLS.length]!,
  };
}

/** The styles of one figure's labels. Each keeps its style across figures, if there are enough for all of those. */
export function stylesFor(own: readonly string[], everywhere: readonly string[]): StyleOf {
  const labels = everywhere.length <= COLOURS.length * DASHES.length ? everywhere : own;
  return (label) => lineStyle(labels.indexOf(label));
}

export const GRID = { stroke: '#e4e4e4', strokeOpacity: 1 };

/** Of a level such as the optimum. */
export function guideStyle(index: number): Pick<LineStyle, 'stroke' | 'strokeDasharray'> {
  return { stroke: '#444', strokeDasharray: index === 0 ? '4 3' : '1 2' };
}
