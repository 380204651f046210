import { randomStream } from '@bayesgym/core';
import { blankExperiment, type Run, summarize, summaryJson } from '@bayesgym/experiments';
import { renderReport } from '@bayesgym/experiments/report';
import { type Cost, costAtThreeSizes } from '../measuring/command.js';
import { inFreshProcess } from '../measuring/fresh-process.js';
import { SEED } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';

type Shape = Record<'envs' | 'agents' | 'seeds' | 'episodes', number>;

/** Each spreads this many episodes in its own way. Many seeds are left to the `report` command's row. */
const SHAPES: Record<string, (episodes: number) => Shape> = {
  '5,000 environments': (episodes) => ({ envs: episodes / 200, agents: 2, seeds: 1, episodes: 100 }),
  'ten runs': (episodes) => ({ envs: 1, agents: 2, seeds: 5, episodes: episodes / 10 }),
};

/** Runs are made afresh at each reading, as a result folder's are. */
function resultsOf({ envs, agents, seeds, episodes }: Shape): Parameters<typeof summarize>[0] {
  const rng = randomStream(SEED);
  const noise = Float64Array.from({ length: episodes + 1000 }, () => rng.normal(-100, 20));
  function* runsOf(cell: number): Iterable<Run> {
    for (let seed = 1; seed <= seeds; seed++) {
      const start = (31 * cell + seed) % 1000;
      const [steps, terminated] = [new Float64Array(episodes).fill(100), new Uint8Array(episodes).fill(1)];
      yield { seed, steps, return: noise.slice(start, start + episodes), terminated, seconds: 1 };
    }
  }
  const cells = Array.from({ length: envs * agents }, (_, cell) => {
    const [env, rate] = [Math.floor(cell / agents), cell % agents];
    const agent = { id: 'agent', label: `agent,rate=${rate}`, variant: { of: 'agent', values: { rate } } };
    const runs = { [Symbol.iterator]: () => runsOf(cell)[Symbol.iterator]() };
    return { env: { id: `task-${env}`, threshold: -92 }, agent, resolved: agent, episodes, runs, failures: [] };
  });
  return { experiment: { ...blankExperiment, seeds }, cells };
}

export function costOf(shape: Shape): Cost {
  const start = performance.now();
  const summary = summarize(resultsOf(shape));
  for (const piece of summaryJson(summary)) Buffer.byteLength(piece);
  renderReport(summary);
  return { seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 1000 };
}

export function measurements(): Measurement[] {
  return Object.entries(SHAPES).map(([name, shapeOf]) => ({
    name: `summary and page of 10⁶ episodes, in ${name}`,
    unit: 's',
    target: { underMegabytes: 1000 },
    // A process for each, since peak memory never falls.
    measure: () => costAtThreeSizes(1e6, (size) => inFreshProcess(import.meta.url, 'costOf', shapeOf(size))),
  }));
}
