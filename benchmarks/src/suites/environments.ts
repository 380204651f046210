import { batchEnv, randomStream, sample } from '@bayesgym/core';
import { gymnasiumEnv } from '@bayesgym/gymnasium';
import { MAIN } from '../measuring/command.js';
import { atThreeSizes, atUsualSize, scalingOf } from '../measuring/scaling.js';
import { SEED, scaled } from '../measuring/timing.js';
import { PYTHON, peerTimings, runPeer } from '../peers/python.js';
import { bestPeer, type Measurement, Missing } from '../table/row.js';
import { envWorkloads, makeTask, stepping } from '../workloads/environments.js';
import type { Workload } from '../workloads/workload.js';

const IN_GYMNASIUM = [
  'Acrobot-v1',
  'CartPole-v1',
  'CliffWalking-v1',
  'FrozenLake-v1',
  'MountainCar-v0',
  'MountainCarContinuous-v0',
  'Pendulum-v1',
  'Taxi-v3',
];
const COPIES = 1024;
const BATCH_STEPS = 500;

const batched: Workload = {
  name: 'CartPole-v1, in a batch of 1,024',
  unit: 'ns',
  usual: COPIES,
  prepare(size) {
    const batch = batchEnv(makeTask('CartPole-v1'), { size });
    const rng = randomStream(SEED);
    const rows = Array.from({ length: BATCH_STEPS }, () => Int32Array.from({ length: size }, () => rng.integer(2)));
    const result = batch.reset({ seed: SEED });
    return () => {
      for (const actions of rows) batch.resetEnded(batch.step(actions, result));
    };
  },
};

/** Elapsed nanoseconds, the best of three: this process's CPU time would leave Python's share out. */
function timeBridgedStep(id: string, steps: number): number {
  process.env.BAYESGYM_PYTHON = PYTHON;
  const env = gymnasiumEnv(id);
  const rng = randomStream(SEED);
  const actions = Array.from({ length: steps }, () => sample(env.spec.action, rng));
  const times = [0, 1, 2].map((seed) => {
    env.reset({ seed });
    const start = performance.now();
    for (const action of actions) {
      const { terminated, truncated } = env.step(action);
      if (terminated || truncated) env.reset();
    }
    return ((performance.now() - start) * 1e6) / steps;
  });
  env.close();
  return Math.min(...times);
}

export function* measurements(): Iterable<Measurement> {
  const rates = peerTimings<Record<string, number>>('env_steps_per_s', 'Gymnasium');
  const gymnasium = (name: string) => bestPeer({ Gymnasium: rates?.[name] && 1e9 / rates[name] });

  // A first pass runs them all, so that none is timed on code that was compiled for it alone.
  for (const workload of envWorkloads) workload.prepare(scaled(workload.usual))();
  for (const workload of envWorkloads) {
    const id = workload.name;
    if (!IN_GYMNASIUM.includes(id)) {
      yield scalingOf(workload);
      continue;
    }
    const [peer, withOut] = [gymnasium(`${id} make`), stepping(id, true)];
    yield { ...scalingOf(workload, { speedUp: 50 }), measure: () => ({ ...atThreeSizes(workload), peer }) };
    yield { ...scalingOf(withOut, { speedUp: 100 }), measure: () => ({ value: atUsualSize(withOut), peer }) };
  }
  yield {
    ...scalingOf(batched, { speedUp: 2 }),
    measure: () => ({ value: atUsualSize(batched) / BATCH_STEPS, peer: gymnasium(`CartPole-v1 vector ${COPIES}`) }),
  };
  const bridges = {
    "Python's CartPole-v1, stepped from Node": () => timeBridgedStep('CartPole-v1', 5000),
    'our CartPole-v1, stepped from Python (`serve`)': () =>
      runPeer<number>('served_step.py', 'serve', process.execPath, MAIN),
  };
  for (const [name, time] of Object.entries(bridges)) {
    const measure = () => {
      const value = rates && time();
      if (!value) throw new Missing('Python');
      return { value, peer: gymnasium('CartPole-v1 make') };
    };
    yield { name, unit: 'ns', measure };
  }
}
