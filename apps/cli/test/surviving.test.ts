import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readResults } from '@bayesgym/experiments/node';
import { expect, test } from 'vitest';
import { start, startBayesgym, until, writeGatedEnv } from '../../../test/support/background.js';
import { bayesgym, MAIN, scratchFolder } from '../../../test/support/cli.js';

const RUN = 'run --env ./gated.mjs --agent sarsa --episodes 30 --seeds 8';
const read = (...path) => readFileSync(join(...path), 'utf8');

test('a full disk, Ctrl-C and a kill cost only the runs under way, and no other run gets in meanwhile', async () => {
  const cwd = scratchFolder();
  const started = writeGatedEnv(cwd);
  const line = `${RUN} --workers 1 --out hard`;
  const stopAt = async (seed) => {
    writeFileSync(join(cwd, `hold-${seed}`), '');
    const running = startBayesgym(line, cwd);
    await until(() => started().includes(seed));
    return running;
  };

  // 3 kB for a file: room for the manifest, and for part of the journal.
  const limited = ['-c', 'ulimit -f 3; exec "$@"', 'bash', process.execPath, MAIN, ...line.split(' ')];
  const full = await start('bash', limited, cwd).ended;
  expect(full).toMatchObject({ code: 1, stderr: expect.stringMatching(/^bayesgym: EFBIG.*same command.*\n$/) });
  const torn = started().at(-1);

  expect(await (await stopAt(6)).kill('SIGINT')).toMatchObject({ code: 130, stderr: expect.stringContaining('kept') });
  rmSync(join(cwd, 'hold-6'));

  const running = await stopAt(7);
  expect(await bayesgym(line, cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining('in use') });
  expect(readResults(join(cwd, 'hard')).cells[0].missing).toBe(2);
  await running.kill();
  rmSync(join(cwd, 'hold-7'));

  expect(await bayesgym(line, cwd)).toMatchObject({ code: 0, stderr: '' });
  expect(started()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, torn, 6, 7].sort());
  await bayesgym(`${RUN} --workers 4 --out easy`, cwd);
  expect(read(cwd, 'hard/episodes.csv')).toBe(read(cwd, 'easy/episodes.csv'));
  expect(readdirSync(join(cwd, 'hard'))).toEqual(readdirSync(join(cwd, 'easy')));
});

test('each way for a run to go wrong is recorded, and a run that is only slow is left alone', async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'faulty.mjs'),
    `import { execFileSync } from 'node:child_process';
    import { discrete } from '@bayesgym/core';
    const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    const faults = {
      2() { throw new Error('out of fuel'); },
      3() { process.exit(7); },
      4() { sleep(Infinity); },
      5() { execFileSync('sleep', ['1000']); },
      6: () => NaN,
      7() { sleep(80); },
    };
    export default ({ seed }) => ({
      name: 'faulty',
      spec: { observation: discrete(1), action: discrete(1), maxSteps: 1 },
      reset: () => ({ observation: 0, info: {} }),
      step: () => ({ observation: 0, reward: faults[seed]?.() ?? 1, terminated: true, truncated: false, info: {} }),
    });`,
  );
  // It takes any reward, as our own agents would not.
  const agent = 'export default () => ({ act: () => 0, learn() {}, startEpisode() {} });';
  writeFileSync(join(cwd, 'idle.mjs'), agent);
  const line = 'run --env ./faulty.mjs --agent ./idle.mjs --episodes 50 --seeds 7 --workers 3 --out out';
  const failures = () => readResults(join(cwd, 'out')).cells[0].failures.map(({ seed, error }) => `${seed} ${error}`);

  expect(await bayesgym(`${line} --stall-limit 2`, cwd)).toMatchObject({ code: 1 });
  const causes = [/^2 out of fuel/, /^3 .*exit code 7/, /^4 hung/, /^5 hung/, /^6 diverged.*NaN/];
  expect(failures()).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect(new Set(read(cwd, 'out/episodes.csv').match(/(?<=idle\.mjs,)\d/g))).toEqual(new Set('17'));

  await bayesgym(`${line} --time-limit 1`, cwd);
  expect(failures()).toContain('4 stopped at the time limit of 1 s');
});

test('--record writes a log of each run, even of one that had finished without', async () => {
  const cwd = scratchFolder();
  const line = 'run --env Chain-v0 --agent sarsa --steps 25 --workers 1 --out out';
  await bayesgym(`${line} --seeds 1`, cwd);
  expect(await bayesgym(`${line} --seeds 2 --record`, cwd)).toMatchObject({ code: 0 });
  const logs = readdirSync(join(cwd, 'out/transitions'));
  expect(logs.map((log) => read(cwd, 'out/transitions', log).trim().split('\n').length)).toEqual([26, 26]);
});

test('--dry-run writes nothing', async () => {
  const cwd = scratchFolder();
  const { stdout } = await bayesgym('run --env Chain-v0 --agent psrl --seeds 7 --dry-run', cwd);
  expect(stdout).toContain('7 jobs');
  expect(readdirSync(cwd)).toEqual([]);
});
