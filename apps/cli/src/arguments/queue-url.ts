import type { Command } from 'commander';
import { UsageError } from './usage.js';

const QUEUE_URL = /rediss?:\/\//i;

/** Anywhere but after --queue, a server's URL would be repeated in a message or a result, password and all. */
export function strayUrlIn(text: string): UsageError | undefined {
  return QUEUE_URL.test(text) ? new UsageError("a server's URL goes after --queue, in run or worker") : undefined;
}

export function refuseStrayUrl(command: Command): void {
  const error = strayUrlIn(JSON.stringify([command.args, { ...command.opts(), queue: undefined }]));
  if (error) throw error;
}
