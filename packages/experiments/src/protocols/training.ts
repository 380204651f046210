import { train } from '@bayesgym/core';
import { benchmark, benchmarkRemarks, meanRewards } from './benchmark.js';
import { checkEvaluation, GREEDY_RETURN, trainAndEvaluate } from './evaluation.js';
import { mapsOf } from './maps.js';
import { pairUp, settledWrappers, withPair } from './pairing.js';
import type { Played, Protocol } from './protocol.js';
import { runLength } from './run-length.js';
import { Trace } from './trace.js';
import { watched } from './watched.js';

/** An agent acts and learns, episode after episode. */
export const training: Protocol = {
  id: 'train',
  scores: [GREEDY_RETURN],
  evaluates: true,
  check(job, factories, bareEnv) {
    const pair = pairUp(job, factories, bareEnv());
    const { env, agent, remarks } = pair;
    const wrappers = settledWrappers(pair);
    const length = runLength(env, job);
    if (job.evaluation) checkEvaluation(pair, job, factories);
    const resolved = agent.recipe ?? job.agent;
    return { resolved, wrappers, length, remarks: [...remarks, ...benchmarkRemarks(env, length)] };
  },
  run: (job, factories, trace) =>
    withPair(job, factories, (pair) => {
      const { env, agent } = pair;
      // A bandit's regret counts the means of the arms that were chosen, whatever they happened to pay.
      const arms = env.model?.states === 1 ? meanRewards(env.model, 0) : undefined;
      const counted = arms ? new Trace(job.steps) : trace;
      const task = watched(env, job.seed, (action, reward) => {
        trace.add(reward);
        if (arms) counted.add(arms[action]!);
      });
      const start = performance.now();
      const played: Played & Required<Pick<Played, 'episodes'>> = job.evaluation
        ? trainAndEvaluate(task, pair, job, factories, trace)
        : { episodes: train({ env: task, agent, episodes: job.episodes, steps: job.steps }) };
      return {
        seconds: (performance.now() - start) / 1000,
        ...played,
        ...benchmark(env, job, played.episodes, counted),
        maps: job.seed === job.mapSeed ? mapsOf(pair, trace) : undefined,
      };
    }),
};
