import { type Data, randomStream, type State } from '@bayesgym/core';
import {
  type AgentEntry,
  type Experiment,
  labelOf,
  type Metric,
  type Sweep,
  seedsOn,
  type Tuning,
} from '../experiment.js';
import { drawFrom, rangeValues } from './ranges.js';
import { type Axis, isPoints, isRange } from './variants.js';

/** The seeds start past any that an experiment which counts from 1 can reach. */
export const TUNING_DEFAULTS = { seeds: 5, firstSeed: 1_000_001, samples: 20, searchSeed: 0, maximize: 'total' };

export function isRandomSearch(tuning: Tuning | undefined): boolean {
  return tuning?.search === 'random' || (tuning?.search === undefined && tuning?.samples !== undefined);
}

export function goalOf({ maximize = TUNING_DEFAULTS.maximize, minimize }: Tuning): { metric: Metric; sign: number } {
  return minimize === undefined ? { metric: maximize, sign: 1 } : { metric: minimize, sign: -1 };
}

/** Throws if a winner would be reported on a seed that helped to choose it. */
export function checkSeedsApart(experiment: Experiment): void {
  const { seeds = TUNING_DEFAULTS.seeds, firstSeed = TUNING_DEFAULTS.firstSeed } = experiment.tuning ?? {};
  const most = experiment.envs.reduce((count, env) => Math.max(count, seedsOn(env, experiment)), 0);
  const [last, lastReported] = [firstSeed + seeds - 1, experiment.firstSeed + most - 1];
  if (last < experiment.firstSeed || firstSeed > lastReported) return;
  throw new RangeError(
    `the tuning seeds, ${firstSeed} to ${last}, overlap the reported ones, ${experiment.firstSeed} to ${lastReported}; ` +
      'a winner must be judged on other seeds, so move one firstSeed',
  );
}

/** The first phase of tuning, as an ordinary experiment: every candidate on the tuning seeds. */
export function searchExperiment(experiment: Experiment): Experiment {
  const { tuning = {}, figures: _figures, notes: _notes, family: _family, ...rest } = experiment;
  const { seeds = TUNING_DEFAULTS.seeds, firstSeed = TUNING_DEFAULTS.firstSeed } = tuning;
  const agents = experiment.agents.filter((agent) => agent.sweep).map((agent) => withCandidates(agent, tuning));
  const envs = experiment.envs.map(({ seeds: _seeds, ...env }) => env);
  const names = { id: `${experiment.id}-tuning`, title: `Tuning: ${experiment.title}` };
  return { ...rest, ...names, metrics: [goalOf(tuning).metric], envs, agents, seeds, firstSeed };
}

/** For a random search, the agent with the candidates that were drawn in place of its sweep. */
function withCandidates(agent: AgentEntry, tuning: Tuning): AgentEntry {
  return isRandomSearch(tuning) ? { ...agent, sweep: draw(agent.sweep!, labelOf(agent), tuning) } : agent;
}

/** A small space may have fewer distinct points than were asked for. */
const DRAWS_PER_SAMPLE = 20;

function draw(sweep: Sweep, label: string, tuning: Tuning): State[] {
  const { samples = TUNING_DEFAULTS.samples, searchSeed = TUNING_DEFAULTS.searchSeed } = tuning;
  // Forked by name, so that another agent or option moves no draw, and more samples only add to the earlier ones.
  const stream = randomStream(searchSeed).fork(label);
  const drawer = (path: string, axis: Axis): (() => Data) => {
    const rng = stream.fork(path);
    if (isRange(axis) && axis.count === undefined && axis.step === undefined)
      return () => drawFrom(axis, rng.uniform());
    const values = isRange(axis) ? rangeValues(axis) : axis;
    return () => values[rng.integer(values.length)];
  };
  const drawers = isPoints(sweep)
    ? []
    : Object.entries(sweep).map(([path, axis]) => [path, drawer(path, axis)] as const);
  const drawPoint = isPoints(sweep)
    ? (drawer('', sweep) as () => State)
    : (): State => Object.fromEntries(drawers.map(([path, next]) => [path, next()]));
  const points = new Map<string, State>();
  for (let left = samples * DRAWS_PER_SAMPLE; left > 0 && points.size < samples; left--) {
    const point = drawPoint();
    points.set(JSON.stringify(point), point);
  }
  return [...points.values()];
}
