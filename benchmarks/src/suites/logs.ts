import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lspi } from '@bayesgym/agents-classical';
import { discrete, randomStream, type Spec, type Transition } from '@bayesgym/core';
import { logWriter } from '@bayesgym/decisions';
import { rbfGrid } from '@bayesgym/encoders';
import { mountainCar } from '@bayesgym/envs';
import { runPeer } from '../python.js';
import { type Cell, printTable, speedUp } from '../table.js';
import { microsecondsEach } from '../timing.js';

const MAIN = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));
const PRINT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const MILLION = 1_000_000;

/** Random actions from uniformly random states, as in `lstdq_timings` of peers/peer_timings.py. */
function* carSteps(count: number): Iterable<Transition> {
  const [env, rng] = [mountainCar({ seed: 1 }), randomStream(1)];
  for (let row = 0; row < count; row++) {
    const { observation } = env.reset({ state: [rng.uniform(-1.2, 0.5), rng.uniform(-0.07, 0.07)] });
    const action = rng.integer(3);
    const { observation: nextObservation, reward, terminated } = env.step(action);
    yield { observation, action, reward, nextObservation, terminated };
  }
}

function* ringSteps(count: number): Iterable<Transition> {
  const rng = randomStream(1);
  for (let row = 0, observation = 0; row < count; row++) {
    const action = rng.integer(2);
    const nextObservation = (observation + (rng.uniform() < 0.2 + 0.6 * action ? 1 : 9)) % 10;
    yield { observation, action, reward: Number(nextObservation === 0), nextObservation, terminated: false };
    observation = nextObservation;
  }
}

function writeLog(path: string, spec: Spec, steps: Iterable<Transition>): void {
  const lines: string[] = [];
  const writer = logWriter({ spec }, (line) => lines.push(line));
  for (const step of steps) writer.write(step);
  writeFileSync(path, lines.join(''));
}

function fitFile(path: string): Cell[] {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, ['--import', PRINT_MEMORY, MAIN, 'fit', path], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return [(performance.now() - start) / 1000, Number(stderr) / 1000, stdout.includes('NOT') ? 'no' : 'yes'];
}

function benchmarkFiles(): void {
  const folder = mkdtempSync(join(tmpdir(), 'bayesgym-'));
  const path = join(folder, 'log.csv');
  const logs = [
    {
      name: '10 states',
      spec: { observation: discrete(10), action: discrete(2) },
      steps: ringSteps(MILLION),
      copies: 10,
    },
    { name: 'Mountain Car', spec: mountainCar().spec, steps: carSteps(MILLION), copies: 3 },
  ];
  try {
    const rows = logs.map(({ name, spec, steps, copies }) => {
      writeLog(path, spec, steps);
      const once = fitFile(path);
      const text = readFileSync(path);
      for (let copy = 1; copy < copies; copy++) appendFileSync(path, text);
      return [name, ...once, copies, ...fitFile(path)];
    });
    const head = ['log', '10⁶ rows, s', 'MB', 'converged', '× rows', 's', 'MB', 'converged'];
    printTable('bayesgym fit with lspi (goal: 10⁶ rows in 5 s, and 10⁷ in proportion)', head, rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function benchmarkLspi(): void {
  type Peers = { lstdq_pass_ms: Record<string, { 'action blocks': number }> };
  const peers = runPeer<Peers>('peer_timings.py', 'NumPy', 'lstdq_pass_ms')?.lstdq_pass_ms;
  const { spec } = mountainCar();
  const transitions = [...carSteps(10_000)];
  const rows = [6, 10].map((centers) => {
    let passes = 0;
    const microseconds = microsecondsEach(() => {
      const agent = lspi({ spec, ridge: 1e-3, encoder: rbfGrid({ space: spec.observation, centers, width: 1 }) });
      return () => {
        passes = agent.fit(transitions).iterations;
        return 1;
      };
    });
    const weights = 3 * centers ** 2;
    const pass = peers?.[weights]?.['action blocks'];
    const numpy = pass && pass * passes;
    return [weights, passes, microseconds / 1000, numpy, speedUp(microseconds / 1000, [numpy])];
  });
  const head = ['weights', 'passes', 'bayesgym, with encoding', 'NumPy, features given', 'speed-up'];
  printTable('A whole LSPI fit to 10,000 samples, ms (goal: 2×)', head, rows);
}

export function benchmarkLogs(): void {
  benchmarkLspi();
  benchmarkFiles();
}
