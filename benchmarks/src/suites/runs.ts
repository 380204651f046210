import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { costAtThreeSizes, MAIN, quickest, Scratch, stop } from '../measuring/command.js';
import { SEED, scaled } from '../measuring/timing.js';
import { type Figures, type Measurement, Missing } from '../table/row.js';

/** Jobs of one step each, so that all their time is overhead. */
const EMPTY = '--env Chain-v0 --agent q-learning --steps 1';
const SHORT_EPISODES = '--env Chain-v0,maxSteps=1 --agent q-learning --episodes 100';

const sweepOf = (jobs: number): string =>
  'envs: Chain-v0\nagents: q-learning\nseeds: 1\nsweep:\n  lambda: { from: 0, to: 1, count: 5 }\n' +
  `  stepSize: { from: 0.01, to: 1, count: ${jobs / 5} }`;

function millisecondsPerJob(scratch: Scratch, flags: string, jobs: number): Figures {
  const [one, many] = [1, jobs + 1].map((seeds) => scratch.run(`${EMPTY} ${flags} --seeds ${seeds}`));
  return { value: (1000 * (many! - one!)) / jobs };
}

async function throughQueue(scratch: Scratch): Promise<Figures> {
  const program = [process.env.BAYESGYM_QUEUE_SERVER, 'valkey-server', 'redis-server'].find(
    (name) => name && spawnSync(name, ['--version']).status === 0,
  );
  if (!program) throw new Missing('valkey-server or redis-server');
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address() as AddressInfo;
  await once(finder.close(), 'close');
  const queue = `--queue redis://127.0.0.1:${port}`;
  const server = await scratch.start(program, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], 'Ready to');
  try {
    const worker = await scratch.start(
      process.execPath,
      [MAIN, ...`worker --workers 1 ${queue}`.split(' ')],
      'taking jobs',
    );
    try {
      return millisecondsPerJob(scratch, queue, scaled(500));
    } finally {
      await stop(worker);
    }
  } finally {
    await stop(server);
  }
}

export function* measurements(): Iterable<Measurement> {
  const scratch = new Scratch();
  const busy = `--env MountainCar-v0 --agent sarsa --steps ${scaled(250_000)} --seeds 40 --first-seed ${SEED}`;
  const planSweep = (jobs: number) => {
    writeFileSync(scratch.path('sweep.yaml'), sweepOf(jobs));
    return scratch.command('run sweep.yaml --dry-run');
  };
  yield {
    name: '`run`, each further job',
    unit: 'ms',
    target: { under: 1 },
    measure: () => millisecondsPerJob(scratch, '--workers 1', scaled(2000)),
  };
  yield { name: '`run --queue` and `worker`, each further job', unit: 'ms', measure: () => throughQueue(scratch) };
  yield {
    name: '`run` on two workers, less a run of one step',
    unit: 's',
    target: { speedUp: 1.8 },
    measure() {
      const fixed = quickest(() => scratch.run(`${EMPTY} --seeds 1`));
      const [one, two] = [1, 2].map((workers) => scratch.run(`${busy} --workers ${workers}`) - fixed);
      return { value: two!, peer: { name: 'one worker', value: one! } };
    },
  };
  yield {
    name: '`run`, 10,000 jobs of 100 episodes',
    unit: 's',
    target: { underMegabytes: 1000 },
    measure: () =>
      costAtThreeSizes(10_000, (jobs) => scratch.command(`run ${SHORT_EPISODES} --seeds ${jobs} --out ${jobs}`)),
  };
  yield {
    name: '`report` of them',
    unit: 's',
    target: { underMegabytes: 1000 },
    measure: () => costAtThreeSizes(10_000, (jobs) => scratch.command(`report ${jobs}`)),
  };
  yield {
    name: '`run --dry-run`, a sweep of 10,000 jobs',
    unit: 's',
    measure: () => costAtThreeSizes(10_000, planSweep),
  };
}
