import { type Episode, train } from '@bayesgym/core';
import { stepsUntil } from '../statistics/threshold.js';
import { withPair } from './pairing.js';
import type { Protocol } from './protocol.js';
import { training } from './training.js';
import { watched } from './watched.js';

const ID = 'solve';

/** Training that stops at the environment's threshold, so that its time is the time to solve. */
export const solving: Protocol = {
  id: ID,
  stopsAtThreshold: true,
  method: 'A run stops as soon as it has solved its task, so its time and its final score are those up to then.',
  check(job, factories, bareEnv) {
    if (!job.goal) throw new RangeError(`${ID}: give ${job.env.id} a threshold`);
    return training.check(job, factories, bareEnv);
  },
  run: (job, factories, trace) =>
    withPair(job, factories, ({ env, agent }) => {
      const goal = job.goal!;
      const task = watched(env, job.seed, () => trace.beat());
      const episodes: Episode[] = [];
      const isSolved = (): boolean => {
        const latest = episodes.slice(-goal.window);
        const column = (name: 'steps' | 'return'): number[] => latest.map((episode) => episode[name]);
        return Number.isFinite(stepsUntil(goal, column(goal.measure), column('steps')));
      };
      const start = performance.now();
      for (let steps = job.steps; steps !== 0 && episodes.length !== job.episodes && !isSolved(); ) {
        const episode = train({ env: task, agent, episodes: 1, steps })[0]!;
        episodes.push(episode);
        steps &&= steps - episode.steps;
      }
      return { episodes, seconds: (performance.now() - start) / 1000 };
    }),
};
