import { sarsa } from '@bayesgym/agents-classical';
import { greedy, train } from '@bayesgym/core';
import { tileCoding } from '@bayesgym/encoders';
import { mountainCar } from '@bayesgym/envs';
import { milliseconds, SEED, scaled } from '../measuring/timing.js';
import { peerTimings } from '../peers/python.js';
import { bestPeer, type Measurement } from '../table/row.js';

/** The task and settings of `sarsa_timings` in peers/peer_timings.py. */
const STEPS = 200_000;
const SETTINGS = { discount: 1, lambda: 0.9, stepSize: 0.5, exploration: greedy() };
const TRACES = [
  { name: 'exact traces', traceCutoff: 0, peer: 'dense traces', target: { speedUp: 2 } },
  { name: 'traces cut at 10⁻⁴', traceCutoff: 1e-4, peer: 'traces cut at 1e-4' },
];

function nanoseconds(traceCutoff: number): number {
  const steps = scaled(STEPS);
  const time = milliseconds(() => {
    const env = mountainCar({ seed: SEED, maxSteps: steps });
    const encoder = tileCoding({ space: env.spec.observation, tilings: 10, tiles: 10 });
    const agent = sarsa({ spec: env.spec, encoder, seed: SEED, traceCutoff, ...SETTINGS });
    return () => train({ env, agent, steps });
  });
  return (1e6 * time) / steps;
}

export function measurements(): Measurement[] {
  const peers = peerTimings<Record<string, { steps_per_s: number }>>('sarsa_numba', 'numba');
  return TRACES.map(({ name, traceCutoff, peer, target }) => ({
    name: `a step on 10 tilings of 10×10, ${name}`,
    unit: 'ns',
    target,
    measure: () => ({
      value: nanoseconds(traceCutoff),
      peer: bestPeer({ numba: peers && 1e9 / peers[peer]!.steps_per_s }),
    }),
  }));
}
