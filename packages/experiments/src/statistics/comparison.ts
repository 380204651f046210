import type { Experiment, Metric } from '../experiment.js';
import { type BootstrapOptions, bootstrapMean, interquartileMean } from './bootstrap.js';
import { probabilityOfImprovement } from './improvement.js';
import type { Estimate } from './intervals.js';
import { bestFirst, isLowerBetter } from './metrics.js';
import { meanOver } from './samples.js';
import type { Samples } from './scoring.js';

/** With more agents than this on an environment, each is compared with the best alone. */
const MOST_RIVALS = 6;

/** An agent by the one figure that ranks those on its environment. */
export interface Score {
  readonly metric: Metric;
  /** 1 for the best mean. */
  readonly rank: number;
  /** Like `iqm`, with a bootstrap interval. */
  readonly mean: Estimate;
  readonly iqm: Estimate;
  /** The chance that a run of this agent beats one of the rival. */
  readonly improvement: readonly (Estimate & { readonly over: string })[];
}

export interface Contestant {
  readonly agent: string;
  readonly samples: Samples;
}

/** The score of each agent on one environment; undefined for one without a finished run. */
export function compare(
  all: readonly Contestant[],
  experiment: Experiment,
  bootstrap: BootstrapOptions,
): (Score | undefined)[] {
  const wanted = [experiment.family?.metric, ...(experiment.metrics ?? []), 'final', 'total'];
  const metric = wanted.find((name) => name && all.some(({ samples }) => samples[name]));
  if (!metric) return [];
  const isLower = isLowerBetter(metric, experiment);
  const scored = all.filter(({ samples }) => samples[metric]);
  const ranked = bestFirst(scored, isLower, ({ samples }) => meanOver(samples[metric]!));
  const ranks = new Map(ranked.map((contestant, at) => [contestant, at + 1]));
  const rivals = scored.length > MOST_RIVALS ? [ranked[0]!] : scored;
  return all.map((contestant) => {
    const own = contestant.samples[metric];
    if (!own) return undefined;
    const improvement = rivals
      .filter((rival) => rival !== contestant)
      .map(({ agent, samples }) => ({
        over: agent,
        ...(isLower
          ? probabilityOfImprovement(samples[metric]!, own)
          : probabilityOfImprovement(own, samples[metric]!)),
      }));
    const [mean, iqm] = [bootstrapMean(own, bootstrap), interquartileMean(own, bootstrap)];
    return { metric, rank: ranks.get(contestant)!, mean, iqm, improvement };
  });
}
