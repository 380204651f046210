import { type Box, type Env, finiteRange } from '@bayesgym/core';
import { wrapEnv } from '@bayesgym/envs';
import { maxIndex } from 'd3-array';
import type { Pair } from './pairing.js';
import type { Maps } from './protocol.js';
import type { Trace } from './trace.js';

const SIZE = 32;

/** What a trained agent makes of a plane of observations. Undefined for any other task. */
export function mapsOf(pair: Pair, trace: Trace): Maps | undefined {
  const at = pair.layers.findLastIndex(({ spec }) => spec.observation.kind === 'box');
  const plane = pair.layers[at]?.spec.observation as Box | undefined;
  if (plane?.low.length !== 2 || pair.env.spec.action.kind !== 'discrete') return undefined;
  try {
    return survey(pair, at, plane, trace);
  } catch {
    // A run is none the worse if its plane is unbounded, or its agent has no values to show.
    return undefined;
  }
}

function survey({ agent, layers, wrappers }: Pair, layer: number, plane: Box, trace: Trace): Maps {
  const { low, high } = finiteRange('maps', plane);
  const point = new Float64Array(2);
  const centre = (axis: number, index: number): number =>
    low[axis]! + ((high[axis]! - low[axis]!) * (index + 0.5)) / SIZE;
  // A stand-in that starts at the point shows it through the remaining wrappers, as the agent would see it.
  const standIn = { name: 'maps', spec: layers[layer]!.spec, reset: () => ({ observation: point }), step() {} };
  const shown = wrapEnv(standIn as unknown as Env, wrappers.slice(layer));
  const [value, action] = [new Float64Array(SIZE * SIZE), new Float64Array(SIZE * SIZE)];
  let sd: Float64Array | undefined;
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    point.set([centre(0, cell % SIZE), centre(1, Math.floor(cell / SIZE))]);
    const values = agent.values(shown.reset().observation);
    const best = maxIndex(values.mean);
    action[cell] = best;
    value[cell] = values.mean[best]!;
    if (values.sd) {
      sd ??= new Float64Array(SIZE * SIZE);
      sd[cell] = values.sd[best]!;
    }
    trace.beat();
  }
  return { size: SIZE, x: [low[0]!, high[0]!], y: [low[1]!, high[1]!], value, sd, action };
}
