#!/usr/bin/env node
import { CommanderError } from 'commander';
import { strayUrlIn } from './arguments/queue-url.js';
import { describeUsageError, UsageError } from './arguments/usage.js';
import { Interrupted } from './interruption.js';
import { makeProgram } from './program.js';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = makeProgram();
try {
  await program.parseAsync();
} catch (error) {
  if (
    error instanceof CommanderError &&
    ['commander.helpDisplayed', 'commander.version', 'commander.help'].includes(error.code)
  ) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    process.stderr.write(`bayesgym: ${await describe(error as Error)}\n`);
    const isUsage = error instanceof CommanderError || error instanceof UsageError;
    process.exitCode = error instanceof Interrupted ? error.exitCode : isUsage ? 2 : 1;
  }
}

async function describe(error: Error): Promise<string> {
  if (!(error instanceof CommanderError)) return error.message;
  return strayUrlIn(error.message)?.message ?? describeUsageError(program, error);
}
