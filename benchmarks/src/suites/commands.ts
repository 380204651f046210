import { MAIN, quickest, Scratch, stop } from '../measuring/command.js';
import { SEED, scaled } from '../measuring/timing.js';
import type { Measurement } from '../table/row.js';
import { everyPairing } from '../workloads/agents.js';
import { factoriesOf } from '../workloads/workload.js';

/** Commands that have no size, in an order in which each finds the files that it needs. */
const LINES = ['list', 'schema', 'copy fu2013', 'new agent mine', 'check ./mine.ts', 'test ./mine.test.ts'];

export function* measurements(): Iterable<Measurement> {
  const scratch = new Scratch();
  const timed = (name: string, seconds: () => number): Measurement => ({
    name,
    unit: 'ms',
    measure: () => ({ value: 1000 * seconds() }),
  });
  const oneRun = (flags: string, steps: number) => () =>
    scratch.run(`${flags} --steps ${scaled(steps)} --seeds 1 --first-seed ${SEED} --workers 1`);

  yield { ...timed('`--help`', () => quickest(() => scratch.command('--help').seconds)), target: { under: 150 } };
  for (const line of LINES) yield timed(`\`${line}\``, () => scratch.command(line).seconds);
  yield {
    name: '`play`, until it serves',
    unit: 'ms',
    async measure() {
      const start = performance.now();
      const server = await scratch.start(process.execPath, [MAIN, 'play', '--port', '0'], 'http://');
      const value = performance.now() - start;
      await stop(server);
      return { value };
    },
  };

  yield timed('`run` of one step, with its report', oneRun('--env Chain-v0 --agent q-learning', 1));
  const envs = factoriesOf('env').filter(({ options }) => !Object.values(options).some(({ required }) => required));
  const everyEnv = envs.map(({ id }) => `--env ${id}`).join(' ');
  yield timed('`run` of sarsa on every environment, 10,000 steps each', oneRun(`${everyEnv} --agent sarsa`, 10_000));
  for (const { id, task, steps } of everyPairing()) {
    yield timed(`\`run\` of ${id}, at its usual size`, oneRun(`--env ${task} --agent ${id}`, steps));
  }
}
