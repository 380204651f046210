import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { randomStream } from '@bayesgym/core';
import { blankExperiment, type Run, summarize, summaryJson } from '@bayesgym/experiments';
import { renderReport } from '@bayesgym/experiments/report';
import { printTable } from '../table.js';

/** Each has 10⁷ episodes. */
const SHAPES = {
  'many seeds': { envs: 1, agents: 4, seeds: 25_000, episodes: 100 },
  'many agents': { envs: 1, agents: 20_000, seeds: 5, episodes: 100 },
  'many environments': { envs: 50_000, agents: 2, seeds: 1, episodes: 100 },
  'long runs': { envs: 1, agents: 2, seeds: 5, episodes: 1_000_000 },
};

type Shape = keyof typeof SHAPES;

/** Runs are made afresh at each reading, as a result folder's are. */
function resultsOf({ envs, agents, seeds, episodes }: (typeof SHAPES)[Shape]): Parameters<typeof summarize>[0] {
  const rng = randomStream(1);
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

/** CPU seconds, peak megabytes and the page's kilobytes. */
function measure(shape: Shape): number[] {
  const before = process.cpuUsage();
  const summary = summarize(resultsOf(SHAPES[shape]));
  for (const piece of summaryJson(summary)) Buffer.byteLength(piece);
  const page = renderReport(summary);
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, process.resourceUsage().maxRSS / 1024, page.length / 1000];
}

export function benchmarkReport(): void {
  // A process for each, since peak memory never falls.
  const rows = Object.keys(SHAPES).map((shape) => [
    shape,
    ...JSON.parse(execFileSync(process.execPath, [THIS_FILE, shape], { encoding: 'utf8' })),
  ]);
  printTable(
    'Summary and report of 10⁷ episodes (goal: seconds, and under 1,000 MB)',
    ['shape', 'CPU s', 'peak MB', 'page kB'],
    rows,
  );
}

const THIS_FILE = fileURLToPath(import.meta.url);
if (process.argv[1] === THIS_FILE) console.log(JSON.stringify(measure(process.argv[2] as Shape)));
