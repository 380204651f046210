import { groups, min, range } from 'd3-array';
import { type Experiment, labelOf, seedsOn } from '../experiment.js';
import { toJson } from '../json.js';
import type { Run } from '../running/job.js';
import type { Recorded, RecordedCell } from './recorded.js';
import { sumOver } from './samples.js';

/** Results with the name that tells them from others, such as their folder's. */
export interface NamedResults extends Recorded {
  readonly name: string;
  /** The user's files that were run, each with a digest of its code. */
  readonly modules?: readonly { readonly id: string; readonly version: string }[];
}

interface Sourced {
  readonly source: NamedResults;
  readonly cell: RecordedCell;
}

/**
 * Joins the results that can be compared, so that their agents meet in the same tables and figures. Those of another
 * protocol or measure, a family and a tuned experiment each stay apart.
 */
export function combineResults(all: readonly NamedResults[]): Recorded[] {
  const kinds = groups(all, ({ experiment: { protocol = 'train', measure, family }, search, name }) =>
    family || search ? name : toJson([protocol, measure]),
  );
  return kinds.map(([, own]) => (own.length === 1 ? own[0]! : join(own)));
}

function join(all: readonly NamedResults[]): Recorded {
  const sourced = all.flatMap((source) => source.cells.map((cell) => ({ source, cell })));
  const cells = tellApart(sourced, 'env', taskOf).flatMap((onEnv) =>
    tellApart(onEnv, 'agent', learnerOf).flatMap(pool),
  );
  const versions = groups(
    all.flatMap((source) => Object.entries(source.versions ?? {})),
    ([name]) => name,
  ).map(([name, own]) => [name, [...new Set(own.map(([, version]) => version))].join(', ')]);
  return { experiment: joinExperiments(all), cells, versions: Object.fromEntries(versions) };
}

function joinExperiments(all: readonly NamedResults[]): Experiment {
  const experiments = all.map(({ experiment }) => experiment);
  const shared = <Key extends keyof Experiment>(key: Key): Experiment[Key] | undefined =>
    new Set(experiments.map((own) => toJson(own[key] ?? null))).size === 1 ? experiments[0]![key] : undefined;
  const notes = [...new Set(experiments.flatMap((own) => own.notes ?? []))];
  return {
    ...experiments[0]!,
    title: shared('title') ?? `Results of ${all.map(({ name }) => name).join(', ')}`,
    metrics: shared('metrics'),
    // A figure that names its agents would leave out those of the other results.
    figures: shared('agents') && shared('figures'),
    firstSeed: min(experiments, ({ firstSeed }) => firstSeed)!,
    notes: notes.length > 0 ? notes : undefined,
  };
}

function taskOf({ cell: { env, episodes, steps } }: Sourced): unknown {
  return [
    env.id,
    env.options ?? {},
    env.wrappers ?? [],
    env.settings ?? {},
    env.threshold,
    env.window,
    episodes,
    steps,
  ];
}

/** The options and the code that made its runs. */
function learnerOf({ source, cell }: Sourced): unknown {
  const used = toJson([cell.env.id, cell.agent, cell.resolved], 0);
  const modules = source.modules?.filter(({ id }) => used.includes(JSON.stringify(id)));
  return [cell.resolved, source.versions, modules, source.experiment.evaluation];
}

/** Groups by label. Where one label stands for different things, each gets the name of its results added. */
function tellApart(all: readonly Sourced[], kind: 'env' | 'agent', identify: (one: Sourced) => unknown): Sourced[][] {
  return groups(all, ({ cell }) => labelOf(cell[kind])).flatMap(([, alike]) => {
    if (alike.every(({ source }) => source === alike[0]!.source)) return [alike];
    const kinds = groups(alike, (one) => toJson(identify(one), 0)).map(([, own]) => own);
    return kinds.length === 1 ? kinds : kinds.map((own) => own.map((one) => renamed(one, kind, own[0]!.source.name)));
  });
}

function renamed({ source, cell }: Sourced, kind: 'env' | 'agent', name: string): Sourced {
  const entry = cell[kind];
  const variant = entry.variant && { ...entry.variant, of: `${entry.variant.of} (${name})` };
  return { source, cell: { ...cell, [kind]: { ...entry, variant, label: `${labelOf(entry)} (${name})` } } };
}

/** One cell with each seed once; or the cells apart, if a seed gave different runs in them. */
function pool(alike: readonly Sourced[]): RecordedCell[] {
  const cells = alike.map(({ cell }) => cell);
  if (cells.length === 1) return cells;
  const runs = new Map<number, Run>();
  const digest = (run: Run): string => `${sumOver(run.steps)} ${sumOver(run.return)}`;
  for (const run of cells.flatMap((cell) => [...cell.runs])) {
    const earlier = runs.get(run.seed);
    if (!earlier) runs.set(run.seed, run);
    else if (digest(earlier) !== digest(run)) return alike.map((one) => renamed(one, 'agent', one.source.name).cell);
  }
  const failures = new Map(cells.flatMap((cell) => cell.failures).map((failure) => [failure.seed, failure]));
  for (const seed of runs.keys()) failures.delete(seed);
  const asked = new Set(alike.flatMap(seedsAsked));
  return [
    {
      ...cells[0]!,
      env: { ...cells[0]!.env, seeds: asked.size },
      runs: [...runs.values()].sort((one, other) => one.seed - other.seed),
      failures: [...failures.values()],
      missing: Math.max(asked.size - runs.size - failures.size, 0),
    },
  ];
}

function seedsAsked({ source: { experiment }, cell }: Sourced): number[] {
  return range(experiment.firstSeed, experiment.firstSeed + seedsOn(cell.env, experiment));
}
