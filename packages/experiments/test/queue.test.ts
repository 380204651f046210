import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queueExecutor, serveQueue } from '@bayesgym/experiments/node';
import { Queue } from 'bullmq';
import { expect, onTestFinished } from 'vitest';
import { until } from '../../../test/support/background.js';
import { scratchFolder } from '../../../test/support/cli.js';
import { pythonTest, runPython } from '../../../test/support/python.js';
import { hasServer, queueTest, startServer } from '../../../test/support/queue-server.js';

/** A worker that allows these modules, and a function that sends it a job on `env` and gives the error. */
async function serve(modules = []) {
  const { url, connection } = await startServer();
  const [worker, executor] = [await serveQueue({ url, workers: 1, modules }), await queueExecutor({ url })];
  onTestFinished(() => Promise.all([executor.close(), worker.close()]));
  const send = async (env, version = undefined) => {
    const job = { env, agent: { id: 'sarsa' }, seed: 1, steps: 5 };
    const named = version ? [{ kind: 'env', id: env.id, source: env.id, version }] : [];
    return JSON.parse(await executor.run({ cell: 'a', job, modules: named })).error;
  };
  return { send, connection };
}

queueTest('a worker loads nothing that only the queue names', async () => {
  const folder = scratchFolder();
  const [id, own, mark] = ['unnamed.mjs', 'named.mjs', 'loaded'].map((name) => join(folder, name));
  writeFileSync(id, `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(mark)}, '');`);
  writeFileSync(own, 'export default () => {};');
  const { send } = await serve([{ id: own }]);
  expect(await send({ id: 'Chain-v0' })).toBeUndefined();
  expect(await send({ id })).toContain('unknown env');
  expect(await send({ id }, 'sha256 0')).toMatch(/refused.*--allow/);
  expect(await send({ id: 'gymnasium:this:Env-v0' }, 'gymnasium 1')).toContain('may not load');
  expect(existsSync(mark)).toBe(false);
});

queueTest('a worker refuses a job from another version', async () => {
  const { connection } = await serve();
  const queue = new Queue('bayesgym', { connection });
  const { id } = await queue.add('run', { versions: { '@bayesgym/experiments': '99.0.0' } });
  const reason = await until(async () => (await queue.getJob(id)).failedReason);
  await queue.close();
  expect(reason).toMatch(/refused.*the job needs "99.0.0"/);
});

pythonTest.runIf(hasServer)('text reaches Python only if the operator gave it too', async () => {
  const id = 'gymnasium:FrozenLake-v1';
  const { send } = await serve([{ id, options: { map_name: '8x8' } }]);
  const version = `gymnasium ${runPython('import gymnasium, json; print(json.dumps(gymnasium.__version__))')}`;
  expect(await send({ id, options: { map_name: '8x8', is_slippery: false } }, version)).toBeUndefined();
  expect(await send({ id, options: { map_name: '4x4' } }, version)).toContain('only if --allow gives it too');
});
