import { groups, mean } from 'd3-array';
import { labelOf } from '../experiment.js';
import type { Run } from '../running/job.js';
import type { Estimate } from './intervals.js';
import type { RecordedCell } from './recorded.js';
import { estimateOf } from './scoring.js';

/** One agent over a family of environments. */
export interface Overall {
  readonly agent: string;
  readonly metrics: Record<string, Estimate>;
}

export function overall(cells: readonly RecordedCell[]): Overall[] {
  return groups(cells, ({ agent }) => labelOf(agent)).map(([agent, own]) => ({
    agent,
    metrics: protocolScores(own.flatMap(({ runs }) => Array.from(runs, ({ seed, scores }) => ({ seed, scores })))),
  }));
}

/** A protocol's scores: the mean over each seed's runs, and then the mean and interval over seeds. */
function protocolScores(runs: readonly Pick<Run, 'seed' | 'scores'>[]): Record<string, Estimate> {
  const names = new Set(runs.flatMap(({ scores = {} }) => Object.keys(scores)));
  const bySeed = groups(runs, ({ seed }) => seed);
  const sampleOf = (name: string): number[] =>
    bySeed.flatMap(([, own]) => mean(own, (run) => run.scores?.[name]) ?? []);
  return Object.fromEntries([...names].map((name) => [name, estimateOf(name, sampleOf(name))]));
}
