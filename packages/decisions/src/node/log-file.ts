import { createReadStream } from 'node:fs';
import type { Log } from '../logs/log.js';
import type { LogOptions } from '../logs/options.js';
import { LogError } from '../logs/place.js';
import { LogReader } from '../logs/read-log.js';
import { SpillingShelf } from './log-spill.js';

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a log',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'this is not UTF-8 text; unpack it, or save it from a spreadsheet as "CSV UTF-8"',
};

/** Reads a CSV or JSON Lines file once, from start to end, in memory that does not grow with its length. */
export async function readLogFile(path: string, options: LogOptions = {}): Promise<Log> {
  const name = options.name ?? path;
  const reader = new LogReader({ ...options, name }, new SpillingShelf());
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) reader.write(decoder.decode(bytes, { stream: true }));
    reader.write(decoder.decode());
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new LogError(name, fault) : error;
  }
  return reader.end();
}
