import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { asUsage } from '../arguments/usage.js';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4560;

/** Serves the built playground to this machine alone, until the process is stopped. */
export async function play({ port }: { port?: number }): Promise<void> {
  const server = createServer(sirv(fileURLToPath(new URL('../playground', import.meta.url)), { etag: true }));
  const listen = (chosen: number): Promise<unknown> => once(server.listen(chosen, LOOPBACK), 'listening');
  await asUsage(() => (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port)));
  process.stdout.write(
    `The playground is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)\n`,
  );
}
