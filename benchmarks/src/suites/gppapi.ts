import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { type Agent, type Box, type Encoder, type Spec, train } from '@bayesgym/core';
import { rbfGrid, tileCoding } from '@bayesgym/encoders';
import { mountainCarFu2013 } from '@bayesgym/envs';
import { milliseconds, SEED, scaled } from '../measuring/timing.js';
import { mlMatrixGppapi } from '../peers/ml-matrix-gppapi.js';
import { runPeer } from '../peers/python.js';
import { bestPeer, type Measurement, type Target } from '../table/row.js';
import { counted } from '../workloads/workload.js';

/** As in peers/gppapi_baseline.py, each run starts from the prior and takes this many steps. */
const GRIDS = [
  { centers: 6, steps: 20_000 },
  { centers: 10, steps: 5000 },
  { centers: 20, steps: 1000 },
  { centers: 32, steps: 200 },
];
const PAPER_WIDTH = Math.sqrt(0.82);
const TILE_STEPS = 1000;
/** The size of the peers that is nearest to the tiles' 3,000 weights. */
const DENSE_WEIGHTS = 3072;

type MakeAgent = (spec: Spec, encoder: Encoder, seed: number) => Agent;
const asInPaper: MakeAgent = (spec, encoder, seed) => gppapi({ spec, encoder, seed, ...fu2013Options });
const atDefaults: MakeAgent = (spec, encoder, seed) => gppapi({ spec, encoder, seed });

function microseconds(makeAgent: MakeAgent, makeEncoder: (space: Box) => Encoder, usualSteps: number): number {
  const steps = scaled(usualSteps);
  const time = milliseconds(() => {
    const env = mountainCarFu2013({ seed: SEED });
    const agent = makeAgent(env.spec, makeEncoder(env.spec.observation), SEED);
    return () => train({ env, agent, steps });
  });
  return (1000 * time) / steps;
}

export function* measurements(): Iterable<Measurement> {
  type Peers = Record<number, { openblas: number; numba: number }>;
  const peers = runPeer<Peers>('gppapi_baseline.py', 'OpenBLAS and numba');
  const besidePython = (name: string, weights: number, time: () => number, target?: Target): Measurement => {
    const peer = bestPeer({ OpenBLAS: peers?.[weights]?.openblas, numba: peers?.[weights]?.numba });
    return { name, unit: 'µs', target, measure: () => ({ value: time(), peer }) };
  };
  const bumps = (centers: number, width: number) => (space: Box) => rbfGrid({ space, centers, width });
  const tiles = (space: Box) => tileCoding({ space, tilings: 10, tiles: 10 });

  for (const { centers, steps } of GRIDS) {
    const weights = 3 * centers ** 2;
    const time = () => microseconds(asInPaper, bumps(centers, PAPER_WIDTH), steps);
    yield besidePython(`the paper's step, ${counted(weights, 'weights')}`, weights, time, { speedUp: 2 });
  }
  for (const { centers, steps } of GRIDS.slice(-2)) {
    const weights = 3 * centers ** 2;
    // Bumps as wide as the grid leave no feature small enough to skip.
    const time = () => microseconds(asInPaper, bumps(centers, centers), steps);
    yield besidePython(`the same with no feature zero, ${counted(weights, 'weights')}`, weights, time);
  }
  for (const [method, makeAgent] of Object.entries({ "the paper's": asInPaper, 'the default': atDefaults })) {
    const time = () => microseconds(makeAgent, tiles, TILE_STEPS);
    const target = makeAgent === asInPaper ? { speedUp: 5 } : undefined;
    yield besidePython(`${method} step, 3,000 tile weights`, DENSE_WEIGHTS, time, target);
  }
  yield {
    name: "the paper's step beside JavaScript, 300 weights",
    unit: 'µs',
    measure: () => ({
      value: microseconds(asInPaper, bumps(10, PAPER_WIDTH), 5000),
      peer: { name: 'ml-matrix', value: microseconds(mlMatrixGppapi, bumps(10, PAPER_WIDTH), 100) },
    }),
  };
}
