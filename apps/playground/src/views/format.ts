import { format } from 'd3-format';

const [short, long] = [format('.3~g'), format(',.0f')];

export const brief = (value: number): string =>
  Math.abs(value) >= 100 && Math.abs(value) < 1e7 ? long(value) : short(value);
export const count: (value: number) => string = format(',d');

/** Okabe and Ito's colours, which colour-blind readers tell apart, less the two that the agents have. */
const ACTION_COLOURS = ['#cc79a7', '#009e73', '#56b4e9', '#d55e00', '#c9b800', '#8a8a8a'];

export const actionColour = (action: number): string => ACTION_COLOURS[action % ACTION_COLOURS.length]!;
