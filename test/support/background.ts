import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { onTestFinished, vi } from 'vitest';
import { MAIN } from './cli.js';

/** Starts a program, which is killed after the test if it is still there. */
export function start(program, args, cwd) {
  const child = spawn(program, args, { cwd });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (said[stream] += text));
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...said })));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill());
  return { said, ended, kill };
}

export const startBayesgym = (line, cwd) => start(process.execPath, [MAIN, ...line.split(' ')], cwd);

export const until = (isMet) => vi.waitUntil(isMet, { timeout: 90_000, interval: 20 });

/**
 * Writes gated.mjs, a lottery whose runs note their seed in started.log and then wait while a file named hold-SEED
 * exists. Returns a function that gives the seeds noted so far.
 */
export function writeGatedEnv(cwd, name = 'gated.mjs') {
  writeFileSync(
    join(cwd, name),
    `import { appendFileSync, existsSync } from 'node:fs';
    import { defineEnv, discrete } from '@bayesgym/core';
    export default ({ seed }) => {
      let hasStarted = false;
      return defineEnv({
        name: 'gated', observation: discrete(1), action: discrete(2), maxSteps: 3, seed, initial() {},
        transition() {
          if (!hasStarted) appendFileSync('started.log', seed + '\\n');
          hasStarted = true;
          while (existsSync('hold-' + seed)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
        },
        reward: (_state, action, _next, rng) => rng.uniform() * action,
      });
    };`,
  );
  const log = join(cwd, 'started.log');
  return () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean).map(Number) : []);
}
