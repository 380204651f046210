import { type Episode, train } from '@bayesgym/core';
import { benchmark, meanRewards } from './benchmark.js';
import { withPair } from './pairing.js';
import type { Protocol } from './protocol.js';
import { training } from './training.js';
import { watched } from './watched.js';

const ID = 'deep-sea';

/** bsuite's rule: after how many episodes it applies, and the share of bad ones to get under. */
const RULES = { deterministic: { from: 1, badShare: 0.9 }, stochastic: { from: 100, badShare: 0.8 } };

/** Training on Deep Sea that stops once the size is solved, as bsuite scores it. */
export const deepSeaScoring: Protocol = {
  id: ID,
  scores: ['bsuite score', 'episodes to solve', 'solved within 2N²'],
  method:
    'An episode is bad if it goes left on the diagonal. A run stops at the first episode by which under 90% were ' +
    'bad (80%, from episode 100, in the stochastic form); one that never does counts with its whole length. ' +
    'The bsuite score is the share of runs that got there in under 2^size + 100 episodes.',
  check(job, factories, bareEnv) {
    if (!/^DeepSea/i.test(job.env.id)) throw new RangeError(`${ID}: only Deep Sea can be scored so, not ${job.env.id}`);
    if (job.steps !== undefined) throw new RangeError(`${ID}: a run is counted in episodes, not steps`);
    return training.check(job, factories, bareEnv);
  },
  run: (job, factories, trace) =>
    withPair(job, factories, ({ env, agent }) => {
      const size = env.spec.horizon!;
      const { from, badShare } = RULES[env.spec.deterministic ? 'deterministic' : 'stochastic'];
      // Going left is the action that neither costs nor pays.
      const leftOnDiagonal = Array.from({ length: size }, (_, row) =>
        meanRewards(env.model!, row * (size + 1)).indexOf(0),
      );
      let bad = 0;
      const task = watched(env, job.seed, (action, reward, observation) => {
        trace.add(reward);
        // Nothing leads back to the diagonal, so this counts an episode at most once.
        if (action === leftOnDiagonal[(observation as number) / (size + 1)]) bad++;
      });
      const episodes: Episode[] = [];
      const start = performance.now();
      let isSolved = false;
      while (!isSolved && episodes.length < job.episodes!) {
        episodes.push(...train({ env: task, agent, episodes: 1 }));
        isSolved = episodes.length >= from && bad / episodes.length < badShare;
      }
      const scores = {
        'bsuite score': Number(isSolved && episodes.length < 2 ** size + 100),
        'episodes to solve': episodes.length,
        'solved within 2N²': Number(isSolved && episodes.length <= 2 * size ** 2),
      };
      return { episodes, scores, seconds: (performance.now() - start) / 1000, ...benchmark(env, job, episodes, trace) };
    }),
};
