import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { IS_QUICK } from '../measuring/timing.js';

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const CONDA_PYTHON = local('../../../.cache/python/bin/python');
export const PYTHON: string = process.env.BAYESGYM_PYTHON ?? (existsSync(CONDA_PYTHON) ? CONDA_PYTHON : 'python3');
const INSTALL = 'micromamba create -y -p .cache/python -c conda-forge gymnasium numpy scipy numba';

/** Runs a script from peers/ and returns the JSON that it prints; if it cannot, says what is left out and why. */
export function runPeer<Result>(script: string, leftOut: string, ...args: string[]): Result | undefined {
  if (IS_QUICK) return undefined;
  const { status, stdout, stderr, error } = spawnSync(PYTHON, [local(`../../peers/${script}`), ...args], {
    encoding: 'utf8',
  });
  if (status === 0) return JSON.parse(stdout);
  console.error(`Left out: ${leftOut} (${error?.message ?? stderr.trim().split('\n').at(-1)}).`);
  console.error(`To include them, set BAYESGYM_PYTHON, or run: ${INSTALL}`);
  return undefined;
}

/** One section of peers/peer_timings.py. */
export const peerTimings = <Result>(section: string, leftOut: string): Result | undefined =>
  runPeer<Record<string, Result>>('peer_timings.py', leftOut, section)?.[section];
