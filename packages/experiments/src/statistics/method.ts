import { groups, sum } from 'd3-array';
import type { Metric } from '../experiment.js';
import { findProtocol, stepName } from '../protocols/registry.js';
import { MOST_DRAWN } from './drawn.js';
import { counted, listed } from './format.js';
import { isShare } from './metrics.js';
import type { CellSummary, Summary } from './summary.js';

const METHODS: Partial<Record<Metric, string>> = {
  'greedy return': 'Greedy return: that of the greedy policy after training.',
  episodesToConverge:
    'Converged: the first episode from which the 10-episode mean over seeds stays within 10% of the final level; ' +
    'its interval runs from where that may hold to where it surely does, at 95%.',
  regret: "Regret: the best expected total less the total earned; for a bandit, less the chosen arms' means.",
  microsecondsPerSample: 'Time: the median over seeds of a whole step, environment included.',
  seconds: 'Seconds: the median over seeds of a run on one thread, which is CPU time if it had a core to itself.',
};

const NO_MEANS = [
  'episodesToConverge',
  'samplesToConverge',
  'stepsToThreshold',
  'solved',
  'finalIqm',
  'microsecondsPerSample',
  'seconds',
];

export function bootstrapMethod({ bootstrap: { resamples, seed } }: Summary): string {
  return `95% percentile bootstrap intervals (${counted(resamples, 'resample')} of the seeds, drawn with seed ${seed})`;
}

/** How these figures of these cells were come by. */
export function metricMethods(
  summary: Summary,
  metrics: readonly Metric[],
  cells: readonly CellSummary[],
  hasIntervals = cells.some(({ runs }) => runs > 1),
): string {
  const withBootstrap = hasIntervals ? `, with ${bootstrapMethod(summary)}` : '';
  const isBySteps = cells.map(({ episodes }) => episodes === undefined);
  const lastFifth = isBySteps.includes(false)
    ? `the last fifth of the episodes${isBySteps.includes(true) ? ', or of the steps where those are fixed' : ''}`
    : 'the episodes that end in the last fifth of the steps';
  const methods: typeof METHODS = {
    ...METHODS,
    final: `Final: the mean over ${lastFifth}.`,
    finalIqm: `IQM: the mean of the middle half of the seeds' final levels${withBootstrap}.`,
    stepsToThreshold: `Steps to solve: the median over seeds${withBootstrap}; a run that fails or never solves the task counts as endless.`,
    solved: `Share solved: of all seeds, failed ones included${hasIntervals ? ", with Wilson's 95% interval" : ''}.`,
  };
  const means = metrics.filter((metric) => !NO_MEANS.includes(metric));
  const hasSeeds = cells.some(({ runs }) => runs > 1);
  const sentences = [
    hasSeeds && means.length > 0 && `Means are over seeds${hasIntervals ? ', with 95% t intervals' : ''}.`,
    hasIntervals &&
      means.some(isShare) &&
      "A share of seeds has Wilson's interval; that of any other share is cut off at 0 and 1.",
    means.length > 0 &&
      cells.some(({ failures }) => failures.length > 0) &&
      'Failed runs are counted, but are in no mean.',
    metrics.some((metric) => metric === 'solved' || metric === 'stepsToThreshold') && describeThresholds(cells),
    ...metrics.map((metric) => methods[metric]),
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeThresholds(cells: readonly CellSummary[]): string {
  const tasks = groups(cells, ({ env }) => env).flatMap(([env, [first]]) =>
    first!.threshold ? { env, ...first!.threshold } : [],
  );
  const areAlike = new Set(tasks.map(({ threshold, window }) => `${threshold} ${window}`)).size === 1;
  const sentences = groups(tasks, ({ window }) => window).map(([window, own]) => {
    const [score, reaches] = own[0]!.measure === 'steps' ? ['length', 'falls to'] : ['return', 'reaches'];
    const levels = areAlike
      ? own[0]!.threshold
      : listed(
          own.map(({ env, threshold }) => `${threshold} on ${env}`),
          MOST_DRAWN.envs,
        );
    return `Solved: the ${window > 1 ? `mean ${score} of ${window} episodes in a row` : `${score} of an episode`} ${reaches} ${levels}.`;
  });
  return sentences.slice(0, MOST_DRAWN.envs).join(' ');
}

/** What was run: the seeds, the length and the protocol. */
export function describeRuns({ experiment, cells }: Summary): string {
  const inWords = ({ episodes, steps, runs, failures, missing, seeds }: CellSummary): string => {
    const count = runs + failures.length + missing;
    const [first, last] = missing > 0 || !seeds ? [experiment.firstSeed, experiment.firstSeed + count - 1] : seeds;
    const span = last - first + 1 === count ? `from ${first}` : `between ${first} and ${last}`;
    const who = count === 1 ? `Seed ${first} alone, so no intervals` : `${counted(count, 'seed')} ${span}`;
    const lengths = [episodes && counted(episodes, 'episode'), steps && counted(steps, stepName(experiment))];
    return `${who}, ${lengths.filter(Boolean).join(' or ')} each.`;
  };
  return [byEnvironment(cells, inWords), findProtocol(experiment.protocol).method].filter(Boolean).join(' ');
}

/** Each different sentence once, after the environments that it holds for, unless there is only one. */
function byEnvironment(cells: readonly CellSummary[], inWords: (cell: CellSummary) => string | undefined): string {
  const kinds = groups(cells, inWords).filter(([words]) => words);
  if (kinds.length === 1) return kinds[0]![0]!;
  const isOneEnv = cells.every(({ env }) => env === cells[0]!.env);
  const named = kinds.map(([words, own]) => {
    const names = new Set(own.map((cell) => (isOneEnv ? cell.agent : cell.env)));
    return `${listed([...names])}: ${words}`;
  });
  return named.slice(0, MOST_DRAWN.envs).join(' ');
}

/** A warning, if runs have yet to be made. */
export function describeProgress(summary: Summary): string | undefined {
  const isSearching = summary.cells.length === 0 && summary.search !== undefined;
  const { cells } = isSearching ? summary.search! : summary;
  const missing = sum(cells, (cell) => cell.missing);
  if (missing === 0 && !isSearching) return undefined;
  const done = sum(cells, ({ runs, failures }) => runs + failures.length);
  const progress = `${done.toLocaleString('en')} of ${counted(done + missing, isSearching ? 'tuning run' : 'run')}`;
  return `Unfinished: ${progress} are in. Quick runs finish first, so these figures may be biased.`;
}

/** What a report leaves out, if there are too many environments. */
export function describeOmissions({ experiment, cells }: Summary): string | undefined {
  const { size } = new Set(cells.map(({ env }) => env));
  if (experiment.family || size <= MOST_DRAWN.envs) return undefined;
  return `Of ${counted(size, 'environment')}, the first ${MOST_DRAWN.envs} are shown one by one. summary.json has the figures of all.`;
}
