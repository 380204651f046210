import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startBayesgym, until, writeGatedEnv } from '../../../test/support/background.js';
import { bayesgym, scratchFolder } from '../../../test/support/cli.js';
import { queueTest, startServer } from '../../../test/support/queue-server.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

queueTest('a killed worker and a server that forgets everything change no result', async () => {
  const [cwd, elsewhere] = [scratchFolder(), scratchFolder()];
  const startedHere = writeGatedEnv(cwd);
  const started = writeGatedEnv(elsewhere, 'my-copy.mjs');
  const server = await startServer();
  const RUN = 'run --env ./gated.mjs --agent sarsa --episodes 20 --seeds 8';
  const startWorker = () => startBayesgym(`worker --queue ${server.url} --allow ./my-copy.mjs --workers 1`, elsewhere);
  writeFileSync(join(elsewhere, 'hold-2'), '');

  const run = startBayesgym(`${RUN} --queue ${server.url} --out far`, cwd);
  const first = startWorker();
  await until(() => started().includes(2));
  await first.kill();

  // The dead worker's job comes back by itself, and is under way again when the server goes.
  const second = startWorker();
  await until(() => started().filter((seed) => seed === 2).length === 2);
  await server.restart();
  rmSync(join(elsewhere, 'hold-2'));

  expect(await run.ended).toMatchObject({ code: 0 });
  expect(startedHere()).toEqual([]);
  await bayesgym(`${RUN} --workers 1 --out near`, cwd);
  expect(read(cwd, 'far/episodes.csv')).toBe(read(cwd, 'near/episodes.csv'));

  expect(await second.kill('SIGTERM')).toMatchObject({ code: 0 });
  const written = readdirSync(join(cwd, 'far')).map((file) => read(cwd, 'far', file));
  expect(JSON.stringify([run.said, first.said, second.said, written])).not.toContain('hunter');
});

queueTest('a wrong password is told at once, and is not repeated', async () => {
  const [cwd, { url }] = [scratchFolder(), await startServer()];
  const { code, stderr } = await bayesgym(`run --env Chain-v0 --agent psrl --queue ${url.replace('%2F', '')}`, cwd);
  expect({ code, files: readdirSync(cwd) }).toEqual({ code: 2, files: [] });
  expect(stderr).toMatch(/^bayesgym: cannot use the queue at redis:\/\/127\.0\.0\.1:\d+: WRONGPASS.*\n$/);
  expect(stderr).not.toContain('hunter');
});

test.each([
  'run URL',
  'URL',
  'run fu2013 --out --queue URL',
  'run --seeds URL',
  'worker --queue redis://:hunter/2@127.0.0.1',
])('bayesgym %s is refused without showing the password', async (line) => {
  const { code, stdout, stderr } = await bayesgym(line.replace('URL', 'redis://:hunter2@127.0.0.1'));
  expect(code).toBe(2);
  expect(stdout + stderr).not.toContain('hunter');
});
