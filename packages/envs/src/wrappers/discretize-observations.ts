import { type Discrete, defineWrapper, discrete, finiteRange, option } from '@bayesgym/core';
import { clamp } from '../classic-control/motion.js';
import { countCells, eachAxis } from './axes.js';

const USUAL_CELLS = 1300;

/** Even, so that the middle of a range, where a sign often changes, is an edge. */
const usualBins = (axes: number): number => clamp(2 * Math.round(USUAL_CELLS ** (1 / axes) / 2), 2, 16);

const options = {
  bins: option.optional(
    option.integers({
      min: 1,
      description: 'Bins per dimension: by default 16, 16, 10, 6, 4, 4, then 2, for 1, 2, … dimensions.',
    }),
  ),
};

/**
 * Shows the number of the cell of an even grid that holds the observation; the last dimension counts fastest. The grid
 * covers the working range, and what lies outside falls into the nearest cell.
 */
export const discretizeObservations = defineWrapper<typeof options, { observation: Discrete }>(
  { id: 'discretize-observations', description: 'Shows a box observation as the cell of a grid.', options },
  ({ spec: { observation: space } }, { bins }, id) => {
    if (space.kind === 'discrete') return undefined;
    const { low, high } = finiteRange(id, space);
    const counts = eachAxis(id, 'bins', bins ?? usualBins(low.length), space);
    const density = counts.map((count, axis) => (high[axis]! > low[axis]! ? count / (high[axis]! - low[axis]!) : 0));
    return {
      // A cell hides where in it the state is, so what follows is a matter of chance.
      spec: { observation: discrete(countCells(id, 'bins', counts)), deterministic: false },
      resolved: { bins: Array.from(counts) },
      observe(observation: Float64Array, _rng, out) {
        let cell = 0;
        for (let axis = 0; axis < counts.length; axis++) {
          const bin = Math.floor((observation[axis]! - low[axis]!) * density[axis]!);
          cell = cell * counts[axis]! + clamp(bin, 0, counts[axis]! - 1);
        }
        out[0] = cell;
      },
    };
  },
);
