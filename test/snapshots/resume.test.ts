import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { play, subjects } from './subjects.js';

const [SAVED_AT, STEPS] = [137, 1000];

test('every agent, environment and wrapper, saved at step 137, goes on in another process as if unbroken', () => {
  const runs = Object.entries(subjects).map(([name, make]) => {
    const run = make(1);
    const snapshots = () => ({ env: run.env.snapshot(), agent: run.agent?.snapshot() });
    const { place } = play(run, SAVED_AT);
    const saved = { name, place, steps: STEPS - SAVED_AT, ...snapshots() };
    return { saved, unbroken: { ...play(run, saved.steps, place), ...snapshots() } };
  });
  const script = fileURLToPath(new URL('resume.js', import.meta.url));
  const input = serialize(runs.map(({ saved }) => saved));
  const resumed = deserialize(execFileSync(process.execPath, [script], { input, maxBuffer: 2 ** 28 }));
  expect(resumed.length).toBeGreaterThan(40);
  const diverged = runs.filter(({ unbroken }, at) => !isDeepStrictEqual(unbroken, resumed[at]));
  expect(diverged.map(({ saved }) => saved.name)).toEqual([]);
});
