import type { EventEmitter } from 'node:events';
import { type Address, describeError, parseAddress } from './address.js';

export const QUEUE_NAME = 'bayesgym';

const RETRY_MS = 500;
const FIRST_ANSWER_MS = 10_000;

export interface QueueOptions {
  /** Of a Redis or Valkey server. */
  readonly url: string;
  /** Told in a sentence of what an operator should know, such as a lost connection. */
  onNotice?(notice: string): void;
}

export interface Connection {
  readonly bullmq: typeof import('bullmq');
  readonly address: Address;
  /** For BullMQ. Commands wait for a server that is away, however long it takes. */
  readonly settings: { readonly connection: Address['options'] };
  /** Turns the errors of a queue or worker into notices. */
  watch(emitter: EventEmitter): void;
}

/** Loads BullMQ and tries the server once, so that a wrong address or password is told at once and not retried. */
export async function connect({ url, onNotice }: QueueOptions): Promise<Connection> {
  const address = parseAddress(url);
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new RangeError('a queue needs two more packages; beside bayesgym, run: npm install bullmq@6 ioredis@6');
  });

  const once = { lazyConnect: true, retryStrategy: null, commandTimeout: FIRST_ANSWER_MS };
  const probe = new Redis({ ...address.options, ...once });
  let fault: unknown;
  const note = (error: unknown): void => {
    fault ??= error;
  };
  await probe.on('error', note).connect().catch(note);
  probe.disconnect();
  if (fault) throw new RangeError(`cannot use the queue at ${address.name}: ${describeError(address, fault)}`);

  let latest: string | undefined;
  const tell = (error: unknown): void => {
    const notice = `${address.name}: ${describeError(address, error)}; carrying on`;
    if (notice !== latest) onNotice?.(notice);
    latest = notice;
  };
  const connection = { ...address.options, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS };
  return { bullmq, address, settings: { connection }, watch: (emitter) => emitter.on('error', tell) };
}
