import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { start, until } from './background.js';
import { scratchFolder } from './cli.js';

const INSTALLED_BY_CI = fileURLToPath(new URL('../../.cache/valkey/bin/valkey-server', import.meta.url));
const PASSWORD = 'hunter/2';

const program = [process.env.BAYESGYM_QUEUE_SERVER, 'valkey-server', 'redis-server', INSTALLED_BY_CI].find(
  (name) => name && spawnSync(name, ['--version']).status === 0,
);
export const hasServer = Boolean(process.env.CI || program);
if (!hasServer) console.warn('Skipping the tests that need valkey-server or redis-server. Set BAYESGYM_QUEUE_SERVER.');

/** Skipped where there is no server to start, but never in CI. */
export const queueTest = test.runIf(hasServer);

/** A server on loopback that has a password and saves nothing. It lasts as long as the test. */
export async function startServer() {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address();
  await once(finder.close(), 'close');
  const launch = async () => {
    const flags = ['--bind', '127.0.0.1', '--port', String(port), '--requirepass', PASSWORD, '--save', ''];
    const started = start(program ?? 'valkey-server', flags, scratchFolder());
    await until(() => started.said.stdout.includes('Ready to accept'));
    return started;
  };
  const server = await launch();
  return {
    url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    connection: { host: '127.0.0.1', port, password: PASSWORD },
    restart: () => server.kill().then(launch),
  };
}
