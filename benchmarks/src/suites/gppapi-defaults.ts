import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
import { train } from '@bayesgym/core';
import { tileCoding } from '@bayesgym/encoders';
import { mountainCarFu2013 } from '@bayesgym/envs';
import { runPeer } from '../python.js';
import { printTable, speedUp } from '../table.js';
import { microsecondsEach } from '../timing.js';

const STEPS = 2000;
/** The size in peers/gppapi_baseline.py that is nearest to the tiles' 3,000 weights. */
const DENSE_WEIGHTS = 3072;

function timeStep(options: Partial<typeof fu2013Options>, onTiles: boolean): number {
  return microsecondsEach((seed) => {
    const env = mountainCarFu2013({ seed });
    const encoder = onTiles ? tileCoding({ space: env.spec.observation, tilings: 10, tiles: 10 }) : undefined;
    const agent = gppapi({ spec: env.spec, encoder, seed, ...options });
    return () => {
      train({ env, agent, steps: STEPS });
      return STEPS;
    };
  });
}

export function benchmarkGppapiDefaults(): void {
  const peers = runPeer<Record<number, { openblas: number; numba: number }>>(
    'gppapi_baseline.py',
    'OpenBLAS and numba',
  )?.[DENSE_WEIGHTS];
  const onTiles = (name: string, microseconds: number) => [
    name,
    microseconds,
    peers?.openblas,
    peers?.numba,
    speedUp(microseconds, [peers?.openblas, peers?.numba]),
  ];
  printTable(
    'A whole GPPAPI step through train, µs (goal on tiles: 5× the dense baseline)',
    ['agent', 'bayesgym', 'OpenBLAS', 'numba', 'speed-up'],
    [
      ['defaults', timeStep({}, false), undefined, undefined, undefined],
      onTiles('3,000 tile weights', timeStep({}, true)),
      onTiles('the same, as in the paper', timeStep(fu2013Options, true)),
    ],
  );
}
