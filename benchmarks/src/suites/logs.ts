import { appendFileSync, writeFileSync } from 'node:fs';
import { lspi } from '@bayesgym/agents-classical';
import { discrete, randomStream, type Spec, type Transition } from '@bayesgym/core';
import { logWriter } from '@bayesgym/decisions';
import { rbfGrid } from '@bayesgym/encoders';
import { mountainCar } from '@bayesgym/envs';
import { costAtThreeSizes, Scratch } from '../measuring/command.js';
import { milliseconds, SEED, scaled } from '../measuring/timing.js';
import { peerTimings } from '../peers/python.js';
import { bestPeer, type Figures, type Measurement } from '../table/row.js';

const MILLION = 1_000_000;
const RING: Spec = { observation: discrete(10), action: discrete(2) };

/** Random actions from uniformly random states, as in `lstdq_timings` of peers/peer_timings.py. */
function* carSteps(count: number): Iterable<Transition> {
  const [env, rng] = [mountainCar({ seed: SEED }), randomStream(SEED)];
  for (let row = 0; row < count; row++) {
    const { observation } = env.reset({ state: [rng.uniform(-1.2, 0.5), rng.uniform(-0.07, 0.07)] });
    const action = rng.integer(3);
    const { observation: nextObservation, reward, terminated } = env.step(action);
    yield { observation, action, reward, nextObservation, terminated };
  }
}

function* ringSteps(count: number): Iterable<Transition> {
  const rng = randomStream(SEED);
  for (let row = 0, observation = 0; row < count; row++) {
    const action = rng.integer(2);
    const nextObservation = (observation + (rng.uniform() < 0.2 + 0.6 * action ? 1 : 9)) % 10;
    yield { observation, action, reward: Number(nextObservation === 0), nextObservation, terminated: false };
    observation = nextObservation;
  }
}

/** A log of over a million rows repeats the first million. */
function writeLog(path: string, spec: Spec, steps: (count: number) => Iterable<Transition>, rows: number): void {
  const lines: string[] = [];
  const writer = logWriter({ spec }, (line) => lines.push(line));
  for (const step of steps(Math.min(rows, MILLION))) writer.write(step);
  const text = lines.join('');
  writeFileSync(path, text);
  for (let written = MILLION; written < rows; written += MILLION) appendFileSync(path, text);
}

function writeOffers(path: string, rows: number): void {
  const rng = randomStream(SEED);
  const lines = Array.from({ length: rows }, () => `${rng.integer(10)},${rng.integer(2)},${rng.integer(2)},0.5\n`);
  writeFileSync(path, `observation,action,reward,probability\n${lines.join('')}`);
}

/** Ours encodes the samples too. NumPy is given their features, and makes as many passes. */
function wholeFit(centers: number, numpyPass: number | undefined): Figures {
  const { spec } = mountainCar();
  const transitions = [...carSteps(scaled(10_000))];
  let passes = 0;
  const value = milliseconds(() => {
    const agent = lspi({ spec, ridge: 1e-3, encoder: rbfGrid({ space: spec.observation, centers, width: 1 }) });
    return () => {
      passes = agent.fit(transitions).iterations;
    };
  });
  return { value, peer: bestPeer({ NumPy: numpyPass && numpyPass * passes }) };
}

export function* measurements(): Iterable<Measurement> {
  const peers = peerTimings<Record<number, { 'action blocks': number }>>('lstdq_pass_ms', 'NumPy');
  for (const centers of [6, 10]) {
    const weights = 3 * centers ** 2;
    yield {
      name: `a whole LSPI fit to 10,000 samples, ${weights} weights`,
      unit: 'ms',
      target: { speedUp: 2 },
      measure: () => wholeFit(centers, peers?.[weights]?.['action blocks']),
    };
  }

  const scratch = new Scratch();
  const path = scratch.path('log.csv');
  const fit = (spec: Spec, steps: typeof carSteps) => (rows: number) => {
    writeLog(path, spec, steps, rows);
    return scratch.command('fit log.csv');
  };
  const estimate = (rows: number) => {
    writeOffers(path, rows);
    return scratch.command('estimate log.csv');
  };
  yield {
    name: '`fit`, 10⁶ rows of 10 states',
    unit: 's',
    target: { under: 5 },
    measure: () => costAtThreeSizes(MILLION, fit(RING, ringSteps)),
  };
  yield {
    name: '`fit`, 10⁶ rows of Mountain Car',
    unit: 's',
    target: { under: 5 },
    measure: () => ({ value: fit(mountainCar().spec, carSteps)(scaled(MILLION)).seconds }),
  };
  yield { name: '`estimate`, 100,000 rows', unit: 's', measure: () => costAtThreeSizes(100_000, estimate) };
}
