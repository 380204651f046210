import { psrl } from '@bayesgym/agents-bayesian';
import { train } from '@bayesgym/core';
import { gridWorld } from '@bayesgym/envs';
import { scalingOf, timingOf } from '../measuring/scaling.js';
import { SEED } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';
import { learning } from '../workloads/agents.js';
import { openMap } from '../workloads/environments.js';
import type { Workload } from '../workloads/workload.js';

const GRID_STEPS = 50_000;

const psrlOnGrid: Workload = {
  name: 'psrl on a grid of 1,000 states',
  unit: 'µs',
  usual: 1000,
  count: GRID_STEPS,
  prepare(states) {
    const env = gridWorld({ seed: SEED, map: openMap(Math.ceil(Math.sqrt(states + 1))), slip: 0.2, continuing: true });
    const agent = psrl({ spec: env.spec, seed: SEED });
    return () => {
      train({ env, agent, steps: GRID_STEPS });
      return agent;
    };
  },
};

export function* measurements(): Iterable<Measurement> {
  for (const task of ['RiverSwim-v0', 'RiverSwimEpisodic-v0']) {
    yield timingOf(learning({ id: 'psrl', task, steps: 200_000 }), { under: 1 });
  }
  yield scalingOf(psrlOnGrid);
  // Choices on Chain soon settle, which spares most of VPI's work; in Taxi they stay close.
  for (const task of ['Chain-v0', 'Taxi-v3']) {
    for (const [update, under] of Object.entries({ moment: 2, mixture: 20 })) {
      yield timingOf(learning({ id: 'bayesian-q', options: { update }, task, steps: 50_000 }), { under });
    }
  }
}
