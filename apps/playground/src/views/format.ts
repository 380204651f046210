import { format } from 'd3-format';

const [tiny, short, long] = [format('.0e'), format('.3~f'), format(',.0f')];

/** At most about six characters. */
export function brief(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 0.0005)) return tiny(value);
  return size >= 100 ? long(value) : short(size >= 1 ? Number(value.toPrecision(3)) : value);
}

export const count: (value: number) => string = format(',d');

/** Okabe and Ito's colours, which colour-blind readers tell apart, less the two that the agents have. */
const ACTION_COLOURS = ['#cc79a7', '#009e73', '#56b4e9', '#d55e00', '#c9b800', '#8a8a8a'];

export const actionColour = (action: number): string => ACTION_COLOURS[action % ACTION_COLOURS.length]!;
