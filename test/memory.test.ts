import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { train } from '@bayesgym/core';
  import { makeEnv } from '@bayesgym/envs';
  import { rbfGrid } from '@bayesgym/encoders';
  import { fu2013Options, gppapi } from '@bayesgym/agents-bayesian';
  const env = makeEnv('MountainCar-Fu2013');
  const make = (centers, seed, options = { priorVariance: 1, noiseVariance: 1 }) =>
    gppapi({ spec: env.spec, encoder: rbfGrid({ space: env.spec.observation, centers }), seed, ...options });
  const megabytes = () => process.memoryUsage.rss() / 1e6;
  const step = (reward) => ({ observation: [-1.2, -0.07], action: 0, reward, nextObservation: [0, 0], terminated: true });
`;

/** In a process of its own, with no help from forced collections or turns of the event loop. */
async function measure(program) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', PRELUDE + program]);
  return JSON.parse(stdout);
}

test('over 10⁷ steps memory is flat, the snapshot does not grow, and no variance goes negative', async () => {
  const { growth, sizes, sds } = await measure(`
    const agent = make(4, 1, fu2013Options);
    const sizes = [];
    let before;
    for (let million = 0; million < 10; million++) {
      train({ env, agent, steps: 1e6 });
      sizes.push(agent.snapshot().length);
      if (million === 1) before = megabytes();
    }
    const growth = megabytes() - before;
    const sds = Array.from({ length: 500 }, () => [...agent.values(env.reset().observation).sd]).flat();
    console.log(JSON.stringify({ growth, sizes, sds }));
  `);
  expect(growth).toBeLessThan(40);
  // The size varies only with the few updates that are waiting in the queue.
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(9 * 48 * 8);
  // A negative variance would be reported as 0.
  expect(Math.min(...sds)).toBeGreaterThan(0);
});

test('50,000 small agents can be alive at once, each with its own posterior', async () => {
  const { wrong } = await measure(`
    const agents = Array.from({ length: 50_000 }, (_, seed) => make(2, seed));
    agents.forEach((agent, i) => agent.learn(step(i)));
    // One observation of features φ moves the value to reward · ‖φ‖² / (1 + ‖φ‖²).
    const norm = (1 + Math.exp(-1 / 0.82)) ** 2;
    const isRight = (agent, i) => Math.abs(agent.values([-1.2, -0.07]).mean[0] - (i * norm) / (1 + norm)) < 1e-9;
    console.log(JSON.stringify({ wrong: agents.filter((agent, i) => !isRight(agent, i)).length }));
  `);
  expect(wrong).toBe(0);
});

test.each([
  [100_000, 6],
  [1500, 20],
])('making and dropping %i agents with %i² centres in one loop does not grow the process', async (count, centers) => {
  const { early, late } = await measure(`
    const peaks = [0, 0];
    for (let i = 0; i < ${count}; i++) {
      make(${centers}, i).learn(step(1));
      const part = i < ${count} / 5 ? 0 : 1;
      if (i % 10 === 0) peaks[part] = Math.max(peaks[part], megabytes());
    }
    console.log(JSON.stringify({ early: peaks[0], late: peaks[1] }));
  `);
  // Were they kept, either lot would take over 5,000 MB.
  expect(late - early).toBeLessThan(150);
  expect(late).toBeLessThan(600);
});
